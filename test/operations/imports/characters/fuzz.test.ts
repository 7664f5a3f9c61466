import fc from 'fast-check';
import { TenfootError } from '../../../../src/core/errors';
import { startBattle } from '../../../../src/operations/battle';
import { awardExperience } from '../../../../src/operations/campaign';
import { characterSheet } from '../../../../src/operations/characters';
import { importCharacter } from '../../../../src/operations/imports';
import { call, formatted } from '../../../support/call';
import { RUNS } from '../../../support/fuzzing';
import { actor, paper, thing } from './support';

const SETTINGS = { seed: 1981, numRuns: 2 * RUNS };

const WORDS =
  `sword|plate mail|shield|bow|long bow|torches|arrows|rope|mule|backpack|sack|scroll of|sleep|light|darkness|
wand of fear|ring of weakness|bag of holding|Scroll of 2 Spells|gem|ruby ring|GP|sp|chalk|cursed|worn|in backpack|in mule|
each|in all|charges|cn|(|)|(|)|,|;|&|and|x|×|+1|-2|+9|0|1|3|50|2.5|1,000|99999999999|2d6|(cast)|(book)|<p>|&amp;|ß|😀|
__proto__|constructor|Notes:|sentient: lawful, Intelligence 9, ego 3|Fighter|MU|Elf|Cleric|Monk|Normal Man`.split(
    /\|\n?/,
  );

const phrase = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
const text = fc.oneof(
  { arbitrary: phrase, weight: 12 },
  fc.string({ unit: 'binary' }),
  phrase.map((each) => each.repeat(5)),
);
const figure = fc.oneof(
  { arbitrary: fc.integer({ min: -1, max: 20 }), weight: 9 },
  fc.constantFrom(null, '', '7', 6_000, 1e12),
);
const id = fc.constantFrom('', 'a', 'b', 'c');
const className = fc.oneof({ arbitrary: fc.constantFrom(...WORDS.slice(-6)), weight: 5 }, phrase);
const some = <Shape extends object>(shape: Shape): fc.Arbitrary<object> =>
  fc.record(shape as never, { requiredKeys: [] });
const valued = some({ value: figure, max: figure });

const item = fc
  .tuple(
    text,
    fc.constantFrom('item', 'item', 'weapon', 'armor', 'container', 'spell', 'ability', 'vehicle'),
    some({
      ...{ quantity: valued, ac: valued, cost: figure, weight: figure, bonus: figure, memorized: figure, cast: figure },
      ...{ treasure: fc.boolean(), equipped: fc.boolean(), containerId: id, itemIds: fc.array(id), description: text },
      ...{ type: fc.constantFrom('shield', 'heavy', 'unarmored'), damage: text },
    }),
    id,
  )
  .map((parts) => thing(...parts));

const actors = fc
  .tuple(
    fc.array(item, { maxLength: 8 }),
    some({ class: className, level: figure, alignment: text, notes: text, title: text }),
    some({
      scores: some({ str: valued, con: valued, int: valued }),
      languages: some({ value: fc.array(text) }),
      retainer: some({ enabled: fc.boolean(), loyalty: figure }),
    }),
  )
  .map((parts) => ({ foundry: actor(...parts) }));

const sheets = some({
  class: className,
  level: fc.integer({ min: 0, max: 17 }),
  maxHitPoints: fc.integer({ min: 1, max: 60 }),
  items: fc.array(text, { maxLength: 5 }),
  spells: fc.array(text, { maxLength: 4 }),
}).map(paper);

/** Whether it was taken. What is taken must be a state that play can go on from. */
function isTaken(input: object): boolean {
  let state;
  try {
    ({ state } = call(importCharacter, input).character);
  } catch (error) {
    if (error instanceof TenfootError) return false;
    throw error;
  }
  expect(call(characterSheet, { character: state }).character.state).toEqual(state);
  formatted(characterSheet, { character: state }, 'foundry');
  call(awardExperience, { characters: [state], xp: 3_000 });
  call(startBattle, { sides: [{ combatants: [{ character: state }] }, { combatants: [{ monster: 'orc' }] }] });
  return true;
}

test.each([
  ['actors', actors],
  ['paper sheets', sheets],
])('odd %s give a usable state or a refusal', (_, inputs: fc.Arbitrary<object>) => {
  let taken = 0;
  fc.assert(
    fc.property(inputs, fc.constantFrom('BASIC', 'BX'), (input, ruleset) => {
      taken += Number(isTaken({ ...input, ruleset }));
    }),
    SETTINGS,
  );
  expect(taken).toBeGreaterThan(SETTINGS.numRuns / 2);
});
