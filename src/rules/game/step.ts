/** One command, from its test of legality to all that follows from it. */

import { ruleViolation, TenfootError } from '../../core/errors';
import { listed } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { ROUND_LABELS } from '../battle/round';
import { OPENING_LABELS } from '../battle/start';
import { EXPERIENCE_LABELS } from '../campaign/experience';
import { HIRING_LABELS } from '../campaign/retainers';
import { SALE_LABELS } from '../campaign/trade';
import { COMBATANT_LABELS } from '../combat/enlist';
import { CHECK_LABELS } from '../exploration/checks';
import { DOOR_LABELS } from '../exploration/doors';
import { PURSUIT_LABELS } from '../exploration/pursuit';
import { TURN_LABELS } from '../exploration/turn';
import { DUNGEON_LABELS } from '../maps/dungeon';
import { LATEST_ROUND } from '../maps/state';
import { onStream, type RulesContext } from '../model/context';
import { carryOn } from './carry-on';
import { planFlight } from './chase';
import { checkGameParts, checkGameWhole } from './check';
import type { Command, CommandKind, CommandOf } from './command';
import { isDivisionDue, planDivide } from './divide';
import { planBreak, planForce, planListen, planPick, planShut, planSpike } from './doors';
import { openGame, phaseOf, PHASES, type CommandPlan, type Game, type Phase } from './game';
import { planGo, planLeave } from './go';
import { planIdentify } from './identify';
import { planDouse, planLight } from './light';
import { planDrop, planEquip, planGive, planTake } from './loot';
import { planCast, planUse } from './magic';
import { planBuy, planSell } from './market';
import { planFight, planOrder, planRetreat, planRound, planSparing } from './orders';
import { planAttackThem, planBribe, planPass, planTalk } from './parley';
import { planMarch } from './party';
import { planDismiss, planHire, planReplace } from './recruits';
import { planAct, planReferee } from './referee';
import { planPrepare, planRest, planSleep } from './rest';
import { planSearch } from './search';
import { planNewDungeon } from './start';
import type { GameState } from './state';
import { planTemple } from './temple';
import { planDisarm, planTry } from './traps';

export const GAME_LABELS = {
  ...DUNGEON_LABELS,
  ...HIRING_LABELS,
  ...SALE_LABELS,
  ...EXPERIENCE_LABELS,
  ...COMBATANT_LABELS,
  ...PURSUIT_LABELS,
  ...CHECK_LABELS,
  ...DOOR_LABELS,
  ...TURN_LABELS,
  ...OPENING_LABELS,
  ...ROUND_LABELS,
  reaction: '2d6 on a reaction chart, for a chase under BX, and for the answer to an offer of service',
  direction: 'd2 for wanderers in a passage: on a 2 they come from behind',
  weeks: 'How long a magic-user takes to name an item',
} as const satisfies Labels;

interface CommandRule<Kind extends CommandKind> {
  readonly phases: readonly Phase[];
  plan(game: Game, command: CommandOf<Kind>): CommandPlan;
}

const TOWN: readonly Phase[] = ['TOWN'];
const EXPLORING: readonly Phase[] = ['EXPLORING'];
const AT_EASE: readonly Phase[] = ['TOWN', 'EXPLORING'];
const SHORT_OF_BATTLE: readonly Phase[] = [...AT_EASE, 'ENCOUNTER'];
const UNDERGROUND: readonly Phase[] = ['EXPLORING', 'ENCOUNTER'];
const ENCOUNTER: readonly Phase[] = ['ENCOUNTER'];
const BATTLE: readonly Phase[] = ['BATTLE'];

