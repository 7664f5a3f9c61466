import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { capitalized, counted, grouped } from '../../core/words';
import type { Block } from '../../formats/card';
import { clipped, percentText } from '../../formats/plain';
import { tacticsOf, type Battle } from '../../rules/battle/battle';
import type { Deployment } from '../../rules/battle/deploy';
import { forecastNotes } from '../../rules/battle/forecast-notes';
import { estimate, type SideTotals, type TrialTotals } from '../../rules/battle/simulate';
import { simulate } from '../../rules/battle/trials';
import { classOf } from '../../rules/model/lookups';
import { ClassType } from '../common/basics';
import { defineSimulation, objectType, type Parsed } from '../define';
import { EXAMPLE_SIDES } from './examples';
import { maxRoundsField } from './fight';
import { battleRequest, OPENING_FIELDS, sidesCount, sidesField, sidesHeft, trialCost } from './sides';
import { assumedTactics, TacticsType } from './tactics';

const MOST_BARS = 12;

const sideShape = {
  name: z.string().describe('The side.'),
  tactics: TacticsType.describe('What was assumed for those of it who have none of their own.'),
  winChance: z.number().describe('The share of trials in which it held the field.'),
  low: z.number().describe('The lower end of the 95% Wilson interval for `winChance`.'),
  high: z.number().describe('The upper end.'),
  fleeChance: z.number().describe('The chance that it does not win, and some or all of it run.'),
  anyDeathChance: z.number().describe('The chance that at least one of it dies.'),
  allDeathChance: z.number().describe('The chance that all of it die.'),
  expectedDeaths: z.number().describe('How many of it die, on average.'),
  anyDyingChance: z.number().describe('Under `deathAt`, the chance that at least one of it ends dying, and not dead.'),
  expectedDying: z.number().describe('How many of it end so, on average.'),
  expectedHitPointsLost: z.number().describe('The hit points that it ends without, on average.'),
  expectedXp: z.number().describe('The XP that it earns, on average.'),
  spellsCast: z
    .array(
      objectType('SimulatedSpell', 'A spell that the figures rest on.', {
        spellId: z.string().describe('Its id.'),
        name: z.string().describe('Its name.'),
        chance: z.number().describe('The share of trials in which it was cast.'),
      }),
    )
    .describe('The prepared spells that it casts, the likeliest first. THRIFTY tactics give the figures without them.'),
  combatants: z
    .array(
      objectType('SimulatedCombatant', 'How one combatant fares.', {
        key: z.string().describe('Its key.'),
        name: z.string().describe('Its name.'),
        class: ClassType.nullable().describe('Its class, for a character.'),
        classId: z.string().nullable().describe('The id of that class’s record.'),
        tactics: TacticsType.describe('What was assumed for it.'),
        deathChance: z
          .number()
          .describe(
            'The chance that it ends dead, turned to stone, helpless among foes, or due to die within the day.',
          ),
        dyingChance: z.number().describe('Under `deathAt`, the chance that it ends dying instead.'),
        expectedHitPointsLost: z.number().describe('The hit points that it ends without, on average.'),
      }),
    )
    .describe('Everyone who began on it.'),
};
type SideOdds = Parsed<typeof sideShape>;

const SimulationType = objectType('BattleSimulation', 'What came of fighting one battle many times.', {
  trials: z.int().describe('How many times it was fought.'),
  assumes: z.string().describe('The tactics behind the figures, in words.'),
  sides: z.array(objectType('SimulatedSide', 'How one side fares.', sideShape)).describe('In the order sent.'),
  drawChance: z.number().describe('The chance that nobody holds the field.'),
  unfinishedChance: z.number().describe('The chance that it is still going at `maxRounds`.'),
  expectedRounds: z.number().describe('How long it lasts, on average.'),
  notes: z
    .array(z.string())
    .describe(
      'What the figures leave out, any size that was left to chance, and whether fewer fights were fought than were asked for.',
    ),
});

