/** What a party might sensibly do next. Each file proposes, and the test that `step` applies has the last word. */

import { phaseOf, refusalOf, type CommandPlan, type Game, type Phase } from '../game';
import { planCommand } from '../step';
import type { Choice } from './choice';
import { exploringChoices } from './exploring';
import { battleChoices, encounterChoices } from './fighting';
import { townChoices } from './town';

function isLegal(game: Game, { command }: Choice): boolean {
  // An order has passed the battle's own test, which is the one that its command applies.
  if (command.kind === 'ORDER') return true;
  let plan: CommandPlan | undefined;
  refusalOf(() => (plan = planCommand(game, command)));
  return typeof plan === 'function';
}

const PROPOSERS: Readonly<Record<Phase, (game: Game) => readonly Choice[]>> = {
  TOWN: townChoices,
  EXPLORING: exploringChoices,
  ENCOUNTER: encounterChoices,
  BATTLE: battleChoices,
  ENDED: () => [],
};

/** The prudent one first. Until the game has ended there is always one. */
export function choices(game: Game): Choice[] {
  return PROPOSERS[phaseOf(game)](game).filter((each) => isLegal(game, each));
}
