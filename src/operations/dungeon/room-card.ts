import type { View } from '../../formats/card';
import type { Options } from '../../rules/model/options';
import { printValuables } from '../../rules/treasure/valuables';
import { itemLine } from '../common/item';
import { dwellerLines } from '../monsters/dwellers';
import { hoardLine, type Hoard } from '../treasure/hoard';
import type { RoomView } from './room';

function roomTitle({ monsters: [group], npcParty, lair, trap, special, treasure }: RoomView): string {
  if (group !== undefined) return lair ? `${group.name} lair` : group.count === 1 ? group.name : group.pluralName;
  if (npcParty !== null) return 'Adventurers';
  if (trap !== null) return `${trap.name} trap`;
  return special?.name ?? (treasure === null ? 'Empty' : 'Treasure');
}

function treasureLines(hoard: Hoard, lair: boolean): string[] {
  const valuables = printValuables([...hoard.state.gems, ...hoard.state.jewelry]);
  const magic = hoard.magicItems.map((item) => itemLine('REFEREE', item));
  const riches = hoardLine({ ...hoard, magicItems: [] }, 'REFEREE');
  return [
    ...(hoard.totalValue === 0 && magic.length > 0 ? [] : [`${lair ? 'Hoard' : 'Treasure'}: ${riches}.`]),
    ...(valuables.length === 0 ? [] : [`Valuables: ${valuables.join('; ')}.`]),
    ...(magic.length === 0 ? [] : [`Magic: ${magic.join('; ')}.`]),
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
      ...(treasure === null ? [] : treasureLines(treasure, lair)),
    ],
  };
}
