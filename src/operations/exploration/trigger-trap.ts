import { z } from 'zod';
import { ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { View } from '../../formats/card';
import { inFight } from '../../rules/combat/status';
import { firstToSpring, springTrap, TRAP_LABELS } from '../../rules/exploration/traps';
import { Roster, standingBlock, STEP_FIELDS, stepCost } from '../combat/action';
import { COMBATANT_LABELS, CombatantType } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { stageTargets } from '../combat/targets';
import { eventLines, eventsBlock } from '../common/event';
import { defineAction, objectType, type Parsed } from '../define';
import { TrapType, trapView } from '../dungeon/room';
import { trapFields, trapFrom } from './trap-input';

const MOST_EVENTS_TOLD = 6;

const resultShape = {
  trap: TrapType.describe('The trap.'),
  sprung: z.boolean().describe('False when everyone got past, as they may under BX.'),
  targets: z.array(CombatantType).describe('Each target afterward, in the order given.'),
  ...STEP_FIELDS,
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
  cost: ({ targets }) => stepCost(targets),
  result: objectType('TriggeredTrap', 'What a trap did.', resultShape),
  run(input, context) {
    const { ruleset, dice } = context;
    const trap = trapFrom(ruleset, input) ?? dice.secretly().stream('trap').pick('trap', ruleset.dungeon.traps);
    const stage = new Roster(context);
    const targets = stageTargets(stage, input.targets);
    const passing = targets.filter(inFight);
    if (passing.length === 0)
      throw ruleViolation('None of the targets is alive and present. Send one who is.', 'targets');
    const victim = input.sprung ? passing[0] : firstToSpring(stage.fight, passing);
    if (victim !== undefined) springTrap(stage.fight, trap, victim);
    return {
      trap: trapView(trap),
      sprung: victim !== undefined,
      targets: targets.map((target) => stage.view(target)),
      ...stage.close(),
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