function sideOdds(battle: Battle, { trials, combatants }: TrialTotals, side: SideTotals, index: number): SideOdds {
  const { name = '', tactics = 'STANDARD' } = battle.sides[index] ?? {};
  const own = combatants.filter(({ participant }) => participant.home === index);
  const { chance, low, high } = estimate(side.wins, trials);
  return {
    name,
    tactics,
    winChance: chance,
    low,
    high,
    fleeChance: side.flights / trials,
    anyDeathChance: side.anyLost / trials,
    allDeathChance: side.allLost / trials,
    expectedDeaths: sumBy(own, ({ deaths }) => deaths) / trials,
    anyDyingChance: side.anyDying / trials,
    expectedDying: sumBy(own, ({ dying }) => dying) / trials,
    expectedHitPointsLost: sumBy(own, ({ hitPointsLost }) => hitPointsLost) / trials,
    expectedXp: side.xp / trials,
    spellsCast: [...side.casts]
      .map(([spellId, count]) => ({ spellId, name: battle.ruleset.spells.get(spellId).name, chance: count / trials }))
      .sort((one, other) => other.chance - one.chance),
    combatants: own.map(({ participant, deaths, dying, hitPointsLost }) => ({
      key: participant.key,
      name: participant.name,
      class: participant.character?.class ?? null,
      classId: participant.character && classOf(battle.ruleset, participant.character).id,
      tactics: tacticsOf(battle, participant),
      deathChance: deaths / trials,
      dyingChance: dying / trials,
      expectedHitPointsLost: hitPointsLost / trials,
    })),
  };
}

/** The answer goes by one size's name, and would otherwise seem to be about that size alone. */
function sizeNotes({ units }: Deployment): string[] {
  return units.flatMap(({ request, members: [first] }) => {
    const sizes = request.sizes?.length ?? 0;
    if (first === undefined || sizes < 2) return [];
    return `${first.name} stands for all ${sizes} sizes: one is rolled for each fight. Name a size to fix it.`;
  });
}

function hasCharacters({ combatants }: SideOdds): boolean {
  return combatants.some((each) => each.class !== null);
}

function deathBars({ name, combatants, anyDeathChance, allDeathChance }: SideOdds): Block {
  const each = combatants.slice(0, MOST_BARS).map((one) => ({ label: one.name, chance: one.deathChance }));
  const together = [
    { label: 'At least one', chance: anyDeathChance },
    { label: 'All of them', chance: allDeathChance },
  ];
  return { heading: `Chance to die: ${name}`, bars: combatants.length > 1 ? [...each, ...together] : each };
}

function dyingBars({ name, combatants }: SideOdds): Block {
  const bars = combatants.slice(0, MOST_BARS).map((one) => ({ label: one.name, chance: one.dyingChance }));
  return { heading: `Chance to be left dying: ${name}`, bars };
}

function spellBars({ name, spellsCast }: SideOdds): Block {
  const bars = spellsCast.slice(0, MOST_BARS).map((spell) => ({ label: spell.name, chance: spell.chance }));
  return { heading: `Chance to cast: ${name}`, bars };
}

/** Few deaths may mean only that they ran, and many wins only that they had one spell. */
function caveats({ name, fleeChance, spellsCast: [spell] }: SideOdds): string[] {
  return [
    ...(fleeChance > 0 ? [`Some or all of ${name} run in ${percentText(fleeChance)}.`] : []),
    ...(spell === undefined ? [] : [`${spell.name} is cast in ${percentText(spell.chance)}.`]),
  ];
}

