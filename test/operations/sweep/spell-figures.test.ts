import { castSpell } from '../../../src/operations/combat';
import { refusal } from '../../support/call';
import { DAY, EDITIONS, spellsUnder, TURN } from './spell-support';

/** The spell; its range in feet and its rounds, at level 5; and the faces of a rolled duration. */
type Row = [id: string, feet: number, rounds: number | null, faces?: number[]];

const BOTH: Row[] = [
  ['cure-light-wounds', 5, null],
  ['-cure-light-wounds', 5, null],
  ['detect-evil-cleric', 120, 6 * TURN],
  ['detect-magic-cleric', 60, 2 * TURN],
  ['light-cleric', 120, 12 * TURN],
  ['-light-cleric', 120, 12 * TURN],
  ['protection-from-evil-cleric', 0, 12 * TURN],
  ['purify-food-and-water', 10, null],
  ['remove-fear', 5, 2 * TURN],
  ['-remove-fear', 120, 2 * TURN],
  ['resist-cold', 30, 6 * TURN],
  ['bless', 60, 6 * TURN],
  ['-bless', 60, 6 * TURN],
  ['find-traps', 30, 2 * TURN],
  ['hold-person-cleric', 180, 9 * TURN],
  ['know-alignment', 10, null],
  ['resist-fire', 30, 2 * TURN],
  ['silence-15-radius', 180, 12 * TURN],
  ['snake-charm', 60, 4 * TURN, [3]],
  ['speak-with-animals', 30, 6 * TURN],
  ['charm-person', 120, null],
  ['detect-magic', 60, 2 * TURN],
  ['floating-disc', 0, 6 * TURN],
  ['hold-portal', 10, 7 * TURN, [3, 4]],
  ['light', 120, 11 * TURN],
  ['-light', 120, 11 * TURN],
  ['magic-missile', 150, null],
  ['protection-from-evil', 0, 6 * TURN],
  ['read-languages', 0, 2 * TURN],
  ['read-magic', 0, TURN],
  ['shield', 0, 2 * TURN],
  ['sleep', 240, 10 * TURN, [1, 2, 3, 4]],
  ['ventriloquism', 60, 2 * TURN],
  ['continual-light', 120, null],
  ['-continual-light', 120, null],
  ['detect-evil', 60, 2 * TURN],
  ['detect-invisible', 50, 6 * TURN],
  ['esp', 60, 12 * TURN],
  ['invisibility', 240, null],
  ['knock', 60, null],
  ['levitate', 0, 11 * TURN],
  ['locate-object', 110, 2 * TURN],
  ['mirror-image', 0, 6 * TURN],
  ['phantasmal-force', 240, null],
  ['web', 10, 48 * TURN],
  ['wizard-lock', 10, null],
  ['clairvoyance', 60, 12 * TURN],
  ['dispel-magic', 120, null],
  ['fire-ball', 240, null],
  ['fly', 5, 11 * TURN, [6]],
  ['haste', 240, 3 * TURN],
  ['hold-person', 120, 5 * TURN],
  ['infravision', 5, DAY],
  ['invisibility-10-radius', 120, null],
  ['lightning-bolt', 180, null],
  ['protection-from-evil-10-radius', 10, 12 * TURN],
  ['protection-from-normal-missiles', 30, 12 * TURN],
  ['water-breathing', 30, DAY],
];

const OWN: Record<string, Row[]> = {
  BASIC: [
    ['-know-alignment', 5, 5 * TURN],
    ['-hold-person-cleric', 180, null],
    ['-esp', 5, 12 * TURN],
    ['-haste', 240, 3 * TURN],
    ['-hold-person', 120, null],
  ],
  BX: [
    ['continual-light-cleric', 120, null],
    ['cure-disease', 30, null],
    ['-cure-disease', 30, 13 * DAY, [1, 12]],
    ['growth-of-animals', 120, 12 * TURN],
    ['locate-object-cleric', 120, 6 * TURN],
    ['remove-curse-cleric', 5, null],
    ['striking', 30, TURN],
    ['create-water', 5, null],
    ['cure-serious-wounds', 5, null],
    ['neutralize-poison', 5, null],
    ['protection-from-evil-10-radius-cleric', 10, 12 * TURN],
    ['speak-with-plants', 30, 3 * TURN],
    ['sticks-to-snakes', 120, 6 * TURN],
    ['commune', 0, 3 * TURN],
    ['create-food', 0, null],
    ['dispel-evil', 30, null],
    ['insect-plague', 480, null],
    ['quest', 30, null],
    ['raise-dead', 120, null],
    ['-raise-dead', 120, null],
    ['charm-monster', 120, null],
    ['confusion', 120, 12],
    ['dimension-door', 10, null],
    ['growth-of-plants', 120, null],
    ['hallucinatory-terrain', 240, null],
    ['massmorph', 240, null],
    ['polymorph-others', 60, null],
    ['polymorph-self', 0, 11 * TURN],
    ['remove-curse', 5, null],
    ['wall-of-fire', 60, null],
    ['wall-of-ice', 120, 12 * TURN],
    ['wizard-eye', 240, 6 * TURN],
    ['animate-dead', 60, null],
    ['cloudkill', 30, 6 * TURN],
    ['conjure-elemental', 240, null],
    ['contact-higher-plane', 0, null],
    ['feeblemind', 240, null],
    ['hold-monster', 120, 11 * TURN],
    ['magic-jar', 30, null],
    ['pass-wall', 30, 3 * TURN],
    ['telekinesis', 120, 6],
    ['teleport', 10, null],
    ['transmute-rock-to-mud', 120, 9 * DAY, [1, 2, 6]],
    ['-transmute-rock-to-mud', 120, null],
    ['wall-of-stone', 60, null],
    ['anti-magic-shell', 0, 12 * TURN],
    ['control-weather', 720, null],
    ['death-spell', 240, null],
    ['disintegrate', 60, null],
    ['geas', 30, null],
    ['invisible-stalker', 0, null],
    ['lower-water', 240, 10 * TURN],
    ['move-earth', 240, 6 * TURN],
    ['part-water', 120, 6 * TURN],
    ['projected-image', 240, 6 * TURN],
    ['reincarnation', 0, null],
    ['stone-to-flesh', 120, null],
  ],
};

describe.each(EDITIONS)('under %s', (ruleset) => {
  const { cast, castAlone, request } = spellsUnder(ruleset);

  for (const [id, range, durationRounds, duration] of [...BOTH, ...OWN[ruleset]]) {
    test(`${id} reaches ${range} feet, and its rounds are ${durationRounds}`, () => {
      expect(castAlone(id, duration && { duration })).toMatchObject({ range, durationRounds });
    });
  }

  test('a spell reaches to the end of its range, and no farther', () => {
    expect(cast('magic-missile', [{}], { damage: [1] }, { distance: 150 }).targets[0].damage).toBe(2);
    expect(refusal(castSpell, request('magic-missile', [{}], { distance: 151 })).path).toBe('distance');
    expect(refusal(castSpell, request('cure-light-wounds', [{}], { distance: 10 })).path).toBe('distance');
  });
});
