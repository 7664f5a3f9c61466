import { z } from 'zod';
import type { Block, View } from '../../formats/card';
import { EVENT_KINDS, type CombatEvent } from '../../rules/combat/events';
import type { Save } from '../../rules/model/basics';
import { conditionText, shownConditions, type Condition } from '../../rules/model/effects/condition';
import { CONDITION_KINDS } from '../../rules/model/effects/condition-kinds';
import { CONDITIONS } from '../../rules/model/effects/conditions';
import { NATURES, SURROUNDINGS, TAGS } from '../../rules/model/effects/terms';
import { enumType, objectType, type Frozen } from '../define';

export const ConditionKindType = enumType(
  'ConditionKind',
  'Something that ails or aids a creature for a time. The `conditions` table says what each one does.',
  CONDITION_KINDS.filter((kind) => CONDITIONS[kind].hidden !== true),
);

export const TagType = enumType('CreatureTag', 'A kind of creature that some rule singles out.', TAGS);
export const NatureType = enumType('Nature', 'What an attack is made of, for immunities and resistances.', NATURES);
export const SurroundingType = enumType(
  'Surrounding',
  'Something about a place that some monsters care about.',
  SURROUNDINGS,
);

export const SAVE_CATEGORIES = {
  DEATH: 'death',
  POISON: 'death',
  WANDS: 'wands',
  PARALYSIS: 'paralysis',
  STONE: 'paralysis',
  BREATH: 'breath',
  SPELLS: 'spells',
} as const satisfies Record<string, Save>;

export const SaveType = enumType(
  'SaveCategory',
  'A kind of saving throw. POISON shares its figure with DEATH, and STONE with PARALYSIS.',
  Object.keys(SAVE_CATEGORIES) as (keyof typeof SAVE_CATEGORIES)[],
);

export const ConditionType = objectType('Condition', 'A condition that a creature is in.', {
  kind: ConditionKindType.describe('Which one.'),
  rounds: z.int().nullable().describe('Rounds left, at 60 to the turn. Null when it lasts until something ends it.'),
  cause: z.string().nullable().describe('The spell, power or attack behind it.'),
  amount: z.int().nullable().describe('What it counts, such as mirror images.'),
  text: z.string().describe('In words.'),
});

export function conditionViews(conditions: readonly Condition[]): z.output<typeof ConditionType>[] {
  return shownConditions(conditions).map((condition) => {
    const { kind, rounds = null, cause = null, amount = null } = condition;
    return { kind, rounds, cause, amount, text: conditionText(condition) };
  });
}

const FigureType = objectType('RolledFigure', 'A figure that was rolled for the referee to apply.', {
  name: z.string().describe('What it measures.'),
  value: z.number().describe('What was rolled.'),
});

export const EventType = objectType('CombatEvent', 'One thing that happened in a fight.', {
  kind: enumType('CombatEventKind', 'What sort of thing happened.', EVENT_KINDS).describe('What sort of thing.'),
  text: z.string().describe('One readable line.'),
  actor: z.string().nullable().describe('The key of whoever did it.'),
  target: z.string().nullable().describe('The key of whoever it happened to.'),
  amount: z.int().nullable().describe('Hit points, levels, or the total of a roll.'),
  success: z.boolean().nullable().describe('Whether the attack hit, or the save or check was made.'),
  condition: ConditionKindType.nullable().describe('The condition that began or ended.'),
  figures: z.array(FigureType).describe('Rolled for the referee.'),
  secret: z.boolean().describe('Whether it is for the referee’s eyes only.'),
});
export type EventView = Frozen<z.output<typeof EventType>>;

export function eventView<Kind>(
  event: Omit<CombatEvent, 'kind'> & { readonly kind: Kind },
): Omit<EventView, 'kind'> & { readonly kind: Kind } {
  const { kind, text, actor = null, target = null, amount = null, success = null, condition = null } = event;
  return {
    kind,
    text,
    actor,
    target,
    amount,
    success,
    condition,
    figures: event.figures ?? [],
    secret: event.secret ?? false,
  };
}

export function eventLines(events: readonly EventView[], view: View): string[] {
  return events.filter((event) => view === 'REFEREE' || !event.secret).map((event) => event.text);
}

export function eventsBlock(events: readonly EventView[], view: View, heading?: string): Block {
  return { heading, items: eventLines(events, view) };
}
