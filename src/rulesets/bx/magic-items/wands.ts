import { capitalized } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import type { Save } from '../../../rules/model/basics';
import {
  condition,
  damage,
  ifTarget,
  referee,
  refereed,
  saveForHalf,
  saveOr,
} from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Power, Use } from '../../../rules/model/schemas/power';
import { also, ARCANE, CASTERS, cone, DIVINE, staff } from '../../common/magic-items/build';
import { commonWands, snakeStaff, STRIKE, wand } from '../../common/magic-items/wands';
import { ANIMAL_CONTROL, ROD_OF_CANCELLATION, STAFF_OF_HEALING } from '../../common/magic-items/wonders';
import { PHANTASM } from '../../common/spells';
import { HUMAN_CONTROL, PLANT_CONTROL, telekinesis } from './rings';

const STAFF_CHARGES = '3d10';
const WAND_CHARGES = '2d10';

function cold(save: Save, dice: Notation): Use {
  return { ...cone(saveForHalf(save, damage(dice))), nature: ['COLD'] };
}

function charged(name: string, description: string, does: Pick<Power, 'use' | 'casts'>): Power {
  return { name, description, ...does, charged: true };
}

// ruling: staff-caster-level
function spell(name: string, spellId: string): Power {
  return charged(name, `A charge casts ${name.toLowerCase()} at level 8.`, { casts: { spellId, level: 8 } });
}

const POWER: readonly Power[] = [
  STRIKE,
  charged('Cone of Cold', 'A cone 60 feet by 30 takes 8d6, or half on a save against spells.', {
    use: cold('spells', '8d6'),
  }),
  spell('Fire Ball', 'fire-ball'),
  spell('Lightning Bolt', 'lightning-bolt'),
  spell('Continual Light', 'continual-light'),
  charged('Telekinesis', 'Moves up to 2,400 coins of weight.', { use: telekinesis('2,400') }),
];

const CONJURINGS = ['air', 'earth', 'fire', 'water'].map((element) =>
  charged(`${capitalized(element)} Elemental`, `Calls an elemental of ${element} with 8 Hit Dice.`, {
    use: {
      target: 'SELF',
      effects: [
        { kind: 'summon', monsters: [{ monsterId: `${element}-elemental-staff`, number: '1' }], concentration: true },
      ],
    },
  }),
);

const WIZARDRY: readonly Power[] = [
  ...POWER,
  spell('Invisibility', 'invisibility'),
  spell('Pass-Wall', 'pass-wall'),
  spell('Web', 'web'),
  ...CONJURINGS,
  charged('Paralysis', 'All in a cone 60 feet by 30 save against spells or are paralyzed for 6 turns.', {
    use: cone(saveOr('spells', condition('PARALYZED', '6 turns'))),
  }),
  charged('Whirlwind', 'All in its path take 2d6, and those under 2 Hit Dice save against death or are swept aside.', {
    use: {
      target: 'FOE',
      area: [40, 10],
      effects: [
        damage('2d6'),
        ifTarget({ underHitDice: '2' }, saveOr('death', condition('REMOVED'))),
        referee('The whirlwind blows for 3 rounds in all.'),
      ],
    },
  }),
  refereed(
    'Final Strike',
    'Broken on purpose, it does 8 damage a charge to all within 30 feet, the wielder too.',
    'FIGHT',
  ),
];

