import { z } from 'zod';
import { badInput } from '../../core/errors';
import { withoutFalse } from '../../core/lists';
import { counted } from '../../core/words';
import type { Card } from '../../formats/card';
import { hasSea, seaOf } from '../../rules/model/lookups';
import {
  checkCanDouse,
  DAMAGE_LABELS,
  dock,
  fireNotes,
  kindle,
  loseHull,
  mendable,
  repairAtSea,
  seaAction,
  takeBlow,
} from '../../rules/sea/damage';
import { handsOf, isAfloat, SHIP_LABELS, shipNotes } from '../../rules/sea/ship';
import { handsSchema, hullSchema } from '../../rules/sea/state';
import { notesField } from '../campaign/fields';
import { defineAction, objectType, type Parsed } from '../define';
import { blowsField } from './orders';
import { SeaEventType, shipCondition, ShipType, shipView } from './ship';
import { shipFields, shipFrom } from './ship-input';

const MOST_TURNS = 1_000;

const workShape = {
  ship: ShipType.describe('The ship afterward.'),
  events: z.array(SeaEventType).describe('What happened.'),
  notes: notesField,
};
type Work = Parsed<typeof workShape>;

function standing({ ship }: Work): string {
  return `${ship.name}: ${shipCondition(ship)}.`;
}

function workCard(work: Work, subtitle: string): Card {
  return {
    title: work.ship.name,
    subtitle,
    blocks: [{ items: work.events.map(({ text }) => text) }, { items: work.notes }],
  };
}

export const damageShip = defineAction({
  name: 'damageShip',
  route: '/v1/ships/damage',
  topic: 'Sea',
  description:
    'Damage a ship outside a fight with other ships: by a spell, a huge monster, a reef or fire. With no damage, it only makes or refits the ship.',
  availableIn: hasSea,
  input: {
    ...shipFields,
    blows: blowsField.default([]),
    hullDamage: hullSchema.optional().describe('Hull points that it loses outright.'),
    fires: z
      .int()
      .min(0)
      .max(20)
      .default(0)
      .describe('New fires, each of a 10-foot square. Each does its first 1d6 at once.'),
  },
  example: { vessel: 'longship', blows: [27], fires: 1, seed: 'brine' },
  labels: { ...SHIP_LABELS, ...DAMAGE_LABELS },
  cost: ({ blows, fires }) => 5 + blows.length + fires,
  result: objectType('ShipDamage', 'A ship that has come to harm.', workShape),
  run(given, context) {
    const ship = shipFrom(context, given);
    const action = seaAction(context);
    for (const blow of given.blows) takeBlow(action, ship, blow);
    if (given.hullDamage !== undefined) loseHull(action, ship, given.hullDamage, 'a mishap');
    for (let fire = 0; fire < given.fires && isAfloat(ship); fire++) kindle(action, ship);
    return {
      ship: shipView(context, ship),
      events: action.events,
      notes: [...shipNotes(context.ruleset, ship), ...fireNotes([ship])],
    };
  },
  summary: standing,
  card: (work) => workCard(work, standing(work)),
});

const RepairType = objectType('ShipRepair', 'A ship that has been worked on.', {
  turns: z.int().describe('The turns that went by at sea.'),
  ...workShape,
});

function repairSummary(work: z.output<typeof RepairType>): string {
  const { ship, turns } = work;
  const forDock = ship.hullPoints.max - ship.hullPoints.current - ship.mendable;
  const rest = forDock === 0 || ship.hullPoints.current === 0 ? '' : ` A dock must mend ${forDock}.`;
  return `${turns === 0 ? '' : `After ${counted(turns, 'turn')}, `}${standing(work)}${rest}`;
}

export const repairShip = defineAction({
  name: 'repairShip',
  route: '/v1/ships/repair',
  topic: 'Sea',
  description:
    'Put out a ship’s fires and mend its hull. Five hands mend 1 point a turn, up to half of the damage, and a dock mends all.',
  availableIn: hasSea,
  input: {
    ...shipFields,
    hands: handsSchema
      .optional()
      .describe('How many work, passengers included. Left out, the whole crew. Fires come first.'),
    turns: z.int().min(1).max(MOST_TURNS).optional().describe('The most to spend. Left out, until the work is done.'),
    dock: z.boolean().default(false).describe('It is in a yard, which mends the whole hull and pumps it dry.'),
  },
  example: { vessel: 'small galley', maxHullPoints: 90, hullPoints: 50, hands: 20 },
  labels: { ...SHIP_LABELS, ...DAMAGE_LABELS },
  cost: ({ ship, turns = MOST_TURNS }) =>
    5 + Math.min(turns, ship?.maxHullPoints ?? 100) * (1 + (ship?.fires.length ?? 0)),
  result: RepairType,
  run(given, context) {
    const ship = shipFrom(context, given);
    const action = seaAction(context);
    const stray = (['hands', 'turns'] as const).find((field) => given[field] !== undefined);
    if (given.dock && stray !== undefined)
      throw badInput(`"${stray}" is for work at sea. Leave it out in a dock.`, stray);
    if (given.dock) dock(action, ship);
    const { hands = handsOf(ship), turns: most = MOST_TURNS } = given;
    if (given.turns === undefined) checkCanDouse(context.ruleset, ship, hands);
    const turns = repairAtSea(action, ship, hands, most);
    const { handsPerRepair } = seaOf(context.ruleset);
    const notes = withoutFalse([
      given.dock && 'The referee says what the yard charges, and how long it takes.',
      hands < handsPerRepair &&
        mendable(ship) > 0 &&
        `It takes ${handsPerRepair} hands to mend a hull. Give more as "hands".`,
      ...fireNotes([ship]),
    ]);
    return { turns, ship: shipView(context, ship), events: action.events, notes };
  },
  summary: repairSummary,
  card: (work) => workCard(work, repairSummary(work)),
});
