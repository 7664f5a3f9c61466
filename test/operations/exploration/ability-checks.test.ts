import { abilityOdds, checkAbility } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { hero, worn } from '../../support/characters';
import { withFaces } from '../../support/rolled';

const passes = (input: object, face: number) => withFaces(checkAbility, input, { check: [face] }).result.success;

test.each([
  [12, 0, 12],
  [12, 4, 8],
  [12, -4, 16],
  [3, 4, 1],
  [18, -4, 19],
])('a score of %d with %d added to the roll passes up to %d', (score, modifier, highest) => {
  const faces = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(faces.filter((face) => passes({ score, modifier }, face))).toEqual(faces.slice(0, highest));
  expect(call(abilityOdds, { score, modifier }).chance).toBe(highest / 20);
});

test('a character rolls against the score that it has now', () => {
  const character = hero({ ruleset: 'BX', abilities: { wisdom: 15 }, equipment: [worn('gauntlets-of-ogre-power')] });
  expect(['WISDOM', 'strength'].map((ability) => call(checkAbility, { character, ability }).result.score)).toEqual([
    15, 18,
  ]);
});

test('the summary says when the die overruled the score', () => {
  const summary = (face: number) => withFaces(checkAbility, { score: 18, modifier: -4 }, { check: [face] }).summary;
  expect([summary(20), summary(19)]).toEqual([
    'The ability check fails: a natural 20.',
    'The ability check passes: 19 - 4 against 18.',
  ]);
});

test.each([
  [{}, 'score'],
  [{ score: 9, character: hero({ ruleset: 'BX' }) }, 'score'],
  [{ character: hero({ ruleset: 'BX' }) }, 'ability'],
  [{ character: hero({ ruleset: 'BX', hitPoints: 0 }), ability: 'WISDOM' }, 'character'],
  [{ score: 9, ruleset: 'BASIC' }, 'ruleset'],
])('a bad request %# is refused', (input, path) => {
  expect(refusal(checkAbility, input).path).toBe(path);
});
