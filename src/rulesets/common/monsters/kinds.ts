/** The powers that go with being a dragon, a lycanthrope, a vampire or an elemental. */
import { capitalized, listed, spoken } from '../../../core/words';
import {
  condition,
  damage,
  ifTarget,
  immune,
  modifier,
  onHit,
  power,
  refereed,
  saveForHalf,
  saveOr,
} from '../../../rules/model/effects/build';
import type { Nature } from '../../../rules/model/effects/terms';
import type { SummonEffect } from '../../../rules/model/schemas/effect';
import type { Filter } from '../../../rules/model/schemas/filter';
import type { Routine } from '../../../rules/model/schemas/monster';
import type { Power } from '../../../rules/model/schemas/power';
import { attack, byWeapon, using } from './attacks';
import { charm, HUG, NEEDS_MAGIC, NEEDS_SILVER, UNDEAD } from './powers';

export const THREE_BREATHS: Power['limit'] = { times: 3, per: '1 day', pool: 'breath' };

/** The breath that does as much damage as the breather has hit points. */
export function breath(nature: Nature, shape: 'cone' | 'line' | 'cloud', length: number, width: number): Power {
  return {
    name: `${capitalized(spoken(nature))} breath`,
    description: `Three times a day it fills a ${shape} ${length} feet long and ${width} wide, for damage equal to its present hit points. A save against breath halves it.`,
    use: {
      target: 'FOE',
      area: [length, width],
      nature: [nature, 'BREATH'],
      effects: [saveForHalf('breath', damage('HIT_POINTS'))],
    },
    limit: THREE_BREATHS,
  };
}

/** A dragon opens with its breath, and afterward breathes in half of all rounds. */
export function breathing(breaths: readonly Power[]): Routine[] {
  return breaths.map(({ name }, index) => ({
    attacks: [using(name)],
    percent: 50 / breaths.length,
    ...(index === 0 && { opens: true }),
  }));
}

export function dragonPowers(breaths: readonly Power[]): Power[] {
  const own = breaths.flatMap(({ use }) => use?.nature ?? []).filter((nature) => nature !== 'BREATH');
  // A gorgon's vapor is a gas too, but no dragon's.
  const other: Nature[] = own.includes('GAS') ? ['PETRIFICATION'] : [];
  return [
    ...breaths,
    power(
      'Own element',
      `It ignores ordinary ${listed(own.map(spoken))}, and always saves against the magical kind.`,
      { kind: 'immune', to: own, unless: ['MAGIC', ...other] },
      { kind: 'autoSave', to: own, ...(other.length > 0 && { unless: other }) },
    ),
    // ruling: dragon-subdued
    power(
      'Can be subdued',
      'Blows with the flat of a blade do not weaken its breath, but when they add up to its hit points it yields. It may then be made to serve, or sold for up to 1,000 gp a hit point.',
      { kind: 'subduable' },
    ),
    refereed(
      'Age',
      'A young one has up to 3 Hit Dice fewer and as little as a quarter of the treasure; an old one has up to 3 more and as much as double.',
    ),
  ];
}

/** Using the power takes the shape, and using it again leaves it. */
function shape(name: string, description: string, changes: Power['shape']): Power {
  return { name, description, use: { target: 'SELF', effects: [condition('SHAPECHANGED')] }, shape: changes };
}

function humanShape(armorClass: number): Power['shape'] {
  return { armorClass, movement: { walk: 120 }, attacks: [byWeapon()], without: [NEEDS_SILVER.name, HUG.name] };
}

/** The bonus to morale is enough to bring any score to 12. */
export const RAGE = shape('Rage', 'In human form it may go berserk, attacking at +2 and fighting to the death.', {
  ...humanShape(9),
  traits: [modifier({ hit: 2, morale: 10 })],
});

/** `kin` is the id of the animal that it calls, where the bestiary has one. */
export function lycanthropePowers(humanArmorClass: number, kin: string | undefined, infectsWith?: string): Power[] {
  const description = 'It can call 1d2 animals of its own kind, which arrive in 1d4 rounds.';
  const call: Power =
    kin === undefined
      ? refereed('Call kin', description, 'FIGHT')
      : {
          name: 'Call kin',
          description,
          use: {
            target: 'SELF',
            needsVoice: true,
            effects: [{ kind: 'summon', monsters: [{ monsterId: kin, number: '1d2' }], delay: '1d4' }],
          },
          limit: { times: 1, per: '1 day' },
        };
  return [
    NEEDS_SILVER,
    power(
      'Lycanthropy',
      `A human who loses over half their hit points to its ${infectsWith ?? 'natural attacks'} becomes one of its kind in 2d12 days. A demihuman dies instead.`,
      { kind: 'lycanthropy', with: infectsWith },
    ),
    power('Fears wolfsbane', 'Struck with wolfsbane, it saves against poison or flees.', {
      kind: 'retaliate',
      to: ['WOLFSBANE'],
      effects: [{ kind: 'self', effects: [saveOr('death', condition('AFRAID', '1 turn'))] }],
    }),
    call,
    shape(
      'Human form',
      `As a human it has armor class ${humanArmorClass} and fights with weapons, and any weapon hurts it.`,
      humanShape(humanArmorClass),
    ),
    refereed(
      'Signs',
      'Horses shy at its scent, and in death it takes its natural form. An infected victim shows signs once half of the time has passed.',
    ),
  ];
}

