/** Powers that many monsters have, and that work alike in both editions. */
import { listed, signed, spoken } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import {
  condition,
  damage,
  harmedOnlyBy,
  immune,
  modifier,
  onHit,
  poison,
  power,
  refereed,
  saveOr,
} from '../../../rules/model/effects/build';
import type { Duration } from '../../../rules/model/effects/duration';
import type { Circumstance, Nature } from '../../../rules/model/effects/terms';
import type { Effect } from '../../../rules/model/schemas/effect';
import type { Filter } from '../../../rules/model/schemas/filter';
import type { Power } from '../../../rules/model/schemas/power';
import type { OnHitTrait } from '../../../rules/model/schemas/trait';
import { idFromName } from '../../../rules/treasure/entries';

// ruling: undead-list
export const UNDEAD = power(
  'Undead',
  'It moves without a sound. Sleep, charm, hold and poison do nothing to it.',
  immune('SLEEP', 'CHARM', 'HOLD', 'POISON'),
);

// ruling: weapon-immunity-marks
export const NEEDS_MAGIC = power('Needs magic', 'Only magic weapons and spells hurt it.', harmedOnlyBy('MAGIC'));
export const NEEDS_SILVER = power(
  'Needs silver or magic',
  'Only silver, magic weapons and spells hurt it.',
  harmedOnlyBy('SILVER', 'MAGIC'),
);

export const HUG = power(
  'Hug',
  'When both claws hit one foe in a round, it crushes that foe for 2d8 more.',
  onHit(damage('2d8'), { with: 'claw', hits: 2 }),
);

export const PETRIFYING_TOUCH = power(
  'Petrifying touch',
  'Whoever it hits saves against petrification or becomes stone.',
  onHit(saveOr('paralysis', condition('PETRIFIED'))),
);

export const PARALYSIS = power(
  'Paralysis',
  'Whoever it hits saves against paralysis or cannot move for 2d4 turns.',
  onHit(saveOr('paralysis', condition('PARALYZED', '2d4 turns'))),
);

export const GHOUL_TOUCH = power(
  'Paralysis',
  'Whoever its claws or teeth hit saves against paralysis or cannot move for 2d4 turns. Elves, and creatures bigger than an ogre, are safe.',
  onHit(saveOr('paralysis', condition('PARALYZED', '2d4 turns')), {
    with: 'unarmed',
    against: { none: ['ELF', 'HUGE'] },
  }),
);

export const HATES_DAYLIGHT = power(
  'Hates daylight',
  'It attacks at -1 in full daylight, unless it is a king or a bodyguard.',
  modifier({ hit: -1, when: 'DAZZLED' }),
);
export const SHUNS_DAYLIGHT = power(
  'Hates daylight',
  'It attacks at -1 in full daylight, whatever its rank.',
  modifier({ hit: -1, when: 'DAYLIGHT' }),
);
export const ECHOLOCATION = power(
  'Echolocation',
  'It finds its way by sound. Light and darkness are nothing to it, but magical silence blinds it.',
  { kind: 'echolocation' },
);
export const CLIMBER = refereed('Climber', 'It crosses walls and ceilings as easily as floors.');
export const STATUES = refereed('Statues', 'All that a petrified victim carries, magic or not, is part of the statue.');
export const SILENT = refereed('Silent', 'It makes no noise as it moves or fights, so a listener hears nothing.');
export const TRACKER = power('Tracker', 'It never loses a trail.', { kind: 'hunts', tracks: true });
export const KEEN_INFRAVISION = refereed('Keen infravision', 'It sees 90 feet in the dark.');

/** A power that is computed but for `rest`, which bears on a fight and so comes back as a note. */
export function partly(computed: Power, rest: string): Power {
  return { ...computed, description: `${computed.description} ${rest}`, referee: 'FIGHT' };
}

export function unaffectedBy(...natures: Nature[]): Power {
  return power('Immunity', `It is unaffected by ${listed(natures.map(spoken))}.`, immune(...natures));
}

export function stealthy(upTo: number, how: string, when?: Circumstance): Power {
  return power('Stealth', `${how}, it surprises on 1-${upTo}.`, { kind: 'surprises', upTo, when });
}

export function venom(attack: string, onset?: Duration, bonus?: number): Power {
  const save = bonus === undefined ? 'saves against poison' : `saves against poison at ${signed(bonus)}`;
  const when = onset === undefined ? '' : ` in ${onset}`;
  return power(
    'Poison',
    `Whoever its ${attack} hits ${save} or dies${when}.`,
    onHit(poison(onset, bonus), { with: attack }),
  );
}

export function bloodSucking(dice: Notation): Power {
  return power(
    'Blood sucking',
    `Once it hits it hangs on, and drains ${dice} hit points a round until it or its victim is dead.`,
    onHit(condition('GRABBED', undefined, { damage: dice })),
  );
}