const RULES: { readonly [Kind in CommandKind]: CommandRule<Kind> } = {
  GO: { phases: AT_EASE, plan: planGo },
  LEAVE: { phases: EXPLORING, plan: planLeave },
  MARCH: { phases: AT_EASE, plan: planMarch },
  LISTEN: { phases: EXPLORING, plan: planListen },
  FORCE: { phases: EXPLORING, plan: planForce },
  PICK: { phases: EXPLORING, plan: planPick },
  BREAK: { phases: EXPLORING, plan: planBreak },
  SPIKE: { phases: EXPLORING, plan: planSpike },
  SHUT: { phases: EXPLORING, plan: planShut },
  SEARCH: { phases: EXPLORING, plan: planSearch },
  DISARM: { phases: EXPLORING, plan: planDisarm },
  TRY: { phases: EXPLORING, plan: planTry },
  TAKE: { phases: AT_EASE, plan: planTake },
  DROP: { phases: SHORT_OF_BATTLE, plan: planDrop },
  GIVE: { phases: AT_EASE, plan: planGive },
  EQUIP: { phases: AT_EASE, plan: planEquip },
  CAST: { phases: SHORT_OF_BATTLE, plan: planCast },
  USE: { phases: SHORT_OF_BATTLE, plan: planUse },
  IDENTIFY: { phases: AT_EASE, plan: planIdentify },
  LIGHT: { phases: UNDERGROUND, plan: planLight },
  DOUSE: { phases: EXPLORING, plan: planDouse },
  REST: { phases: AT_EASE, plan: planRest },
  SLEEP: { phases: AT_EASE, plan: planSleep },
  TALK: { phases: UNDERGROUND, plan: planTalk },
  BRIBE: { phases: ENCOUNTER, plan: planBribe },
  PASS: { phases: [...UNDERGROUND, 'BATTLE'], plan: (game) => (game.battle ? planSparing : planPass)(game) },
  ATTACK: { phases: UNDERGROUND, plan: planAttackThem },
  FLEE: {
    phases: ['ENCOUNTER', 'BATTLE'],
    plan: (game, command) => (game.battle ? planRetreat : planFlight)(game, command),
  },
  ORDER: { phases: BATTLE, plan: planOrder },
  ROUND: { phases: BATTLE, plan: planRound },
  FIGHT: { phases: ['ENCOUNTER', 'BATTLE'], plan: planFight },
  DIVIDE: { phases: TOWN, plan: planDivide },
  BUY: { phases: TOWN, plan: planBuy },
  SELL: { phases: TOWN, plan: planSell },
  HIRE: { phases: TOWN, plan: planHire },
  DISMISS: { phases: TOWN, plan: planDismiss },
  REPLACE: { phases: TOWN, plan: planReplace },
  TEMPLE: { phases: TOWN, plan: planTemple },
  PREPARE: { phases: TOWN, plan: planPrepare },
  NEW_DUNGEON: { phases: TOWN, plan: planNewDungeon },
  ACT: { phases: [...AT_EASE, 'ENCOUNTER', 'BATTLE'], plan: planAct },
  REFEREE: { phases: PHASES, plan: planReferee },
};

/** Given beside whatever the other players are choosing. */
const ASIDES: readonly CommandKind[] = ['ORDER', 'ACT', 'REFEREE'];
const BEFORE_DIVIDING: readonly CommandKind[] = ['DIVIDE', 'ACT', 'REFEREE'];

const PHASE_WORDS: Readonly<Record<Phase, string>> = {
  TOWN: 'in town',
  EXPLORING: 'while exploring',
  ENCOUNTER: 'in an encounter',
  BATTLE: 'in a battle',
  ENDED: 'once the game has ended',
};

export function whyNotNow(phase: Phase, kind: CommandKind): string | undefined {
  const { phases } = RULES[kind];
  if (phases.includes(phase)) return undefined;
  const wayOut =
    phase === 'ENDED' ? 'Start another, or have the REFEREE set "ended" to false.' : 'Send one of the "choices".';
  return `${kind} cannot be done ${PHASE_WORDS[phase]}, only ${listed(
    phases.map((each) => PHASE_WORDS[each]),
    'or',
  )}. ${wayOut}`;
}

/** A name that this game has nothing for makes a command illegal, whatever the shared rules call that. */
export function asViolation<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'BAD_INPUT') throw error;
    throw new TenfootError('RULE_VIOLATION', error.message, error.errors, error.suggestions);
  }
}

function planOfKind<Kind extends CommandKind>(game: Game, kind: Kind, command: CommandOf<Kind>): CommandPlan {
  return RULES[kind].plan(game, command);
}

/** The one test of legality, which `step` and `choices` share. */
export function planCommand(game: Game, command: Command): CommandPlan {
  const { kind } = command;
  const untimely = whyNotNow(phaseOf(game), kind);
  if (untimely !== undefined) return untimely;
  if (!BEFORE_DIVIDING.includes(kind) && isDivisionDue(game))
    return 'The treasure has yet to be shared out. DIVIDE it first.';
  return asViolation(() => planOfKind(game, kind, command));
}

/** Checks a state and opens a copy of it. Each step has its own stream, so one seed serves a whole game. */
export function resumeGame(context: RulesContext, state: GameState): Game {
  checkGameParts(context.ruleset, state);
  const game = openGame(onStream(context, `step-${state.steps + 1}`), state);
  checkGameWhole(game);
  return game;
}

/** For a game that has just been resumed. The state that it came from is left as it was. */
export function step(game: Game, command: Command): void {
  const { state } = game;
  const from = state.position;
  const plan = planCommand(game, command);
  if (typeof plan === 'string') throw ruleViolation(plan);
  state.steps = Math.min(LATEST_ROUND, state.steps + 1);
  if (!ASIDES.includes(command.kind)) state.moves = Math.min(LATEST_ROUND, (state.moves ?? 0) + 1);
  plan();
  carryOn(game, from);
}