export function vampirePowers(drain: Power, servants: SummonEffect['monsters'], ...own: Power[]): Power[] {
  const humanOnly = [drain.name, 'Gaze', 'Call servants'];
  return [
    UNDEAD,
    NEEDS_MAGIC,
    drain,
    charm('Gaze', 'One who meets its eyes', -2, 'GAZE'),
    power(
      'Regeneration',
      'It regains 3 hit points a round. At 0 it turns to mist and flees to its coffin.',
      { kind: 'regenerate', amount: 3 },
      { kind: 'escapes' },
    ),
    {
      name: 'Call servants',
      description: 'In human form it can call a horde of rats, bats or wolves, normal or giant, if they are near.',
      use: { target: 'SELF', effects: [{ kind: 'summon', monsters: servants }] },
      limit: { times: 1, per: '1 day' },
    },
    shape('Wolf form', 'In a round it can become a dire wolf, with that beast’s speed and bite.', {
      movement: { walk: 150 },
      attacks: [attack(1, 'bite', '2d4')],
      without: humanOnly,
    }),
    shape('Bat form', 'In a round it can become a giant bat, with that beast’s speed and bite.', {
      movement: { walk: 30, fly: 180 },
      attacks: [attack(1, 'bite', '1d4')],
      without: humanOnly,
    }),
    shape('Mist form', 'In a round it can become a mist that flies, cannot attack, and ignores weapons.', {
      movement: { fly: 180 },
      attacks: [],
      without: humanOnly,
      traits: [immune('WEAPON')],
    }),
    // ruling: vampire-banes
    power(
      'Banes',
      'A holy symbol that is held up keeps it off. In daylight it saves against death each round or crumbles.',
      { kind: 'shuns', itemId: 'holy-symbol' },
      { kind: 'eachRound', when: 'DAYLIGHT', effects: [saveOr('death', { kind: 'kill' })] },
    ),
    refereed(
      'Final death',
      'A wooden stake through the heart, or a turn under running water, destroys it. It crosses such water only by a bridge or in its coffin.',
      'FIGHT',
    ),
    refereed(
      'Coffin',
      'It loses 2d6 hit points for each day that it does not lie in its coffin. Only a whole day there restores them, so it wastes away if all of its coffins are blessed or destroyed. It has no reflection, and keeps away from mirrors.',
    ),
    ...own,
  ];
}

export const ELEMENTS = ['Air', 'Earth', 'Fire', 'Water'] as const;
export type Element = (typeof ELEMENTS)[number];

/** Where each cannot go, which only a referee with a map can apply. */
export const ELEMENT_LIMITS: Readonly<Partial<Record<Element, string>>> = {
  Earth: 'It cannot cross water that is wider than it is tall.',
  Fire: 'It cannot cross water that is wider than itself.',
  Water: 'It stays within 60 feet of water.',
};

export const BOUND = power(
  'Bound',
  'It obeys only while its summoner concentrates, and turns on the summoner for good once that lapses. Dispel magic sends it home.',
  { kind: 'dispellable' },
);

/** `swept` is whom the air elemental can blow away. */
export function elementalPowers(element: Element, swept: Filter, sweptText: string, bound = BOUND): Power[] {
  const extra = damage('1d8');
  const own: Record<Element, Power[]> = {
    Air: [
      power(
        'Whirlwind',
        `A creature of ${sweptText} that it hits saves against death or is swept away.`,
        onHit(ifTarget(swept, saveOr('death', condition('REMOVED')))),
      ),
      power('Master of the air', 'It does 1d8 more to a flying foe.', onHit(extra, { against: { any: ['FLYING'] } })),
    ],
    Earth: [
      power(
        'Master of the ground',
        'It does 1d8 more to a foe that stands on the ground.',
        onHit(extra, { against: { none: ['FLYING'] } }),
      ),
    ],
    Fire: [
      power('Bane of cold', 'It does 1d8 more to a creature of cold.', onHit(extra, { against: { any: ['FROSTY'] } })),
    ],
    Water: [power('Master of the water', 'It does 1d8 more to a foe in water.', onHit(extra, { when: 'WATER' }))],
  };
  return [NEEDS_MAGIC, ...own[element], bound];
}

export const GARLIC = power('Garlic', 'Each round it saves against poison, or cannot touch one who carries garlic.', {
  kind: 'shuns',
  itemId: 'garlic',
  save: 'death',
});
