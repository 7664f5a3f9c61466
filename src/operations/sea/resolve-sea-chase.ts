import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { grouped } from '../../core/words';
import { roundsText } from '../../rules/model/effects/duration';
import type { RulesContext } from '../../rules/model/context';
import { hasSea } from '../../rules/model/lookups';
import { chaseAtSea } from '../../rules/sea/chase';
import { SEA_EVASION_LABELS } from '../../rules/sea/maneuver';
import { SHIP_LABELS } from '../../rules/sea/ship';
import type { ShipState } from '../../rules/sea/state';
import { defineAction, objectType, type Parsed } from '../define';
import { SeaFightStateType } from './fight-view';
import { conditionsFrom, shipFrom, ShipInput, windFields } from './ship-input';

const speedField = z.int().min(0).max(10_000).optional();

const input = {
  quarry: ShipInput.optional().describe('The ship that flees.'),
  quarrySpeed: speedField.describe('In place of `quarry`: the feet a round of whatever flees.'),
  hunter: ShipInput.optional().describe('The ship that gives chase.'),
  hunterSpeed: speedField.describe(
    'In place of `hunter`: the feet a round of a monster, which is a third of its feet a turn.',
  ),
  ...windFields,
};

const SeaChaseType = objectType('SeaChase', 'Whether a vessel got away.', {
  quarrySpeed: z.int().describe('Feet a round, in that wind.'),
  hunterSpeed: z.int().describe('Likewise.'),
  chancePercent: z.int().describe('The chance that the quarry had.'),
  success: z.boolean().describe('Whether it got away, which ends the matter for the day.'),
  distance: z.int().nullable().describe('After a failure, the feet between them.'),
  gain: z.int().nullable().describe('The feet by which that shrinks each round.'),
  rounds: z.int().nullable().describe('The rounds until the hunter is alongside.'),
  fight: SeaFightStateType.nullable().describe(
    'After a failure between two ships, send this to `resolveSeaFight`. The quarry is side 0, and still fleeing.',
  ),
});

function chaseText({ chancePercent, distance, gain, rounds }: z.output<typeof SeaChaseType>): string {
  if (distance === null || rounds === null)
    return `The quarry gets away for the day, with a chance of ${chancePercent}%.`;
  const pursuit = `From ${grouped(distance)} feet the hunter gains ${gain} a round, and is alongside in ${roundsText(rounds)}`;
  return `The quarry fails to get away, with a chance of ${chancePercent}%. ${pursuit}.`;
}

function chaserFrom(
  context: RulesContext,
  given: Parsed<typeof input>,
  role: 'quarry' | 'hunter',
  taken: Set<string>,
): ShipState | number {
  const [ship, speed] = [given[role], given[`${role}Speed`]];
  if (speed !== undefined && ship === undefined) return speed;
  if (ship !== undefined && speed === undefined) return at(role, () => shipFrom(context, ship, taken));
  throw badInput(`Give either "${role}", a ship, or "${role}Speed".`, role);
}

export const resolveSeaChase = defineAction({
  name: 'resolveSeaChase',
  route: '/v1/voyages/chase',
  topic: 'Sea',
  description:
    'Try to outrun a ship or a monster on the water. The chance goes by the difference in speed, and a quarry that fails is overhauled.',
  availableIn: hasSea,
  input,
  example: { quarry: { vessel: 'large sailing ship' }, hunter: { vessel: 'longship' }, seed: 'brine' },
  labels: { ...SHIP_LABELS, ...SEA_EVASION_LABELS },
  cost: () => 10,
  result: SeaChaseType,
  run(given, context) {
    const taken = new Set<string>();
    const quarry = chaserFrom(context, given, 'quarry', taken);
    return chaseAtSea(context, quarry, chaserFrom(context, given, 'hunter', taken), conditionsFrom(given));
  },
  summary: chaseText,
  card: (chase) => ({
    title: 'Chase at sea',
    blocks: [
      { text: chaseText(chase) },
      {
        facts: [
          ['Quarry', `${chase.quarrySpeed} feet a round`],
          ['Hunter', `${chase.hunterSpeed} feet a round`],
        ],
      },
    ],
  }),
});
