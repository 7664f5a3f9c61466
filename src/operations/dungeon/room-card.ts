import type { View } from '../../formats/card';
import type { Options } from '../../rules/model/options';
import { printValuables } from '../../rules/treasure/valuables';
import { itemLine } from '../common/item';
import { dwellerLines } from '../monsters/dwellers';
import { hoardLine, type Hoard } from '../treasure/hoard';
import type { RoomView } from './room';

const TREASURE_HEADINGS = {
  LOOSE: ['Treasure', 'Valuables', 'Magic'],
  LAIR: ['Hoard', 'Valuables', 'Magic'],
  HIDDEN: ['Hidden treasure', 'Hidden valuables', 'Hidden magic'],
} as const;

export function roomTitle({ monsters: [group], npcParty, lair, trap, special, treasure }: RoomView): string {
  if (group !== undefined) return lair ? `${group.name} lair` : group.count === 1 ? group.name : group.pluralName;
  if (npcParty !== null) return 'Adventurers';
  if (trap !== null) return `${trap.name} trap`;
  return special?.name ?? (treasure === null ? 'Empty' : 'Treasure');
}

export function treasureLines(hoard: Hoard, kept: keyof typeof TREASURE_HEADINGS): string[] {
  const [richesHeading, valuablesHeading, magicHeading] = TREASURE_HEADINGS[kept];
  const valuables = printValuables([...hoard.state.gems, ...hoard.state.jewelry]);
  const magic = hoard.magicItems.map((item) => itemLine('REFEREE', item));
  const riches = hoardLine({ ...hoard, magicItems: [] }, 'REFEREE');
  return [
    ...(hoard.totalValue === 0 && magic.length > 0 ? [] : [`${richesHeading}: ${riches}.`]),
    ...(valuables.length === 0 ? [] : [`${valuablesHeading}: ${valuables.join('; ')}.`]),
    ...(magic.length === 0 ? [] : [`${magicHeading}: ${magic.join('; ')}.`]),
  ];
}

/** A room's entry in the key. Players get what can be sensed from the doorway. */
export function roomBlock(room: RoomView, view: View, options: Options): { heading: string; items: string[] } {
  const { number, details, trap, special, treasure, lair } = room;
  const plain = [details.join(' '), ...dwellerLines(room, view, options)];
  if (view === 'PLAYER') return { heading: `Room ${number}`, items: plain };
  return {
    heading: `${number}. ${roomTitle(room)}`,
    items: [
      ...plain,
      ...(trap === null ? [] : [`Trap: ${trap.description}`]),
      ...(special === null ? [] : [`Special: ${special.description}`]),
      ...(treasure === null ? [] : treasureLines(treasure, lair ? 'LAIR' : 'LOOSE')),
    ],
  };
}
