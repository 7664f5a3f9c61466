import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { armor, ARMOR_KINDS, bane, sword, weapon } from './build';

/** Weapons and armor that both editions print alike. */

export const SWORDS: readonly MagicItem[] = [
  sword(1),
  sword(1, '+2 vs Lycanthropes', [bane(1, 2, 'lycanthropes', { any: ['LYCANTHROPE'] })]),
  sword(1, '+2 vs Spell Users', [bane(1, 2, 'spell users', { any: ['SPELL_USER'] })]),
  sword(1, '+3 vs Undead', [bane(1, 3, 'the undead', { any: ['UNDEAD'] })]),
  sword(1, '+3 vs Dragons', [bane(1, 3, 'dragons', { any: ['DRAGON'] })]),
  sword(2),
  sword(-1, undefined, [], { aliases: ['Cursed Sword -1'] }),
];

export function quarrels(plus: number): MagicItem {
  const aliases = [`Crossbow Bolts +${plus}`, `Bolts +${plus}`];
  return weapon('Quarrels', 'quarrel', plus, undefined, [], { aliases });
}

export function axe(plus: number): MagicItem {
  return weapon('Axe', 'hand-axe', plus, undefined, [], { aliases: [`Hand Axe +${plus}`] });
}

export const WEAPONS: readonly MagicItem[] = [
  weapon('Arrows', 'arrow', 1),
  axe(1),
  weapon('Dagger', 'dagger', 1),
  weapon('Mace', 'mace', 1),
  quarrels(1),
  weapon('Sling', 'sling', 1),
  weapon('War Hammer', 'war-hammer', 1),
];

export const ARMOR: readonly MagicItem[] = [
  ...Object.values(ARMOR_KINDS).map((kind) => armor(kind, 1)),
  armor(ARMOR_KINDS.leather, 2),
  armor(ARMOR_KINDS.shield, 2),
];