export const simulateBattle = defineSimulation({
  name: 'simulateBattle',
  route: '/v1/battles/simulate',
  topic: 'Odds',
  description:
    'Find out how a fight is likely to go. It is fought many times under the real battle rules and the tactics that you name, with hit points, distance and surprise rolled afresh unless they are given.',
  input: {
    sides: sidesField.describe('Who fights whom.'),
    trials: z.int().min(1).max(LIMITS.trials).default(1_000).describe('How many times to fight it.'),
    ...OPENING_FIELDS,
    maxRounds: maxRoundsField.describe('A trial that lasts this long has no winner.'),
  },
  example: { sides: EXAMPLE_SIDES, seed: 'ambush' },
  result: SimulationType,
  // Even a few trials can each last a thousand rounds, which is too long for the event loop.
  cost: ({ sides, trials }, { ruleset }) =>
    Math.max(
      LIMITS.inlineCost + 1,
      20 * sidesCount(sides) + trials * trialCost(sidesCount(sides)) * sidesHeft(ruleset, sides),
    ),
  run(input, context) {
    const { trials, maxRounds } = input;
    const request = { ...battleRequest(context.ruleset, input.sides, input), trials, maxRounds };
    const { model, totals } = simulate(context, context.trialDice, request);
    const cut = `These fights run so long that only ${grouped(totals.trials)} of ${grouped(trials)} were fought. Lower maxRounds for more.`;
    return {
      trials: totals.trials,
      assumes: assumedTactics(model.battle),
      sides: totals.sides.map((side, index) => sideOdds(model.battle, totals, side, index)),
      drawChance: totals.draws / totals.trials,
      unfinishedChance: totals.unfinished / totals.trials,
      expectedRounds: totals.rounds / totals.trials,
      notes: [...sizeNotes(model), ...(totals.trials < trials ? [cut] : []), ...forecastNotes(model.battle)],
    };
  },
  summary({ trials, assumes, sides, unfinishedChance }) {
    const wins = sides.map(({ name, winChance }) => `${name} ${percentText(winChance)}`).join(', ');
    const party = sides.find(hasCharacters);
    const risk =
      party &&
      ` Someone dies in ${percentText(party.anyDeathChance)}, and everyone in ${percentText(party.allDeathChance)}.`;
    const dying = party?.anyDyingChance ? ` Someone is left dying in ${percentText(party.anyDyingChance)}.` : '';
    const caveat = (party ? caveats(party) : []).map((sentence) => ` ${sentence}`).join('');
    const unfinished = unfinishedChance > 0 ? ` ${percentText(unfinishedChance)} do not finish.` : '';
    return clipped(
      `Wins in ${counted(trials, 'fight')}: ${wins}.${unfinished}${risk ?? ''}${dying}${caveat} This assumes ${assumes}.`,
      400,
    );
  },
  card: ({ trials, assumes, sides, drawChance, unfinishedChance, expectedRounds, notes }) => ({
    title: capitalized(sides.map(({ name }) => name).join(' against ')),
    subtitle: `${counted(trials, 'fight')} of ${counted(expectedRounds, 'round')} on average, on ${assumes}`,
    blocks: [
      {
        heading: 'Chance to win',
        bars: [
          ...sides.map(({ name, winChance }) => ({ label: capitalized(name), chance: winChance })),
          ...(drawChance + unfinishedChance > 0 ? [{ label: 'Nobody', chance: drawChance + unfinishedChance }] : []),
        ],
      },
      ...sides.filter(hasCharacters).map(deathBars),
      ...sides.filter(({ anyDyingChance }) => anyDyingChance > 0).map(dyingBars),
      {
        heading: 'Chance to run',
        bars: sides
          .filter(({ fleeChance }) => fleeChance > 0)
          .map(({ name, fleeChance }) => ({ label: capitalized(name), chance: fleeChance })),
      },
      ...sides.map(spellBars),
      {
        heading: 'On average',
        columns: ['Side', 'Wins (95% interval)', 'Deaths', 'Hit points lost', 'XP'],
        rows: sides.map((side) => [
          capitalized(side.name),
          `${percentText(side.low)} to ${percentText(side.high)}`,
          ...[side.expectedDeaths, side.expectedHitPointsLost, side.expectedXp].map(grouped),
        ]),
      },
      { items: notes },
    ],
  }),
});
