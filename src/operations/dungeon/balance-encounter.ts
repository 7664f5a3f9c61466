import { z } from 'zod';
import { findMonsterSizes } from '../../catalog/find';
import { at, badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, listed, spoken } from '../../core/words';
import type { Block } from '../../formats/card';
import { clipped, percentText } from '../../formats/plain';
import { forecastNotes } from '../../rules/battle/forecast-notes';
import { MOST_MONSTERS, RISK_LIMITS, RISKS, setbacks } from '../../rules/battle/risk';
import { estimate } from '../../rules/battle/simulate';
import { combatantCount } from '../../rules/combat/combatant-request';
import { balance, type Matchup } from '../../rules/dungeon/balance';
import { pluralOf } from '../../rules/monsters/kind';
import { EXAMPLE_PARTY } from '../battle/examples';
import { combatantsField, OPENING_FIELDS, trialCost, unitRequests } from '../battle/sides';
import { assumedTactics, formationField, TacticsType } from '../battle/tactics';
import { heftOf } from '../combat/heft';
import { nameField } from '../common/basics';
import { defineSimulation, enumType, objectType, type Parsed } from '../define';

const RiskType = enumType(
  'Risk',
  `The greatest chance that the party loses a member or fails to win, and that all die: ${RISKS.map(
    (risk) => `${risk} ${percentText(RISK_LIMITS[risk].setback)} and ${percentText(RISK_LIMITS[risk].wipeOut)}`,
  ).join(', ')}.`,
  RISKS,
);

const BALANCE_FIELDS = {
  party: combatantsField
    .min(1)
    .describe(`The party, of up to ${LIMITS.partySize}: characters, or classes with levels.`),
  tactics: TacticsType.default('STANDARD').describe('For those of the party who have none of their own.'),
  formation: formationField,
  risk: RiskType.default('MODERATE').describe('How much danger is wanted.'),
  monster: nameField('Find how many of just this monster fit.').optional(),
  dungeonLevel: z
    .int()
    .min(1)
    .max(LIMITS.dungeonLevel)
    .optional()
    .describe('Whose wandering table to pick from. Left out, the party’s average level.'),
  limit: z.int().min(1).max(20).default(5).describe('How many suggestions to look for.'),
  trials: z.int().min(50).max(10_000).default(200).describe('Fights behind each suggestion’s figures.'),
  ...OPENING_FIELDS,
};

const suggestionShape = {
  monsterId: z.string().describe('The monster.'),
  name: z.string().describe('Its name, in the plural for more than one.'),
  count: z.int().describe(`The most that fit, up to ${MOST_MONSTERS}. For one that is too dangerous, 1.`),
  risk: z.number().describe('The measured chance that the party loses a member or fails to win.'),
  low: z.number().describe('The lower end of the 95% Wilson interval for `risk`.'),
  high: z.number().describe('The upper end.'),
  trials: z.int().describe('The fights behind these figures.'),
  winChance: z.number().describe('The chance that the party holds the field.'),
  anyDeathChance: z.number().describe('The chance that at least one of the party dies.'),
  allDeathChance: z.number().describe('The chance that all of them die.'),
  expectedXp: z.number().describe('The XP that the party earns, on average.'),
};
type SuggestionView = Parsed<typeof suggestionShape>;
const SuggestionType = objectType(
  'EncounterSuggestion',
  'So many of one monster, and the risk that was measured.',
  suggestionShape,
);

function suggestionOf({ monster, count, totals }: Matchup): SuggestionView {
  const { trials, sides } = totals;
  const { wins = 0, anyLost = 0, allLost = 0, xp = 0 } = sides[0] ?? {};
  const { chance: risk, low, high } = estimate(setbacks(totals), trials);
  return {
    monsterId: monster.id,
    name: count === 1 ? monster.name : pluralOf(monster),
    count,
    risk,
    low,
    high,
    trials,
    winChance: wins / trials,
    anyDeathChance: anyLost / trials,
    allDeathChance: allLost / trials,
    expectedXp: xp / trials,
  };
}

function line({ count, name }: SuggestionView): string {
  return `${count} ${name}`;
}

function riskTable(suggestions: readonly SuggestionView[]): Block {
  return {
    columns: ['Encounter', 'Risk', '95% interval', 'All die', 'XP'],
    rows: suggestions.map((each) => [
      line(each),
      percentText(each.risk),
      `${percentText(each.low)} to ${percentText(each.high)}`,
      percentText(each.allDeathChance),
      grouped(Math.round(each.expectedXp)),
    ]),
  };
}

