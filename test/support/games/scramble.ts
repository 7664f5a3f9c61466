import { positionKey } from '../../../src/rules/game/places';

const OGRE = {
  id: 'scrambled',
  monsterId: 'ogre',
  members: [{ key: 'ogre', monsterId: 'ogre', hitPoints: 9, maxHitPoints: 9 }],
};
const GOLD = { coins: { gp: 777 } };
const SHUT = ['CLOSED', 'STUCK', 'LOCKED'];

function holds({ x, y, width, height }, square) {
  return square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;
}

function rewound(members, dice) {
  for (const member of members ?? []) if (member.hitPoints > 0) member.hitPoints = dice.die('hp', member.maxHitPoints);
}

function scrambleRoom(room, visit, dice) {
  room.notes = 'Scrambled.';
  if (room.special) room.special = { ...room.special, name: 'Other', description: 'Scrambled.', alarm: true };
  if (!visit?.trapFound) {
    room.trap = room.trap ? undefined : 'pit';
    room.hiddenTreasure = room.hiddenTreasure ? undefined : GOLD;
  }
  for (const group of room.monsters ?? []) {
    rewound(group.members, dice);
    group.carried = group.carried ? undefined : GOLD;
  }
  if (visit) return;
  Object.assign(room, { name: 'Scrambled', details: ['Scrambled.'], features: [], reaction: 'FRIENDLY' });
  room.monsters = room.monsters ? undefined : [OGRE];
  room.treasure = room.treasure ? undefined : GOLD;
}

/** The same game as far as its party can tell, and otherwise as different as it can be made. */
export function scrambled(game, dice) {
  const state = structuredClone(game);
  const { dungeon, memory, battle, encounter } = state;
  Object.assign(dungeon, { goal: 'Scrambled.', specialMonsters: [] });
  Object.assign(state, { seed: 'scrambled', steps: state.steps + 7 });
  state.trip.alarm = !state.trip.alarm;
  dungeon.floors.forEach((floor, index) => {
    const visits = memory.rooms.filter(({ at }) => at.floor === index + 1);
    for (const room of floor.rooms)
      scrambleRoom(
        room,
        visits.find(({ at }) => holds(room, at)),
        dice,
      );
    for (const door of floor.doors) if (SHUT.includes(door.kind)) door.kind = dice.pick('door', SHUT);
    // A new first room moves every other room's number, and the edges of the map.
    floor.rooms.unshift({ x: 500, y: 500, width: 3, height: 3, monsters: [OGRE] });
    Object.assign(floor, { wanderingMonsters: [], dungeonLevel: floor.dungeonLevel + 1 });
    const unwalked = floor.corridors.flatMap(({ squares }) => squares).map(([x, y]) => ({ floor: index + 1, x, y }));
    const at = unwalked.find((square) => !memory.walked.includes(positionKey(square)));
    if (at) state.spots.push({ id: `scrambled-${index}`, at, monsters: [OGRE], treasure: GOLD });
  });
  if (encounter?.unaware && !battle) encounter.outcome = encounter.outcome === 'ATTACKS' ? 'FRIENDLY' : 'ATTACKS';
  rewound(
    battle?.combatants.map(({ combatant }) => combatant),
    dice,
  );
  for (const item of state.characters.flatMap(({ equipment }) => equipment)) {
    if (item.itemId.startsWith('potion') && !item.identified) item.itemId = 'potion-of-poison';
  }
  return state;
}
