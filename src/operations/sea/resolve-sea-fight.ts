import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { onStream, type RulesContext } from '../../rules/model/context';
import { hasSea } from '../../rules/model/lookups';
import { seaAction } from '../../rules/sea/damage';
import { fightOn, SEA_FIGHT_LABELS, sidesLeft, startSeaFight } from '../../rules/sea/fight';
import { MOST_SHIPS, type SeaFightState } from '../../rules/sea/state';
import { partyCost } from '../campaign/fields';
import { defineAction, inputType, type Parsed } from '../define';
import { charactersField, sentCharacters } from '../monsters/dwellers';
import { seaFightCard, SeaFightStateType, seaFightSummary, SeaFightType, seaFightView } from './fight-view';
import { applyOrders, ShipOrderInput } from './orders';
import { conditionsFrom, shipFrom, ShipInput, windFields } from './ship-input';

const FleetInput = inputType('FleetInput', 'The ships of one side.', {
  ships: z
    .array(ShipInput)
    .min(1)
    .max(MOST_SHIPS / 2)
    .describe('Its ships.'),
});

const input = {
  sides: z.array(FleetInput).length(2).optional().describe('The two sides of a new fight.'),
  fight: SeaFightStateType.optional().describe('In place of `sides`: a fight to go on with.'),
  ...windFields,
  orders: z
    .array(ShipOrderInput)
    .max(2 * MOST_SHIPS)
    .default([])
    .describe('They stand until they are changed.'),
  maxRounds: z
    .int()
    .min(0)
    .max(1_000)
    .default(200)
    .describe('The most to play. It stops sooner at a boarding, or at the end.'),
  characters: charactersField.default([]).describe('Those aboard side 0, who join its crew in a boarding.'),
};
type Input = Parsed<typeof input>;

function resumed(context: RulesContext, fight: SeaFightState, given: Input): SeaFightState {
  const stray = (['sides', 'distance'] as const).find((field) => given[field] !== undefined);
  if (stray !== undefined) throw badInput(`"${stray}" is for a new fight. Leave it out beside "fight".`, stray);
  if (sidesLeft(fight).length < 2) throw ruleViolation('That fight is over. Start a new one with "sides".', 'fight');
  const { wind = fight.wind, simpleWind = fight.simpleWind } = given;
  return { ...structuredClone(fight), options: context.options, wind, simpleWind };
}

function fightFrom(context: RulesContext, given: Input): SeaFightState {
  if (given.fight !== undefined) return resumed(context, given.fight, given);
  if (given.sides === undefined) {
    throw badInput(
      'Give two "sides", as in [{"ships": ["longship"]}, {"ships": ["small galley"]}], or a "fight".',
      'sides',
    );
  }
  const taken = new Set<string>();
  const sides = given.sides.map(({ ships }, side) =>
    ships.map((each, index) => at(`sides.${side}.ships.${index}`, () => shipFrom(context, each, taken))),
  );
  return startSeaFight(context, sides, conditionsFrom(given));
}

export const resolveSeaFight = defineAction({
  name: 'resolveSeaFight',
  route: '/v1/voyages/fight',
  topic: 'Sea',
  description:
    'Play a fight between ships, with catapults, rams, fire and grappling. It runs until one side is gone or a boarding begins, whose crews then go to an ordinary battle.',
  availableIn: hasSea,
  input,
  example: {
    sides: [
      { ships: [{ vessel: 'small warship', catapults: 1, troops: 20 }] },
      { ships: [{ vessel: 'longship', crew: 'pirate', sailors: 75 }] },
    ],
    distance: 900,
    seed: 'brine',
  },
  labels: SEA_FIGHT_LABELS,
  cost: ({ sides = [], fight, maxRounds, characters }) =>
    partyCost(characters) +
    (10 + maxRounds / 2) * (fight?.stations.length ?? sumBy(sides, ({ ships }) => ships.length)),
  result: SeaFightType,
  run(given, context) {
    const characters = sentCharacters(context.ruleset, given.characters);
    const fight = fightFrom(context, given);
    const action = seaAction(onStream(context, `after-round-${fight.round}`));
    applyOrders(action, fight, given.orders);
    const boarding = fightOn({ ...action, dice: context.dice }, fight, given.maxRounds);
    return seaFightView(context, fight, { events: action.events, boarding, characters });
  },
  summary: seaFightSummary,
  card: seaFightCard,
});
