import { z } from 'zod';
import { at } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { takeBlow, type SeaAction } from '../../rules/sea/damage';
import {
  ALONGSIDE_ACTIONS,
  CATAPULT_SHOTS,
  handsSchema,
  SHIP_MOVES,
  shipOrderSchema,
  type SeaFightState,
} from '../../rules/sea/state';
import { giveOrder, stationCalled } from '../../rules/sea/tactics';
import { nameField } from '../common/basics';
import { enumType, inputType } from '../define';

export const blowsField = z
  .array(z.int().min(1).max(LIMITS.hitPoints))
  .max(100)
  .describe(
    'The damage of each spell, or blow of a huge monster, that strikes the hull. Each whole 5 is a hull point.',
  );

const { shape } = shipOrderSchema;

export const ShipOrderInput = inputType(
  'ShipOrderInput',
  'What one ship does from now on. What is left out stays as it was.',
  {
    ship: nameField('Its key or name.'),
    move: enumType('ShipMove', 'How a ship moves in a fight.', SHIP_MOVES)
      .optional()
      .describe('By default it closes, but holds while its catapults bear. FLEE has one try at evading.'),
    target: nameField('The key or name of the ship that it goes for. By default the nearest.').optional(),
    alongside: enumType('AlongsideAction', 'What a ship does to one that it touches.', ALONGSIDE_ACTIONS)
      .optional()
      .describe('By default it rams if it can, and else grapples, unless it is fleeing.'),
    shot: enumType('CatapultShot', 'What a catapult throws.', CATAPULT_SHOTS)
      .optional()
      .describe('What it throws first. By default stones.'),
    catapultCrew: shape.catapultCrew.describe('Hands to each catapult. By default 4, or as many as there are.'),
    fireCrew: shape.fireCrew.describe('Hands who fight fires. By default 15 to each, or as many as there are.'),
    repairCrew: shape.repairCrew.describe('Hands who mend the hull. By default none.'),
    modifier: shape.modifier.describe('Added to its rolls to hit, for weather or handling.'),
    blows: blowsField.optional(),
    sailors: handsSchema.optional().describe('How many it has now, as after a boarding.'),
    troops: handsSchema.optional().describe('Likewise.'),
    rowers: handsSchema.optional().describe('Likewise.'),
  },
);

export function applyOrders(
  action: SeaAction,
  fight: SeaFightState,
  orders: readonly z.output<typeof ShipOrderInput>[],
): void {
  for (const [index, { ship: name, blows = [], sailors, troops, rowers, ...order }] of orders.entries()) {
    at(`orders.${index}`, () => {
      const station = at('ship', () => stationCalled(fight, name));
      giveOrder(action.ruleset, fight, station, order);
      Object.assign(station.ship, definedFields({ sailors, troops, rowers }));
      for (const blow of blows) takeBlow(action, station.ship, blow);
    });
  }
}
