/** What the players are shown. */

import { z } from 'zod';
import { nameList } from '../../rules/battle/names';
import { EVENT_KINDS, type CombatEvent } from '../../rules/combat/events';
import { GAME_EVENT_KINDS, type GameEvent } from '../../rules/game/game';
import type { Observation } from '../../rules/game/observe';
import { EXIT_KINDS } from '../../rules/game/place-words';
import { FateType } from '../battle/battle-view';
import { paragraphsOf } from '../battle/event-text';
import { HitPointsType } from '../common/basics';
import { eventView, type EventView } from '../common/event';
import { enumType, objectType, type Frozen } from '../define';
import { DirectionType } from '../maps/types';

export const GameEventKindType = enumType('GameEventKind', 'What sort of thing happened in a game.', GAME_EVENT_KINDS);

const SeenItemType = objectType('SeenItem', 'An item, as the players know it.', {
  key: z.string().describe('Commands take it as `item`.'),
  name: z.string().describe('What it looks like, until it is identified.'),
  quantity: z.int().describe('Single pieces.'),
  equipped: z.boolean().describe('Whether it is worn or in hand.'),
});

const KnownExitType = objectType('KnownExit', 'A way out that the party knows of.', {
  key: z.string().describe('Commands take it as `exit`.'),
  direction: DirectionType.describe('Which wall it is in.'),
  kind: enumType('ExitKind', 'What an exit looks like.', EXIT_KINDS).describe('What it looks like.'),
  text: z.string().describe('In words, with what has been learned of it.'),
  leadsTo: z.int().nullable().describe('The number on the players’ map of the room that it is known to lead to.'),
  explored: z.boolean().describe('Whether the party has been that way.'),
});

const SeenCreaturesType = objectType('SeenCreatures', 'Those who are here: a band, or in a battle one combatant.', {
  key: z.string().nullable().describe('In a battle, what orders call it.'),
  name: z.string().describe('What they look like.'),
  count: z.int().describe('How many.'),
  status: FateType.nullable().describe('In a battle, what has become of it.'),
  distance: z.int().nullable().describe('In feet, during an encounter or a battle.'),
});

const StandingType = objectType('PartyMember', 'One of the party, as its player knows it.', {
  key: z.string().describe('Commands take it as `character`.'),
  name: z.string().describe('Its name.'),
  className: z.string().describe('Its class.'),
  level: z.int().describe('Its level.'),
  xp: z.int().describe('Its experience points.'),
  hitPoints: HitPointsType.describe('Its hit points.'),
  dead: z.boolean().describe('Whether it is dead.'),
  hasOrder: z.boolean().describe('Whether it has been given its order for a battle’s next round.'),
  armorClass: z
    .int()
    .nullable()
    .describe('Without the magic of anything that has not been identified; null for the fallen.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
  movement: z.int().describe('Feet a turn.'),
  conditions: z.array(z.string()).describe('What ails or aids it.'),
  spells: z.array(z.string()).describe('The spells that it has yet to cast.'),
  wealth: z.number().describe('The coins, gems and jewelry that it carries, in gp.'),
  items: z.array(SeenItemType).describe('What it carries.'),
});

const NoticedEventType = objectType('NoticedEvent', 'Something that the party noticed, with all that came of it.', {
  kind: GameEventKindType.describe('What sort of thing began it.'),
  text: z.string().describe('To be read aloud.'),
});

export const PlayersType = objectType('PlayersView', 'All that the players may know. It can be passed on as it is.', {
  title: z.string().describe('Where the party is.'),
  text: z.string().describe('What it sees, to be read aloud after the events.'),
  events: z.array(NoticedEventType).describe('What it noticed in this step, in order.'),
  place: z.int().nullable().describe('The number of this room on the players’ map, which is not the referee’s.'),
  exits: z.array(KnownExitType).describe('The ways out that it knows of.'),
  creatures: z.array(SeenCreaturesType).describe('Who else is here.'),
  items: z.array(SeenItemType).describe('The items that lie in view.'),
  party: z.array(StandingType).describe('In marching order.'),
  leftBehind: z.array(z.string()).describe('The keys of those who lie in the dungeon, and may yet be fetched.'),
  light: z.string().describe('What it sees by.'),
  time: z.string().describe('The day, and how long it has been underground.'),
});
export type Players = z.output<typeof PlayersType>;

function isOfCombat(event: GameEvent): event is CombatEvent {
  return EVENT_KINDS.some((kind) => kind === event.kind);
}

function isAdvance({ kind, text }: GameEvent): boolean {
  return kind === 'MOVE' && / advances \d/.test(text);
}

/** Without what only a referee would follow: each one's feet, and the spells that fall on the dead. Routine is told once. */
function abridged({ events, combatants }: Observation): GameEvent[] {
  const names = new Map<string | undefined, { name: string }>(combatants.map((each) => [each.key, each]));
  const routine = new Set<string>();
  return events.flatMap((event, index) => {
    if (event.kind === 'NO_EFFECT' && event.text.endsWith(' is dead.')) return [];
    if (event.kind === 'TIME' || event.kind === 'LIGHT') {
      const isRepeated = routine.has(event.text);
      routine.add(event.text);
      return isRepeated ? [] : event;
    }
    if (!isAdvance(event)) return event;
    const previous = events[index - 1];
    if (previous !== undefined && isAdvance(previous)) return [];
    const end = events.findIndex((each, place) => place > index && !isAdvance(each));
    const movers = events.slice(index, end < 0 ? undefined : end).flatMap(({ actor }) => names.get(actor) ?? []);
    return { ...event, text: `${nameList(movers)} ${movers.length > 1 ? 'advance' : 'advances'}.` };
  });
}

/** A blow, its damage and a death are one event to the players, and so is a round's heading with its initiative. */
function noticed(observation: Observation): Players['events'] {
  const { combatants } = observation;
  const told: Players['events'] = [];
  let run: EventView[] = [];
  const flush = (): void => {
    told.push(...paragraphsOf({ sides: [{ combatants }] }, run, 'PLAYER'));
    run = [];
  };
  for (const event of abridged(observation)) {
    if (isOfCombat(event)) run.push(eventView(event));
    else {
      flush();
      told.push({ kind: event.kind, text: event.text });
    }
  }
  flush();
  return told;
}

export function playersView(observation: Observation): Frozen<Players> {
  return { ...observation, events: noticed(observation) };
}
