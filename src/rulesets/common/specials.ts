import type { Special, Twist } from '../../rules/model/edition/dungeon';
import { cure, damage } from '../../rules/model/effects/build';

/** The books name these kinds and leave the rest to the referee. The twists are Tenfoot's own (ruling: special-twists). */
export const ALARM: Special = {
  name: 'Alarm',
  description: 'Once it sounds, wandering monsters are checked for every turn.',
  alarm: true,
  twists: [
    plain('A tripwire at the door swings a gong.'),
    plain('A loose flagstone sets bells jangling behind the walls.'),
    { text: 'A carved face bellows "Thieves!" at any light.', sight: 'A face carved in the wall bellows "Thieves!"' },
    { text: 'Opening the door lets a stack of shields crash down.', sight: 'A stack of shields comes crashing down.' },
  ],
};

export const POOL: Special = {
  name: 'Pool',
  description: 'A basin holds enchanted water, which works once for each drinker.',
  sight: 'A stone basin brims with clear water.',
  trigger: 'drink from the basin',
  twists: [
    { text: 'A sip heals 1d6 hit points.', effects: [{ kind: 'heal', dice: '1d6' }] },
    {
      text: 'A sip burns for 1d4 damage, but ends any paralysis or sickness.',
      effects: [damage('1d4'), cure('PARALYZED', 'SICK', 'DISEASED', 'BEDRIDDEN')],
    },
    'A sip raises one ability by a point and lowers another, for a day.',
    'A sip reverses alignment for a day, unless the drinker saves against spells.',
    'A weapon dipped in it counts as magic for six turns.',
    'The drinker glows like a candle for six turns, and cannot hide.',
  ],
};

export const TURNING_ROOM: Special = {
  name: 'Shifting room',
  description: 'The room swings a quarter turn, so its door gives on another passage. A save against spells notices.',
  twists: ['It turns left as the door shuts.', 'It turns right when three or more stand in it.'],
};

export const SHIFTING_WALL: Special = {
  name: 'Map change',
  description: 'A wall slides across the way back once the party is through.',
  sight: 'Somewhere behind you, stone grinds on stone.',
  twists: ['It opens again after a turn.', 'It opens again after an hour.', 'It opens again after a day.'],
};

/** A twist that the players see or hear for what it is. */
export function plain(text: string): Twist {
  return { text, sight: text };
}

export function leadingDown(text: string, sight: string, trigger: string): Twist {
  return { text, sight, trigger, leads: 'DOWN', sends: 'FLOOR_BELOW' };
}

export const PORTALS: readonly Twist[] = [
  {
    text: 'An arch of black stone sends all who pass it to the highest-numbered room.',
    sight: 'An arch of black stone stands by itself on the floor.',
    trigger: 'lead the way through the arch',
    sends: 'LAST_ROOM',
  },
  {
    text: 'A circle of brass in the floor sends whoever stands on it to room 1.',
    sight: 'A circle of brass is set in the floor.',
    trigger: 'lead the way into the circle',
    sends: 'FIRST_ROOM',
  },
  leadingDown(
    'A tall mirror can be stepped through, one way, to the next level down.',
    'A tall mirror shows some other room.',
    'lead the way through the mirror',
  ),
];

export const TRAPDOORS: readonly Twist[] = [
  leadingDown(
    'A hatch under the rubble opens on a ladder to the next level down.',
    'The corner of a hatch shows under some rubble.',
    'lead the way through the hatch',
  ),
  {
    text: 'A hatch in the ceiling leads to the level above.',
    sight: 'There is a hatch in the ceiling.',
    trigger: 'lead the way through the hatch',
    leads: 'UP',
    sends: 'FLOOR_ABOVE',
  },
];
