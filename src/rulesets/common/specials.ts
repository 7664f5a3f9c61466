import type { Passage, Special } from '../../rules/model/edition/dungeon';

/** The books name these kinds and leave the rest to the referee. The twists are Tenfoot's own (ruling: special-twists). */
export const ALARM: Special = {
  name: 'Alarm',
  description: 'Once it sounds, wandering monsters are checked for every turn.',
  twists: [
    'A tripwire at the door swings a gong.',
    'A loose flagstone sets bells jangling behind the walls.',
    'A carved face bellows "Thieves!" at any light.',
    'Opening the door lets a stack of shields crash down.',
  ],
};

export const POOL: Special = {
  name: 'Pool',
  description: 'A basin holds enchanted water, which works once for each drinker.',
  twists: [
    'A sip heals 1d6 hit points.',
    'A sip burns for 1d4 damage, but ends any paralysis or sickness.',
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
  twists: ['It opens again after a turn.', 'It opens again after an hour.', 'It opens again after a day.'],
};

export function leadingDown(text: string): Passage {
  return { text, leads: 'DOWN' };
}

export const PORTALS = [
  'An arch of black stone sends all who pass it to the highest-numbered room.',
  'A circle of brass in the floor sends whoever stands on it to room 1.',
  leadingDown('A tall mirror can be stepped through, one way, to the next level down.'),
] as const;

export const TRAPDOORS = [
  leadingDown('A hatch under the rubble opens on a ladder to the next level down.'),
  { text: 'A hatch in the ceiling leads to the level above.', leads: 'UP' },
] as const;
