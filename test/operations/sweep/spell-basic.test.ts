import { prepareSpells } from '../../../src/operations/campaign';
import { useMagicItem } from '../../../src/operations/combat';
import { worn } from '../../support/characters';
import { monsters, reached, spellsUnder, stateKinds } from './spell-support';
import { kinds, rolled } from './support';

describe('under BASIC', () => {
  const { cast, person, under, strike } = spellsUnder('BASIC');

  test.each(['remove-fear', 'resist-fire', 'infravision'])('living-targets: %s passes over the lifeless', (id) => {
    const isReached = (name: string) => reached(cast(id, monsters(name)))[0];
    expect(['orc', 'zombie', 'wood golem'].map(isReached)).toEqual([true, false, false]);
  });

  test('sleep passes over dragons, the very large and the lifeless, however few their Hit Dice', () => {
    const targets = ['DRAGON', 'HUGE', 'CONSTRUCT', 'ANIMAL'].map((tag) => ({ tags: [tag] }));
    expect(reached(cast('sleep', targets, { number: [8, 8] }))).toEqual([false, false, false, true]);
  });

  test('sleep takes a creature of 4+1 along with others', () => {
    expect(reached(cast('sleep', monsters('ogre', 'orc'), { number: [2, 3] }))).toEqual([true, true]);
  });

  test.each([
    ['charm-person', 5, true],
    ['charm-person', 6, false],
    ['hold-person-cleric', 4, true],
    ['hold-person-cleric', 5, false],
    ['hold-person', 9, true],
  ])('person-list: %s on a person of %i Hit Dice is %s', (id, count, isReached) => {
    expect(reached(cast(id, [{ tags: ['PERSON'], hitDice: String(count) }]))).toEqual([isReached]);
  });

  test('a magic-user holds no person larger than an ogre', () => {
    expect(reached(cast('hold-person', [{ tags: ['PERSON', 'HUGE'] }]))).toEqual([false]);
  });

  test.each(['-hold-person', '-hold-person-cleric'])('%s frees 1d4 of the held, and does nothing else', (id) => {
    const targets = [{ conditions: [{ kind: 'PARALYZED' }] }, { conditions: [{ kind: 'HELD' }], count: 3 }];
    expect(cast(id, targets, { number: [2] }).targets.map(kinds)).toEqual([['PARALYZED'], [], [], ['HELD']]);
  });

  test('a cure does not end a hold', () => {
    expect(stateKinds(under('cure-light-wounds', under('hold-person', person(), { save: [1] })))).toEqual(['HELD']);
  });

  test('natural-one: remove fear adds at most 6, and a 1 fails', () => {
    const left = (face: number, level: number) => {
      const target = { saveAs: { level }, conditions: [{ kind: 'AFRAID' }] };
      return kinds(cast('remove-fear', [target], { save: [face] }, { casterLevel: 9 }).targets[0]);
    };
    expect([left(9, 1), left(10, 1), left(1, 36)]).toEqual([['AFRAID'], [], ['AFRAID']]);
  });

  test('know alignment learns nothing from one who saves', () => {
    expect(cast('know-alignment', [person()], { save: [14] }).notes).toEqual([]);
  });

  test('confuse alignment gives one false answer every time', () => {
    const masked = under('-know-alignment', person({ alignment: 'LAWFUL' }));
    const [first, second] = ['one', 'two'].map(
      (seed) => cast('know-alignment', [masked], { save: [1] }, { seed }).notes,
    );
    expect(first).toEqual([expect.stringMatching(/Neutral|Chaotic/)]);
    expect(second).toEqual(first);
  });

  describe('a charm', () => {
    const caster = { class: 'MAGIC_USER', level: 5, key: 'charmer' };
    const charmed = () => under('charm-person', person(), { save: [1] }, { caster });

    test('breaks at its caster’s blow or spell, and not at a friend’s', () => {
      expect(kinds(strike(caster, charmed(), { attack: [1] }).target)).toEqual([]);
      expect(stateKinds(under('magic-missile', charmed(), {}, { caster }))).toEqual([]);
      expect(kinds(strike({}, charmed(), { attack: [20] }).target)).toEqual(['CHARMED']);
    });

    test('makes its victim enchanted, and so barred by protection from evil', () => {
      expect(() => strike(charmed(), under('protection-from-evil-cleric'))).toThrow(/ward|barr|touch|reach/);
    });

    test.each([
      ['ogre', 30],
      ['bugbear', 30],
      ['gnoll', 30],
      ['lizard man', 30],
      ['goblin', 7],
      ['kobold', 7],
    ])('gives a %s a new save in %i days', (name, days) => {
      const [{ text }] = cast('charm-person', monsters(name), { save: [1] }).targets[0].conditions;
      expect(text).toContain(`${days} days`);
    });
  });

  test('shield gives a save against each magic missile', () => {
    const script = { save: [20, 1, 20], damage: [2] };
    expect(
      cast('magic-missile', [under('shield')], script, { casterLevel: 6, caster: { class: 'ELF' } }).targets[0].damage,
    ).toBe(3);
  });

  test('mindmask shuts out the reading of a mind', () => {
    const read = (target: object) => {
      const user = person({ key: 'reader', equipment: [worn('helm-of-telepathy')] });
      return rolled(useMagicItem, { user, item: 'helm-of-telepathy', targets: [target] })
        .events.map(({ text }) => text)
        .join(' ');
    };
    expect(read(under('-esp', person()))).toContain('immune');
    expect(read(person())).not.toContain('immune');
  });

  test('learning spells again takes an hour, which the referee is told', () => {
    const { notes } = rolled(prepareSpells, person({ class: 'CLERIC' }));
    expect(notes).toEqual([expect.stringContaining('unbroken hour')]);
  });

  test('a save escapes a web', () => {
    expect(stateKinds(under('web', person(), { save: [14] }))).toEqual([]);
  });

  test('slow allows a save, undoes haste, or leaves a blow every other round', () => {
    expect(stateKinds(under('-haste', person(), { save: [14] }))).toEqual([]);
    expect(stateKinds(under('-haste', under('haste', person()), { save: [1] }))).toEqual([]);
    const slowed = under('-haste', person(), { save: [1] });
    expect([1, 2].flatMap((round) => strike(slowed, {}, {}, { round }).attacks)).toHaveLength(1);
  });
});
