/** Short ways to write what a spell does. */
import { condition, cure, referee, saveOr } from '../../rules/model/effects/build';
import type { ConditionKind } from '../../rules/model/effects/condition-kinds';
import type { Duration } from '../../rules/model/effects/duration';
import type { RefereeEffect } from '../../rules/model/schemas/effect';
import type { Filter } from '../../rules/model/schemas/filter';
import type { Use } from '../../rules/model/schemas/power';

export const TOUCH = 5;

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
      ...referee('The door is held against all but knock or a mighty creature.'),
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
    { ...more, effects: [saveOr('spells', condition('CHARMED', undefined, { newSaves: true }))] },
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
};

export function curing(more: Partial<Use>, ...conditions: ConditionKind[]): Use {
  return { target: 'ALLY', effects: [cure(...conditions)], ...more };
}

/** Light or darkness, cast at the eyes. With no target it only lights or darkens a place. */
export function blinding(opposite: string, lasts?: Duration): Use {
  return onFoes({ reach: 120, nature: ['LIGHT'], cancels: [opposite], lasts }, 'BLINDED');
}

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
