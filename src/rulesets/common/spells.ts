/** Short ways to write what a spell does. */
import { condition, cure, ifTarget, referee, saveOr } from '../../rules/model/effects/build';
import type { ConditionKind } from '../../rules/model/effects/condition-kinds';
import type { Duration } from '../../rules/model/effects/duration';
import type { Effect, RefereeEffect } from '../../rules/model/schemas/effect';
import type { Filter } from '../../rules/model/schemas/filter';
import type { Use } from '../../rules/model/schemas/power';

export const TOUCH = 5;

// ruling: living-targets
export const LIVING: Filter = { none: ['UNDEAD', 'CONSTRUCT'] };

/** Changes no figure. The referee gets the note, with the range and duration worked out. */
export function narrated(note: string, more: Partial<Use> = {}, figures?: RefereeEffect['figures']): Use {
  return { target: 'SELF', effects: [referee(note, figures)], ...more };
}

export const HOLD_PORTAL: Use = {
  target: 'SELF',
  reach: 10,
  lasts: '2d6 turns',
  door: 'HOLDS',
  effects: [
    {
      ...referee('The door is held against all but knock or a mighty creature, and holds again if it shuts.'),
      pastLevel: { 'Hit Dice to force it': 3 },
    },
  ],
};

/** As `narrated`, but it stays on a creature, so that its time is kept. */
export function lingering(note: string, lasts: Duration, more: Partial<Use> = {}): Use {
  return { target: 'SELF', lasts, effects: [condition('ENSPELLED'), referee(note)], ...more };
}

export function onSelf(lasts: Duration, ...conditions: ConditionKind[]): Use {
  return { target: 'SELF', lasts, effects: conditions.map((kind) => condition(kind)) };
}

export function onAllies(more: Partial<Use>, ...conditions: ConditionKind[]): Use {
  return { target: 'ALLY', effects: conditions.map((kind) => condition(kind)), ...more };
}

/** A condition that a save against spells avoids. Picking creatures out from afar takes seeing them. */
// ruling: spells-need-sight
export function onFoes(more: Partial<Use>, kind: ConditionKind): Use {
  const isPicked = more.area === undefined && (more.reach ?? TOUCH) > TOUCH;
  return {
    target: 'FOE',
    effects: [saveOr('spells', condition(kind))],
    ...(isPicked && { needsSight: true }),
    ...more,
  };
}

export function charming(more: Partial<Use>): Use {
  return onFoes(
    {
      ...more,
      effects: [saveOr('spells', condition('CHARMED', undefined, { newSaves: true }))],
      note: 'The charmed obey only in a language that they know. They may resist an order against their nature or alignment, and never kill themselves.',
    },
    'CHARMED',
  );
}

export const PHANTASM: Use = {
  target: 'FOE',
  reach: 240,
  area: [20, 20],
  nature: ['SIGHT'],
  effects: [
    saveOr('spells', condition('DELUDED')),
    referee(
      'Run the illusion. It seems to do to those taken in what the real thing would, but the seemingly slain only faint. Saves have a bonus if the caster has never seen the real thing.',
      { 'turns until its victims recover': '1d4' },
    ),
  ],
  note: 'An illusion only deceives the eye. A scene ends at a touch, and a monster (Armor Class 9) at a hit. Seeming stone is paralysis. All of it ends if the caster moves, or loses concentration by a wound or a failed save.',
};

/** ESP, which stays on the caster. `hears` is what comes of turning it on a creature at once. */
export function listening(hears: Effect, note: string): Use {
  // A caster whose own mind is closed can still listen.
  const listens = condition('ENSPELLED', undefined, { irresistible: true });
  return {
    target: 'FOE',
    reach: 60,
    nature: ['MIND_READING'],
    sense: 'MINDS',
    lasts: '12 turns',
    effects: [{ kind: 'self', effects: [listens] }, ifTarget(LIVING, hears, referee('It has no thoughts to hear.'))],
    unaimed: [listens],
    note,
  };
}

export function curing(more: Partial<Use>, ...conditions: ConditionKind[]): Use {
  return { target: 'ALLY', effects: [cure(...conditions)], ...more };
}

/** Light or darkness, cast at the eyes. With no target it makes `globe` at a place. */
export function blinding(opposite: string, globe: string, lasts?: Duration): Use {
  const unaimed = [referee(`${globe} It moves with an object that it is cast on, or else cancels ${opposite}.`)];
  const shines = opposite.endsWith('Darkness') && ({ sense: 'LIGHT' } as const);
  return onFoes({ reach: 120, nature: ['LIGHT'], cancels: [opposite], lasts, unaimed, ...shines }, 'BLINDED');
}

export const DARK_GLOBE = 'A globe 30 feet across is dark to all but infravision.';
export const BLACK_GLOBE = 'A globe 60 feet across is dark, even to infravision, lamps and the Light spell.';

export const SILENCE: Use = onFoes(
  {
    reach: 180,
    lasts: '12 turns',
    note: 'Nobody within 15 feet of the center can speak or cast, though sounds from outside are heard. The silence follows a target that failed its save, and otherwise stays where it was cast.',
  },
  'SILENCED',
);

export const WIZARD_LOCK: Use = {
  target: 'SELF',
  reach: 10,
  door: 'LOCKS',
  effects: [
    {
      ...referee('The door or lock opens only to the caster, knock or a greater user of magic, and then seals again.'),
      pastLevel: { 'level to pass it': 3 },
    },
  ],
};

// ruling: hold-person-count
export function holding(reach: number, lasts: Duration, only: Filter): Use {
  return {
    target: 'FOE',
    reach,
    needsSight: true,
    count: '1d4',
    only,
    lasts,
    effects: [saveOr('spells', condition('HELD'), { alone: -2 })],
  };
}

export const WARDING_CIRCLE = onAllies(
  {
    aroundUser: true,
    reach: 10,
    area: [20, 20],
    lasts: '12 turns',
    note: 'The circle moves with the caster, and covers only those within 10 feet.',
  },
  'PROTECTED_BY_ALIGNMENT',
  'ENCHANTED_BARRED',
);
