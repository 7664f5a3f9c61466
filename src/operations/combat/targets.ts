/** What spells, items and powers have in common as operations: their targets, and what became of each. */
import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { counted, listed } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import type { UseResult } from '../../rules/combat/effects/use';
import type { CombatEvent } from '../../rules/combat/events';
import { roundsText } from '../../rules/model/effects/duration';
import { eventLines, eventsBlock } from '../common/event';
import { objectType, type Frozen, type Parsed } from '../define';
import { ACTION_FIELDS, standingBlock } from './action';
import { distanceField, surroundingsField } from './attack-input';
import { COMBATANT_SHAPE, type CombatantView } from './combatant';
import { CombatantInput } from './combatant-input';
import type { SentRoster } from './sent-roster';

/** A summary names what happened to this many targets, and counts them beyond that. */
const MOST_TOLD = 3;

export const TARGET_INPUT = {
  targets: z
    .array(CombatantInput)
    .max(LIMITS.combatants)
    .default([])
    .describe('Those aimed at, or in the area. A helpful use with none works on the user.'),
  distance: distanceField.describe('Feet to the targets, to check the range.'),
  surroundings: surroundingsField,
};

const TargetType = objectType('Target', 'What became of one target.', {
  ...COMBATANT_SHAPE,
  affected: z.boolean().describe('False when it was of the wrong kind, or beyond the number or Hit Dice reached.'),
  saved: z.boolean().nullable().describe('Whether it made its save; null when it had none to make.'),
  damage: z.int().describe('The damage that it took.'),
  healing: z.int().describe('The hit points that it regained.'),
});

export const OUTCOME_FIELDS = {
  durationRounds: z
    .int()
    .nullable()
    .describe('How long it lasts, at 60 rounds to the turn. Null when it has no set time.'),
  targets: z.array(TargetType).describe('Each target afterward, in the order given.'),
  ...ACTION_FIELDS,
};
type OutcomeView = Frozen<Parsed<typeof OUTCOME_FIELDS>>;

export function outcomeView(
  roster: SentRoster,
  named: readonly Creature[],
  { rounds, reached }: UseResult,
): OutcomeView {
  const byTarget = new Map<string | undefined, CombatEvent[]>();
  for (const event of roster.fight.events ?? [])
    byTarget.set(event.target, [...(byTarget.get(event.target) ?? []), event]);
  const affected = new Set(reached);
  const targets = [...new Set([...named, ...reached])].map((target) => {
    const events = byTarget.get(target.key) ?? [];
    const total = (kind: CombatEvent['kind']): number =>
      sumBy(events, (event) => (event.kind === kind ? (event.amount ?? 0) : 0));
    return {
      ...roster.view(target),
      affected: affected.has(target),
      saved: events.find((event) => event.kind === 'SAVE')?.success ?? null,
      damage: total('DAMAGE'),
      healing: total('HEAL'),
    };
  });
  return { durationRounds: rounds ?? null, targets, ...roster.aftermath() };
}

export function outcomeSummary({ targets, events }: OutcomeView, view: View): string {
  const [opening = '', ...rest] = eventLines(
    events.filter(({ kind }) => kind !== 'SAVE' || targets.length === 1),
    view,
  );
  if (targets.length <= MOST_TOLD) return [opening, ...rest].join(' ');
  const countOf = (text: string, counts: (target: OutcomeView['targets'][number]) => boolean): string[] => {
    const count = targets.filter(counts).length;
    return count === 0 ? [] : [`${count} ${text}`];
  };
  const damage = sumBy(targets, (target) => target.damage);
  const parts = [
    ...countOf('reached', (target) => target.affected),
    ...countOf('saved', (target) => target.saved === true),
    ...countOf('slain', (target) => target.dead && target.affected),
    ...countOf('dying', (target) => target.dying && target.affected),
    ...(damage === 0 ? [] : [`${damage} damage in all`]),
  ];
  return `${opening} Of ${counted(targets.length, 'target')}: ${parts.length === 0 ? 'none affected' : listed(parts)}.`;
}

export function outcomeCard(title: string, user: CombatantView, outcome: OutcomeView, view: View): Card {
  const { durationRounds, events, targets } = outcome;
  return {
    title,
    subtitle: durationRounds === null || view === 'PLAYER' ? undefined : `Lasts ${roundsText(durationRounds)}`,
    blocks: [eventsBlock(events, view), standingBlock([user, ...targets], view)],
  };
}
