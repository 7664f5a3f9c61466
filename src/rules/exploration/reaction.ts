import { badInput } from '../../core/errors';
import { bandFor, type Labels } from '../../dice/dice';
import { abilityBand } from '../characters/statistics';
import type { Creature } from '../combat/creature';
import { fits } from '../combat/effects/match';
import { can, traitsOf } from '../combat/status';
import { inSecret, type RulesContext } from '../model/context';
import type { ReactionBand, ReactionChart, ReactionOutcome } from '../model/edition/exploration';

export const REACTION_LABELS = {
  reaction: '2d6 on the reaction chart',
  price: 'The price of what an NPC party knows, or wants to know',
} as const satisfies Labels;

export const REACTION_DICE = '2d6';
export const MOST_REACTION_ROLLS = 3;

/** Each finishes "They ...". */
export const REACTION_WORDS: Readonly<Record<ReactionOutcome, string>> = {
  ATTACKS: 'attack',
  HOSTILE: 'threaten, and may attack',
  UNCERTAIN: 'hold back and watch',
  INTERESTED: 'mean no harm, and will hear an offer',
  FRIENDLY: 'are friendly',
  LEAVES: 'lose interest and leave',
  DEPARTS_IN_ANGER: 'go off in anger',
  NEGOTIATES: 'are ready to bargain',
  TRADES_INFORMATION: 'offer to buy or sell news of the place',
};

export interface Reaction {
  readonly outcome: ReactionOutcome;
  /** False while the chart calls for another roll. */
  readonly settled: boolean;
  /** Each round's modified roll, and what it gave. */
  readonly totals: readonly number[];
  readonly outcomes: readonly ReactionOutcome[];
  readonly price: number | null;
  /** Their nature settled it, with no roll. */
  readonly fixed: boolean;
  /** Why it is fixed, or what would fix it in a party whose members are not known. */
  readonly note: string | null;
}

interface ReactionRequest {
  /** NPCs have a chart of their own. */
  readonly npcParty: boolean;
  /** One of the monsters that are met, if that is known. */
  readonly monster?: Creature | undefined;
  /** Those whom they see. */
  readonly party?: readonly Creature[] | undefined;
  /** Of whoever speaks for the party. */
  readonly charisma?: number | undefined;
  readonly modifier: number;
  /** The totals of the rounds before. */
  readonly earlier: readonly number[];
  /** The most rolls to make now. */
  readonly rounds: number;
}

/** The best of those who can speak. */
export function speakerCharisma(party: readonly Creature[]): number | undefined {
  const scores = party
    .filter((each) => can(each, 'ACT'))
    .flatMap(({ character }) => character?.abilities.charisma ?? []);
  return scores.length === 0 ? undefined : Math.max(...scores);
}

function bandIn(chart: ReactionChart, total: number, index: number): ReactionBand {
  return bandFor(index === MOST_REACTION_ROLLS - 1 ? (chart.last ?? chart.bands) : chart.bands, total);
}

// rulings: reaction-rerolls, reaction-charisma
function rollOnChart(context: RulesContext, request: ReactionRequest): Omit<Reaction, 'fixed' | 'note'> {
  const { ruleset, dice } = inSecret(context);
  const { npcParty, charisma } = request;
  const chart = npcParty ? ruleset.exploration.npcReactions : ruleset.exploration.monsterReactions;
  const modifier = request.modifier + (charisma === undefined ? 0 : abilityBand(ruleset, charisma).reaction);
  const totals = [...request.earlier];
  const bands = totals.map((total, index) => bandIn(chart, total, index));
  const over = bands.findIndex(({ again }) => again === undefined);
  if (over !== -1) {
    throw badInput(
      `A total of ${totals[over]} settled this reaction. Leave "earlier" out to start anew.`,
      `earlier.${over}`,
    );
  }
  let band: ReactionBand;
  do {
    const rolled = dice.stream(`reaction-${totals.length + 1}`).roll('reaction', REACTION_DICE);
    const total = rolled + modifier + (bands.at(-1)?.again ?? 0);
    band = bandIn(chart, total, totals.length);
    totals.push(total);
    bands.push(band);
  } while (band.again !== undefined && totals.length < request.earlier.length + request.rounds);
  return {
    outcome: band.outcome,
    settled: band.again === undefined,
    totals,
    outcomes: bands.map(({ outcome }) => outcome),
    price: band.price === undefined ? null : dice.stream('price').roll('price', band.price),
  };
}

function describe(monster: Creature | undefined, power: string | undefined): string | null {
  return monster?.profile.powers.find(({ name }) => name === power)?.description ?? null;
}

// ruling: fixed-reactions
export function rollReaction(context: RulesContext, request: ReactionRequest): Reaction {
  const { monster, party = [] } = request;
  const habits = monster === undefined ? [] : traitsOf(monster).reaction;
  const habit = habits.find(
    ({ against }) => against === undefined || party.some((each) => fits(against, each, monster)),
  );
  if (habit === undefined) {
    const note = party.length === 0 ? describe(monster, habits[0]?.source) : null;
    return { ...rollOnChart(context, request), fixed: false, note };
  }
  const note = describe(monster, habit.source);
  return { outcome: habit.always, settled: true, totals: [], outcomes: [], price: null, fixed: true, note };
}
