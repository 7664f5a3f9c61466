import { condition, modifier, power, referee, refereed } from '../../../rules/model/effects/build';
import { CONDITIONS } from '../../../rules/model/effects/conditions';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Use } from '../../../rules/model/schemas/power';
import type { Trait } from '../../../rules/model/schemas/trait';
import { also, ARCANE, DIVINE, noted, REFEREED, ring, rod, staff, usedAsTold, wondrous, type Does } from './build';

/** Rings, staves and miscellaneous items that both editions print alike. */

// ruling: control-range
export const ANIMAL_CONTROL: Use = {
  target: 'FOE',
  reach: 120,
  count: '1d6',
  needsSight: true,
  only: { any: ['ANIMAL'] },
  aloneIf: { any: ['GIANT_ANIMAL'] },
  effects: [
    condition('CHARMED'),
    referee('Control ends once the user moves or fights, and the animal then reacts at -1.'),
  ],
};

/** For an item that sets Strength itself. */
export const NO_GIANT_STRENGTH: Trait = { kind: 'unaffected', by: 'GIANT_STRENGTH' };

export const FIRE_RESISTANCE =
  'Ordinary fire does no harm. Saves against other fire are at +2, and each of its damage dice is 1 less, but ' +
  'never below 1.';

export const RINGS: readonly MagicItem[] = [
  ring(
    'Ring of Animal Control',
    'Once a turn the wearer commands 1d6 ordinary animals in sight, or one giant one, with no save. Clever and ' +
      'magical beasts ignore it. Control ends when the wearer moves or fights, and the animals then react at -1.',
    { use: ANIMAL_CONTROL, limit: { times: 1, per: '1 turn' } },
  ),
  ring('Ring of Fire Resistance', FIRE_RESISTANCE, { traits: CONDITIONS.RESISTS_FIRE.traits }),
  ring('Ring of Invisibility', 'Once a turn the wearer can vanish, and stays unseen until attacking or casting.', {
    use: { target: 'SELF', effects: [condition('INVISIBLE')] },
    limit: { times: 1, per: '1 turn' },
  }),
  ring('Ring of Protection +1', 'The wearer’s Armor Class is 1 better, and every saving throw is at +1.', {
    traits: [modifier({ armorClass: 1, save: 1 })],
  }),
  ring('Ring of Water Walking', 'Any water bears the wearer as solid ground would.', REFEREED),
  ring(
    'Ring of Weakness',
    'Within six rounds the wearer’s Strength sinks to 3. The ring stays on until its curse is lifted.',
    { traits: [{ kind: 'strength', score: 3 }, NO_GIANT_STRENGTH] },
    { cursed: true },
  ),
];

export const STAFF_OF_HEALING = staff(
  'Staff of Healing',
  'Its touch restores 1d6+1 hit points. It needs no charges and serves any number of creatures, each once a day.',
  { use: { target: 'ALLY', effects: [{ kind: 'heal', dice: '1d6+1' }] }, oncePerTarget: '1 day' },
  { usableBy: DIVINE },
);

export const ROD_OF_CANCELLATION = also(
  rod(
    'Rod of Cancellation',
    'It works once, for anyone: the magic item that it touches is ordinary ever after. In a fight that takes a hit ' +
      'against Armor Class 9, or a better one if the item is in use.',
    {
      use: { target: 'FOE', hitRoll: true, versusArmorClass: 9, effects: [{ kind: 'disenchant' }] },
      charged: true,
      keptOnMiss: true,
    },
    { charges: '1' },
  ),
  refereed('Moving target', 'An item that is in use may be harder to hit than Armor Class 9.', 'FIGHT'),
);

export function crystalBall(name: string, besides: string): MagicItem {
  return wondrous(
    name,
    'Three times a day it shows a magic-user or elf any place or thing, for a turn: clearly if it is well known, ' +
      `dimly if not. No spell passes through it. ${besides}`,
    usedAsTold({ limit: { times: 3, per: '1 day' } }),
    { appearance: 'crystal ball', weight: 50, usableBy: ARCANE },
  );
}

export const OGRE_STRENGTH = power(
  'Ogre’s strength',
  'The wearer has Strength 18.',
  { kind: 'strength', score: 18 },
  NO_GIANT_STRENGTH,
);

/** Another's thoughts, for a helm or a medallion. Only the living have any. */
export const MIND_READING = {
  target: 'FOE',
  reach: 90,
  nature: ['MIND_READING'],
  sense: 'MINDS',
  only: { none: ['UNDEAD', 'CONSTRUCT'] },
} as const satisfies Partial<Use>;

export const WONDERS: readonly MagicItem[] = [
  wondrous(
    'Bag of Devouring',
    'What goes into this small sack is hidden, and after 1d6+6 turns is gone forever. A creature is safe unless ' +
      'all of it is inside.',
    {
      use: noted('What is left in the bag will be lost; a creature only if all of it is inside.', {
        'turns until it is gone': '1d6+6',
      }),
    },
    { appearance: 'small sack', weight: 1, cursed: true, loose: true },
  ),
  wondrous(
    'Bag of Holding',
    'This small sack takes 10,000 coins of weight, in pieces no bigger than 10 by 5 by 3 feet, and weighs 600 full.',
    REFEREED,
    { appearance: 'small sack', weight: 600, capacity: 10_000 },
  ),
  wondrous('Boots of Levitation', 'The wearer rises or sinks 20 feet a round, for as long as desired.', REFEREED, {
    appearance: 'boots',
  }),
  crystalBall('Crystal Ball', 'It carries no sound.'),
  wondrous(
    'Helm of Alignment Changing',
    'Putting it on changes the wearer’s alignment at random. The wearer will fight to keep it, and only when the ' +
      'curse is lifted does it come off and the old alignment return.',
    { use: { target: 'SELF', effects: [{ kind: 'realign' }] }, whenWorn: true },
    { appearance: 'helm', weight: 50, cursed: true },
  ),
  wondrous(
    'Medallion of ESP',
    'A round of thought, with no fighting or casting, reads one mind within 30 feet; the referee may allow a save ' +
      'against spells. One time in six it instead sends the wearer’s thoughts to all within 30 feet.',
    {
      use: {
        ...MIND_READING,
        reach: 30,
        effects: [
          referee(
            'On a 1 the wearer’s own thoughts reach all within 30 feet. Otherwise one mind in that range is read, and you may allow it a save against spells. The wearer may move, but not fight or cast.',
            { d6: '1d6' },
          ),
        ],
      },
    },
    { appearance: 'medallion', aliases: ["Medallion of ESP 30'"] },
  ),
  wondrous(
    'Rope of Climbing',
    'At a word its 50 feet snake off in any direction and tie themselves fast. It bears 10,000 coins of weight.',
    REFEREED,
    { appearance: 'rope', weight: 50 },
  ),
];

// ruling: elven-cloak-odds
export const CLOAKED: Trait = { kind: 'skill', skill: 'HIDE_IN_SHADOWS', percent: 83 };

/** An elven cloak hides its wearer five times in six. */
export const HIDES: Does = {
  use: {
    target: 'SELF',
    effects: [
      condition('INVISIBLE'),
      referee(
        'Onlookers still spot the wearer on a 1. Once an attack or a spell has shown the wearer, a full turn must pass before hiding again.',
        { d6: '1d6' },
      ),
    ],
  },
  limit: { times: 1, per: '1 turn' },
};
