import { useService } from '../support/service';

const service = useService();

async function data(query: string) {
  const { body } = await service.graphql(query);
  expect(body.errors).toBeUndefined();
  return body.data;
}

describe('in GraphQL a link leads', () => {
  test('from a monster to its treasure types', async () => {
    const { monster } = await data('{ monster(id: "troll") { treasureTypes { id } } }');
    expect(monster.treasureTypes).toEqual([{ id: 'd' }]);
  });

  test('from a table row to its monster, in the table’s own ruleset', async () => {
    const { table } = await data(
      '{ table(id: "wandering-monsters-level-1", ruleset: BX) { rows { monster { name ruleset } } } }',
    );
    expect(table.rows[0].monster).toEqual({ name: 'Acolyte', ruleset: 'BX' });
  });

  test('from a class to the spells that it can come to cast', async () => {
    const { elf, mage, thief } = await data(`{
      elf: class(id: "elf", ruleset: BX) { spells { id } }
      mage: class(id: "magic-user", ruleset: BX) { spells { id } }
      thief: class(id: "thief") { spells { id } }
    }`);
    // Twelve spells a level: five levels for an elf, and six for a magic-user.
    expect([elf, mage, thief].map(({ spells }) => spells.length)).toEqual([60, 72, 0]);
  });
});