export function energyDrain(levels: 1 | 2, toBottom?: true): Power {
  const lost = levels === 1 ? 'a level or Hit Die' : 'two levels or Hit Dice';
  return power('Energy drain', `Each hit takes ${lost}, with no save.`, onHit({ kind: 'drain', levels, toBottom }));
}

export function spawn(after: Duration, byDrain?: true): Power {
  const victim = byDrain ? 'whom it drains to death' : 'whom it slays';
  return power('Spawn', `Someone ${victim} rises after ${after} as one of its kind, under its command.`, {
    kind: 'spawns',
    risesIn: after,
    byDrain,
  });
}

export function hostile(description: string): Power {
  return power('Hostile', description, { kind: 'reaction', always: 'ATTACKS' });
}

export function hates(foe: string, against: Filter = { monsterIds: [idFromName(foe)] }): Power {
  return power('Hatred', `A party with any ${foe} in it is attacked at once.`, {
    kind: 'reaction',
    always: 'ATTACKS',
    against,
  });
}

const ALARM: Effect = { kind: 'alarm', rounds: '1d3', percent: 50, delay: '2d6' };

export const SHRIEK: Power = {
  name: 'Shriek',
  description:
    'Light within 60 feet or movement within 30 makes it scream for 1d3 rounds. Each round has an even chance of drawing a wandering monster, which arrives in 2d6 rounds.',
  use: { target: 'SELF', needsVoice: true, effects: [ALARM] },
  traits: [{ kind: 'eachRound', effects: [ALARM] }],
};

export const CONSUMES_FLESH = power(
  'Consumes flesh',
  'It sticks to whoever it hits, eats leather at once and metal in 6 rounds, and turns its victim into slime 1d4 rounds after that. Only fire takes it off, with half of the damage to each.',
  onHit([{ kind: 'corrode', after: { metal: '6 rounds' } }, condition('SLIMED', '1d4+6 rounds')]),
);

export const PUDDING_ACID = power(
  'Acid',
  'What it hits is eaten away in a turn, be it wood or metal. Stone is safe.',
  onHit({ kind: 'corrode', after: { metal: '1 turn', other: '1 turn' } }),
);

export const JELLY_ACID = power(
  'Acid',
  'It dissolves wood, leather and cloth in a round, but not metal or stone.',
  onHit({ kind: 'corrode', sparesMetal: true, after: { other: '1 round' } }),
);

export const DANCING_POISON = power(
  'Dancing poison',
  'Whoever it bites saves against poison or dances for 2d6 turns, attacking at -4 and attacked at +4. Whoever watches saves against spells or joins in for as long. After five turns a dancer drops helpless.',
  onHit(saveOr('death', condition('DANCING', '2d6 turns'))),
);

export function ledMorale(score: number, leader: string): Power {
  return power('Led', `Morale is ${score} while ${leader} is alive and with them.`, {
    kind: 'morale',
    score,
    when: 'LED',
  });
}

export function charge(attack: string): Power {
  return power(
    'Charge',
    `After a run at its foe, its ${attack} does double damage.`,
    modifier({ times: 2, with: attack, when: 'CHARGING' }),
  );
}

export function swallow(when: string, dice: Notation, only: Omit<OnHitTrait, 'kind' | 'effects'>): Power {
  return power(
    'Swallow',
    `${when}, it swallows its victim, who takes ${dice} a round, attacks from inside at -4, and is digested 6 turns after dying.`,
    onHit(condition('SWALLOWED', undefined, { damage: dice }), { with: 'bite', ...only }),
  );
}

export function petrifyingGaze(mirrorPenalty: number, reflectedOn: number, targets?: number): Power {
  const victims = targets === undefined ? 'each foe in melee with it' : 'one foe that looks at it';
  const mirror = mirrorPenalty === 0 ? 'A mirror is safe' : `A mirror is safe, at ${mirrorPenalty} to hit`;
  return power(
    'Petrifying gaze',
    `Every round, ${victims} saves against petrification or becomes stone. A foe who looks away attacks at -4 and is attacked at +2. ${mirror}, and if it sees itself there it must save too.`,
    {
      kind: 'aura',
      range: targets === undefined ? 5 : 60,
      targets,
      effects: [saveOr('paralysis', condition('PETRIFIED'))],
      gaze: { mirrorPenalty, reflectedOn },
    },
  );
}

export function charm(name: string, how: string, penalty?: number, ...nature: Nature[]): Power {
  const save = penalty === undefined ? 'saves against spells' : `saves against spells at ${penalty}`;
  return {
    name,
    description: `${how} ${save} or is charmed, and defends the charmer until it dies.`,
    use: {
      target: 'FOE',
      reach: 60,
      nature: ['MAGIC', ...nature],
      effects: [saveOr('spells', condition('CHARMED'), { modifier: penalty })],
    },
  };
}

// ruling: fixed-reactions
export const HUNGRY = hostile('It knows nothing but hunger, and goes for whatever comes near.');

export const HEEDLESS = power('Heedless', 'It neither parleys nor attacks.', { kind: 'reaction', always: 'UNCERTAIN' });
