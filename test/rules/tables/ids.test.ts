import { TABLE_SOURCES } from '../../../src/rules/tables/all';
import { RULESETS } from '../../../src/rulesets';

// A later table takes the place of one with its id, which is meant for packs alone.
test.each(Object.values(RULESETS))('no two of the tables of $id share an id', (ruleset) => {
  const ids = TABLE_SOURCES.flatMap((tables) => tables(ruleset)).map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
