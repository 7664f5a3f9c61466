import { Bag } from '../../src/server/bag';

test('a bag holds what was added and not yet taken out, in whatever order it is taken, and however often', () => {
  const bag = new Bag<string>();
  const [a, b, c] = ['a', 'b', 'c', 'd'].map((member) => bag.add(member));
  for (const remove of [b, b, a, b]) remove!();
  expect(bag.members.sort()).toEqual(['c', 'd']);
  bag.add('e')();
  c!();
  expect([bag.size, bag.members]).toEqual([1, ['d']]);
});
