import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import type { View } from '../../formats/card';
import { COMBATANT_LABELS } from '../../rules/combat/enlist';
import { passTrap, rollTrap, TRAP_LABELS } from '../../rules/exploration/traps';
import { ACTION_FIELDS, actionCost, standingBlock } from '../combat/action';
import { CombatantType } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import { eventLines, eventsBlock } from '../common/event';
import { defineAction, objectType, type Parsed } from '../define';
import { TrapType, trapView } from '../dungeon/room';
import { trapFields, trapFrom } from './trap-input';

const MOST_EVENTS_TOLD = 6;

const resultShape = {
  trap: TrapType.describe('The trap.'),
  sprung: z.boolean().describe('False when everyone got past, as they may under BX.'),
  targets: z.array(CombatantType).describe('Each target afterward, in the order given.'),
  ...ACTION_FIELDS,
};

function opening({ trap, sprung }: Parsed<typeof resultShape>, view: View): string {
  if (sprung) return view === 'PLAYER' ? 'A trap goes off!' : `The trap goes off: ${trap.name}.`;
  return view === 'PLAYER' ? 'Nothing happens.' : `Nobody sets the trap off: ${trap.name}.`;
}

export const triggerTrap = defineAction({
  name: 'triggerTrap',
  route: '/v1/traps/trigger',
  topic: 'Exploration',
  description:
    'Set off a trap, with its saves, damage and conditions. It strikes whoever springs it, or every target if it fills an area. With no trap named, one is rolled.',
  input: {
    ...trapFields,
    targets: z.array(CombatantInput).min(1).max(LIMITS.combatants).describe('Those who pass, in marching order.'),
    sprung: z
      .boolean()
      .default(false)
      .describe('The first target springs it for certain. Under BX each has 2 chances in 6.'),
  },
  example: { trap: 'blade', targets: [{ class: 'FIGHTER', hitPoints: 8 }], seed: 'crypt' },
  labels: { ...COMBATANT_LABELS, ...TRAP_LABELS, trap: 'Which trap, when none is named' },
  cost: ({ targets }) => actionCost(targets),
  result: objectType('TriggeredTrap', 'What a trap did.', resultShape),
  run(input, context) {
    const trap = trapFrom(context.ruleset, input) ?? rollTrap(context);
    const roster = new SentRoster(context);
    const targets = roster.targets(input.targets);
    const sprung = passTrap(roster.fight, trap, targets, input.sprung);
    return {
      trap: trapView(trap),
      sprung,
      targets: targets.map((target) => roster.view(target)),
      ...roster.aftermath(),
    };
  },
  summary(result, view) {
    const lines = eventLines(result.events, view);
    return [
      opening(result, view),
      ...lines.slice(0, MOST_EVENTS_TOLD),
      ...(lines.length > MOST_EVENTS_TOLD ? ['…'] : []),
    ].join(' ');
  },
  card: (result, view) => ({
    title: opening(result, view),
    ...(view === 'REFEREE' && { subtitle: result.trap.description }),
    blocks: [eventsBlock(result.events, view), standingBlock(result.targets, view)],
  }),
});