const STAVES: readonly MagicItem[] = [
  staff(
    'Staff of Commanding',
    'For a charge it does the work of a ring of animal control, of human control or of plant control.',
    [
      charged('Command Animals', 'Commands 1d6 animals, or one giant one.', { use: ANIMAL_CONTROL }),
      charged('Command Humans', 'Charms up to 6 Hit Dice of humans, who save at -2.', { use: HUMAN_CONTROL }),
      charged('Command Plants', 'Moves the plants in a 10-foot square.', { use: PLANT_CONTROL }),
      refereed('No weapon', 'A magic-user may not fight with it.', 'FIGHT'),
    ],
    { charges: STAFF_CHARGES, usableBy: CASTERS },
  ),
  STAFF_OF_HEALING,
  staff(
    'Staff of Power',
    'Each charge gives a blow of 2d6; a cone of cold, fire ball or lightning bolt of 8d6; continual light; or ' +
      'telekinesis of 2,400 coins. A magic-user may fight with it.',
    POWER,
    { charges: STAFF_CHARGES, usableBy: ARCANE },
  ),
  snakeStaff('1d4+1'),
  staff(
    'Staff of Striking',
    `${STRIKE.description} A magic-user may fight with it.`,
    [{ ...STRIKE, keptOnMiss: true }],
    {
      charges: STAFF_CHARGES,
      usableBy: CASTERS,
    },
  ),
  staff(
    'Staff of Withering',
    'For a charge, a hit ages the victim ten years. Elves shrug off the first 200, dwarves the first 50, and the ' +
      'undead all of them.',
    {
      use: {
        target: 'FOE',
        hitRoll: true,
        only: { none: ['UNDEAD'] },
        effects: [referee('The victim ages ten years. An elf shrugs off the first 200, and a dwarf the first 50.')],
      },
      charged: true,
    },
    { charges: STAFF_CHARGES, usableBy: DIVINE },
  ),
  staff(
    'Staff of Wizardry',
    'A staff +1 that does all that a staff of power does, and for a charge also gives invisibility, pass-wall, web, ' +
      'an elemental of 8 Hit Dice, a cone of paralysis or a whirlwind. Broken on purpose, it does 8 damage for each ' +
      'charge left to all within 30 feet, its wielder too.',
    WIZARDRY,
    { plus: 1, charges: STAFF_CHARGES, usableBy: ARCANE },
  ),
];

function ownWand(name: string, description: string, use?: Use): MagicItem {
  return wand(WAND_CHARGES, `Wand of ${name}`, description, use);
}

const HALF = 'They take 6d6, or half on a save against wands.';
const BLAST = [saveForHalf('wands', damage('6d6'))];

const RESHAPED = [
  condition('REMOVED'),
  referee(
    'It becomes the creature that the user chose, of up to twice its Hit Dice, and keeps its hit points. If that one can fight, add it to the battle.',
  ),
];

const WANDS: readonly MagicItem[] = [
  ...commonWands(WAND_CHARGES, (thing) => `For a charge it points out every ${thing} within 20 feet.`),
  ownWand('Cold', `A charge chills all in a cone 60 feet long and 30 across. ${HALF}`, cold('wands', '6d6')),
  ownWand(
    'Fear',
    'For a charge, all in a cone 60 feet long and 30 across save against wands or run for 30 rounds.',
    cone(saveOr('wands', condition('AFRAID', '30 rounds'))),
  ),
  ownWand('Fire Balls', `A charge burns all within 20 feet of a point up to 240 feet off. ${HALF}`, {
    target: 'FOE',
    reach: 240,
    area: [40, 40],
    nature: ['FIRE'],
    effects: BLAST,
  }),
  ownWand(
    'Illusion',
    'A charge makes a phantasmal force, which the user can keep up while moving at half speed. It ends when the ' +
      'user attacks, casts or is hit.',
    {
      ...PHANTASM,
      effects: [
        ...PHANTASM.effects,
        referee('The user may move at half speed, and loses the illusion on attacking, casting or being hit.'),
      ],
    },
  ),
  ownWand(
    'Lightning Bolts',
    `A charge strikes all in a line 60 feet by 5, which starts up to 180 feet off and rebounds from walls. ${HALF}`,
    {
      target: 'FOE',
      reach: 180,
      area: [60, 5],
      nature: ['LIGHTNING'],
      effects: [...BLAST, referee('At a wall, the rest of the bolt’s 60 feet rebounds toward the user.')],
    },
  ),
  ownWand(
    'Metal Detection',
    'For a charge it points to any mass of metal of 1,000 coins or more within 20 feet, and tells which metal.',
  ),
  ownWand('Negation', 'A charge, declared before initiative, stops one wand or staff from working for that round.'),
  also(
    ownWand(
      'Polymorph',
      'A charge changes the shape of the user, or of a creature within 60 feet, as the two polymorph spells do. The ' +
        'unwilling save against wands.',
      { target: 'FOE', reach: 60, only: { none: ['UNDEAD'] }, effects: [saveOr('wands', RESHAPED)] },
    ),
    charged('Polymorph Self', 'A charge changes the user’s own shape, as the spell does.', {
      casts: { spellId: 'polymorph-self' },
    }),
  ),
];

export const RODS_STAVES_AND_WANDS: readonly MagicItem[] = [ROD_OF_CANCELLATION, ...STAVES, ...WANDS];