export const balanceEncounter = defineSimulation({
  name: 'balanceEncounter',
  route: '/v1/encounters/balance',
  topic: 'Odds',
  description:
    'Find how many of which monsters a party can take on at a chosen risk. Each figure is measured by simulation, on the tactics that you name.',
  input: BALANCE_FIELDS,
  example: { party: EXAMPLE_PARTY, risk: 'MODERATE', monster: 'orc', seed: 'ambush' },
  result: objectType('BalancedEncounter', 'Encounters that suit a party.', {
    risk: RiskType.describe('The level asked for.'),
    tactics: TacticsType.describe('What was assumed for the party. The monsters go by STANDARD.'),
    assumes: z.string().describe('The party’s tactics in words, with any exceptions.'),
    riskLimit: z.number().describe('The greatest chance, at that level, of losing a member or failing to win.'),
    allDeathLimit: z.number().describe('The greatest chance that all die. For a party of one, `riskLimit`.'),
    dungeonLevel: z.int().nullable().describe('The level whose table was used; null for a named monster.'),
    suggestions: z.array(SuggestionType).describe('Those that fit. Send one to a battle as `monster` and `count`.'),
    tooDangerous: z.array(SuggestionType).describe('Those that were tried, of which even one is over a limit.'),
    notes: z.array(z.string()).describe('What the figures leave out.'),
  }),
  // A search runs about three times its trials, against about as many monsters as there are in the party, twice over.
  cost: ({ party, trials, limit, monster }, { ruleset }) =>
    Math.max(heftOf(ruleset, party), monster === undefined ? 1 : heftOf(ruleset, [{ monster }])) *
    ((monster === undefined ? limit + 1 : 1) * 3 * trials + 500) *
    trialCost(Math.min(3 * combatantCount(party), combatantCount(party) + MOST_MONSTERS)),
  run({ party, monster: name, ...input }, context) {
    const { ruleset } = context;
    if (name !== undefined && input.dungeonLevel !== undefined)
      throw badInput('Send "monster" or "dungeonLevel", not both.', 'dungeonLevel');
    if (combatantCount(party) > LIMITS.partySize)
      throw limitExceeded(`A party has at most ${LIMITS.partySize} members.`, 'party');
    const { battle, limits, dungeonLevel, suggestions, tooDangerous } = balance(context, context.trialDice, {
      ...input,
      party: unitRequests(ruleset, party, 'party'),
      monsters: name === undefined ? undefined : at('monster', () => findMonsterSizes(ruleset, name)),
    });
    const foes = suggestions.flatMap(({ totals }) => totals.combatants.at(-1)?.participant ?? []);
    return {
      risk: input.risk,
      tactics: input.tactics,
      assumes: assumedTactics(battle),
      riskLimit: limits.setback,
      allDeathLimit: limits.wipeOut,
      dungeonLevel,
      suggestions: suggestions.map(suggestionOf),
      tooDangerous: tooDangerous.map(suggestionOf),
      notes: forecastNotes({ ...battle, creatures: [...battle.creatures, ...foes] }),
    };
  },
  summary({ risk, assumes, suggestions, tooDangerous }) {
    const [mildest] = tooDangerous.toSorted((one, other) => one.risk - other.risk);
    if (suggestions.length > 0 || mildest === undefined)
      return clipped(`At ${spoken(risk)} risk: ${listed(suggestions.map(line), 'or')}. This assumes ${assumes}.`, 400);
    const danger = `is a risk of ${percentText(mildest.risk)}, and kills everyone in ${percentText(mildest.allDeathChance)}`;
    return clipped(
      `Nothing fits at ${spoken(risk)} risk: even ${line(mildest)} ${danger}. This assumes ${assumes}.`,
      400,
    );
  },
  card: ({ risk, assumes, riskLimit, allDeathLimit, dungeonLevel, suggestions, tooDangerous, notes }) => ({
    title: `Encounters at ${spoken(risk)} risk${dungeonLevel === null ? '' : `, dungeon level ${dungeonLevel}`}`,
    subtitle: `On ${assumes}, a death or a defeat in at most ${percentText(riskLimit)} of fights, and the death of all in at most ${percentText(allDeathLimit)}`,
    blocks: [
      riskTable(suggestions),
      { heading: 'Too dangerous even alone', ...riskTable(tooDangerous) },
      { items: notes },
    ],
  }),
});
