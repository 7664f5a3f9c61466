import { z } from 'zod';
import { VESSELS } from '../../catalog/catalogs';
import { findMonster } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { slug } from '../../core/words';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import { MOST_CATAPULTS } from '../../rules/model/schemas/craft';
import { freeKey, nameSchema } from '../../rules/model/state';
import type { Conditions } from '../../rules/sea/fight';
import { checkAfloat, newShip, refitted, type Refit } from '../../rules/sea/ship';
import { USUAL_WIND } from '../../rules/sea/speed';
import { handsSchema, hullSchema, shotsSchema, windSchema, type ShipState } from '../../rules/sea/state';
import { nameField } from '../common/basics';
import { inputType, type Parsed } from '../define';
import { ShipStateType } from './ship';

/** Those that a ship's state has under the same names. */
const fittingFields = {
  name: nameSchema.optional().describe('What the ship is called.'),
  maxHullPoints: hullSchema.optional().describe('Its hull points when sound. Rolled when left out.'),
  hullPoints: hullSchema.optional().describe('Its hull points now.'),
  rowers: handsSchema
    .optional()
    .describe('Left out, all that it needs. Each tenth missing costs a tenth of its speed under oars.'),
  sailors: handsSchema.optional().describe('Left out, all that it needs.'),
  troops: handsSchema.optional().describe('Marines aboard; else none.'),
  ram: z.boolean().optional().describe('A galley may have one. A war galley’s is built in.'),
  catapults: z.int().min(0).max(MOST_CATAPULTS).optional().describe('How many it mounts; else none.'),
  stones: shotsSchema.optional().describe('Stones to throw. With neither this nor `pitch`, 20 for each new catapult.'),
  pitch: shotsSchema.optional().describe('Balls of burning pitch to throw.'),
  lifeboats: z.int().min(0).max(100).optional().describe('Each takes 5,000 coins of its cargo, and a catapult 10,000.'),
  cargo: z.int().min(0).max(1_000_000_000).optional().describe('Coins of weight in its hold.'),
};
const fittingsSchema = z.object(fittingFields);

export const shipFields = {
  vessel: nameField('A kind of vessel from `equipment`, for a new ship: `longship`, `small galley`.').optional(),
  ship: ShipStateType.optional().describe(
    'In place of `vessel`: a ship that has sailed before. The fields below then change it.',
  ),
  squares: z.int().min(1).max(100).optional().describe('The size of a new raft, in 10-foot squares; else 1.'),
  crew: nameField('The monster that its sailors and troops are, such as `pirate`.').optional(),
  ...fittingFields,
};
type ShipFields = Parsed<typeof shipFields>;

export const ShipInput = inputType(
  'ShipInput',
  'A new ship by its `vessel`, or an old one by its state. Over REST, a vessel’s name alone will do.',
  shipFields,
  { bare: 'vessel' },
);

export const simpleWindField = z
  .boolean()
  .optional()
  .describe('Play the simple rule for wind, in which only a 2 and a 12 matter.');

export const windFields = {
  wind: windSchema.optional().describe('The day’s 2d6 for wind; else 7, a fresh breeze.'),
  simpleWind: simpleWindField,
  distance: z.int().min(0).max(100_000).optional().describe('Feet between the sides. Left out, 4d6 × 30.'),
};

export function conditionsFrom({
  wind = USUAL_WIND,
  simpleWind = false,
  distance,
}: Parsed<typeof windFields>): Conditions {
  return { wind, simpleWind, distance };
}

function refitOf(ruleset: Ruleset, { crew, ...given }: ShipFields): Refit {
  const crewId = crew === undefined ? undefined : at('crew', () => findMonster(ruleset, crew)).id;
  // Parsing leaves out the rest of an operation's input.
  return { ...fittingsSchema.parse(given), crewId };
}

/** A copy that the rules may change. Its key is added to `taken`, and is none of those before. */
export function shipFrom(context: RulesContext, given: ShipFields, taken = new Set<string>()): ShipState {
  const { vessel, ship, name, squares } = given;
  if (vessel !== undefined && ship !== undefined) throw badInput('Give "vessel" or "ship", not both.', 'vessel');
  if (ship !== undefined && squares !== undefined)
    throw badInput('"squares" is for a new raft. Leave it out.', 'squares');
  const claim = (wanted: string): string => {
    const key = freeKey(wanted, taken);
    taken.add(key);
    return key;
  };
  const fit = refitOf(context.ruleset, given);
  if (ship !== undefined) {
    checkAfloat(ship);
    return refitted(context, ship, { ...fit, key: claim(ship.key) });
  }
  if (vessel === undefined)
    throw badInput('Name a "vessel", as in {"vessel": "longship"}, or send a "ship".', 'vessel');
  const record = at('vessel', () => VESSELS.find(context.ruleset, vessel));
  const key = claim(slug(name ?? '') || record.id);
  // Two of a kind would otherwise share a name in the log.
  const numbered = name ?? record.name + key.slice(record.id.length).replace('-', ' ');
  return refitted(context, newShip(context, record, { ...fit, key, squares }), {
    ...fit,
    name: numbered.slice(0, LIMITS.nameLength),
  });
}
