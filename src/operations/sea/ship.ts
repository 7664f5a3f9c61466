import { z } from 'zod';
import { counted } from '../../core/words';
import { ascending } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { fightersOf } from '../../rules/sea/boarding';
import { mendable, SEA_EVENT_KINDS } from '../../rules/sea/damage';
import { cargoLimit, isAfloat, vesselOf } from '../../rules/sea/ship';
import { headwayOf, PROPULSIONS, USUAL_WIND, windOf } from '../../rules/sea/speed';
import { shipStateSchema, type ShipState } from '../../rules/sea/state';
import { HitPointsType, JsonType } from '../common/basics';
import { enumType, objectType, stateType } from '../define';

export const ShipStateType = stateType(
  'ShipState',
  'One ship, with its damage, crew and arms. Send it back as `ship`.',
  shipStateSchema,
);

export const PropulsionType = enumType('Propulsion', 'What moves a vessel.', PROPULSIONS);

export const ShipType = objectType('Ship', 'One ship as it now stands.', {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('Its name.'),
  vesselId: z.string().describe('The id of its kind, in `equipment`.'),
  hullPoints: HitPointsType.describe('Its hull points.'),
  armorClass: z.int().describe('Descending.'),
  ascendingArmorClass: z.int().describe('19 minus `armorClass`.'),
  milesPerDay: z.number().describe('Its best, in a fresh breeze, with the hull and crew that it has.'),
  feetPerRound: z.int().describe('Likewise.'),
  waterlogged: z.boolean().describe('It has shipped water, and is a third slower until it docks.'),
  fires: z.int().describe('How many 10-foot squares of it are burning.'),
  mendable: z.int().describe('The hull points that its crew can still mend. The rest need a dock.'),
  sinksIn: z.int().nullable().describe('With no hull points left, the rounds until it goes down.'),
  sunk: z.boolean().describe('Whether it has gone down.'),
  cargoLimit: z.int().describe('The coins of cargo that it has room for, beside its catapults and lifeboats.'),
  fighters: z.array(JsonType).describe('Its sailors and troops, as combatants to add to a battle.'),
  state: ShipStateType.describe('Store this, and send it back as `ship`.'),
});
export type Ship = z.output<typeof ShipType>;

export function shipView({ ruleset, options }: RulesContext, ship: ShipState): Ship {
  const { key, name, vesselId, hullPoints, maxHullPoints, waterlogged, fires, sinksIn = null } = ship;
  const { armorClass } = vesselOf(ruleset, ship);
  const wind = windOf(ruleset, USUAL_WIND, false);
  return {
    key,
    name,
    vesselId,
    hullPoints: { current: hullPoints, max: maxHullPoints },
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    milesPerDay: headwayOf(ruleset, ship, wind, 'milesPerDay').milesPerDay,
    feetPerRound: headwayOf(ruleset, ship, wind, 'feetPerRound').feetPerRound,
    waterlogged,
    fires: fires.length,
    mendable: mendable(ship),
    sinksIn,
    sunk: !isAfloat(ship) && sinksIn === null,
    cargoLimit: cargoLimit(ruleset, ship),
    fighters: fightersOf(ruleset, ship),
    state: { ...ship, options },
  };
}

/** `64 of 80 hull points, 1 fire`. */
export function shipCondition({ hullPoints, waterlogged, fires, sinksIn, sunk }: Ship): string {
  if (sunk) return 'sunk';
  if (sinksIn !== null) return `sinking in ${counted(sinksIn, 'round')}`;
  const hull = `${hullPoints.current} of ${hullPoints.max} hull points`;
  return [hull, waterlogged && 'waterlogged', fires > 0 && counted(fires, 'fire')].filter(Boolean).join(', ');
}

export const SeaEventType = objectType('SeaEvent', 'One thing that a ship did, or that befell it.', {
  round: z.int().nullable().describe('The round of a fight.'),
  kind: enumType('SeaEventKind', 'What kind of thing happened at sea.', SEA_EVENT_KINDS).describe('What kind.'),
  text: z.string().describe('In words.'),
  ship: z.string().describe('The ship’s key.'),
  amount: z.int().nullable().describe('Hull points lost or mended.'),
});
