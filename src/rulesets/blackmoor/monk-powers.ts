import { times } from '../../core/math';
import type { MonkRules } from '../../rules/model/edition/blackmoor';
import { chance, condition, immune, onHit } from '../../rules/model/effects/build';
import type { ClassPower } from '../../rules/model/schemas/class';
import type { Use } from '../../rules/model/schemas/power';

// ruling: monk-surprise
function alertness(from: number, sides: number): ClassPower {
  const description = `Surprised 1 time in ${sides}, or twice as often by very quiet foes.`;
  return { name: 'Alertness', level: from, description, traits: [{ kind: 'alert', upTo: 1, sides, overrides: true }] };
}

// ruling: monk-falling
function slowFall(from: number, feet: number | undefined, wall: number): ClassPower {
  const far = feet === undefined ? 'any distance' : `${feet} feet`;
  const description = `Falls ${far} unhurt when a wall is within ${wall} feet.`;
  return { name: 'Slow fall', level: from, description, traits: [{ kind: 'slowFall', feet, wall }] };
}

// ruling: monk-esp
const MIND: MonkRules['mind'] = { espFrom: 6, espPercent: 10, unswayedFrom: 8, unboundFrom: 10, intelligence: 18 };

const CLOSED_MIND = times(MIND.espPercent + 1, (gained): ClassPower => {
  const percent = MIND.espPercent - gained;
  return {
    name: 'Closed mind',
    level: MIND.espFrom + gained,
    description: `ESP and other mind reading have a ${percent}% chance against the monk.`,
    traits: [{ kind: 'guard', to: ['MIND_READING'], percent }],
  };
});

const FEIGN_DEATH: ClassPower = {
  name: 'Feign death',
  level: 5,
  description: 'Passes for a corpse for up to 1d6 turns per level.',
  use: { target: 'SELF', lasts: '1d6 turns x level', effects: [condition('FEIGNING_DEATH')] },
};

const SELF_HEALING: ClassPower = {
  name: 'Self-healing',
  level: 7,
  description: 'Once a day, regains 1d6 hit points plus 1 for each level above 6.',
  use: { target: 'SELF', effects: [{ kind: 'heal', dice: '1d6', perLevelPast: 6 }] },
  limit: { times: 1, per: '1 day' },
};

// ruling: monk-quivering-palm
const PALM: Omit<Use, 'effects'> = { target: 'FOE', hitRoll: true, only: { upToHitDice: 'OWN' } };

const QUIVERING_PALM: ClassPower = {
  name: 'Quivering palm',
  level: 13,
  description:
    'Once a week, an open-hand hit on a creature of no more Hit Dice lets the monk will it dead within a day per level.',
  use: { ...PALM, effects: [{ kind: 'kill' }] },
  limit: { times: 1, per: '7 days' },
};

export const MONKS: MonkRules = {
  selfHealing: SELF_HEALING,
  feignDeath: FEIGN_DEATH,
  quiveringPalm: QUIVERING_PALM,
  withheldPalm: { ...QUIVERING_PALM, use: { ...PALM, effects: [condition('QUIVERING', '0 days + 1/level')] } },
  mind: MIND,
};

// rulings: monk-stun-kill, monk-saves
const POWERS: readonly ClassPower[] = [
  {
    name: 'Stunning blow',
    level: 1,
    description: 'An open-hand hit by 5 or more stuns for 3d4 rounds (75%) or kills (25%).',
    traits: [onHit(chance(75, condition('STUNNED', '3d4 rounds'), { kind: 'kill' }), { with: 'unarmed', margin: 5 })],
  },
  {
    name: 'Dodge missiles',
    level: 1,
    description: 'Avoids a missile with a save against death ray, or a magic missile with one against spells.',
    traits: [
      { kind: 'dodge', to: ['MISSILE'], save: 'death' },
      { kind: 'dodge', to: ['MAGIC_MISSILE'], save: 'spells' },
    ],
  },
  {
    name: 'Evasion',
    level: 1,
    description: 'A successful save leaves the monk wholly unharmed.',
    traits: [{ kind: 'evasion' }],
  },
  alertness(3, 6),
  { name: 'Speak with animals', level: 4, referee: 'OTHER', description: 'Talks with animals at will.' },
  alertness(5, 8),
  slowFall(5, 20, 2),
  FEIGN_DEATH,
  ...CLOSED_MIND,
  {
    name: 'Followers',
    level: 6,
    referee: 'OTHER',
    description:
      'May lead fighters, and monks of its own order only. It may take on hirelings for one errand or a short while, but never keep them.',
  },
  {
    name: 'Sole rank',
    level: 7,
    referee: 'OTHER',
    description:
      'Each level from 7 up has one holder, whom the monk always knows where to find. On earning a level it must go and fight for it at the first chance, as if under a geas.',
  },
  alertness(7, 10),
  SELF_HEALING,
  {
    name: 'Evasion',
    level: 8,
    description: 'A successful save leaves the monk unharmed, and a failed one still halves damage.',
    traits: [{ kind: 'evasion', halfOnFailure: true }],
  },
  slowFall(8, 40, 4),
  { name: 'Speak with plants', level: 8, referee: 'OTHER', description: 'Talks with plants at will.' },
  {
    name: 'Iron will',
    level: MIND.unswayedFrom,
    referee: 'OTHER',
    description: 'Cannot be hypnotized or swayed by suggestion.',
  },
  {
    name: 'Free spirit',
    level: MIND.unboundFrom,
    description: 'No quest or geas binds the monk, who meets telepathy as if of Intelligence 18.',
    traits: [immune('GEAS')],
  },
  slowFall(11, undefined, 6),
  QUIVERING_PALM,
];

export const MONK_POWERS = POWERS.toSorted((one, other) => one.level - other.level);
