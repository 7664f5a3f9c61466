import { slug } from '../../core/words';
import type { Notation } from '../../dice/dice';
import type { Equipment, Weapon } from '../../rules/model/schemas/equipment';

/** What a thing is, in either edition. Each edition's price list gives the figures. */
type Goods = Omit<Equipment, 'id' | 'cost' | 'weight' | 'category' | 'weapon'>;
type Arms = Goods & { readonly handling: Omit<Weapon, 'damage'> };

function thrown(short: number, medium: number, long: number): NonNullable<Weapon['missile']> {
  return { short, medium, long, thrown: true };
}

export function fired(short: number, medium: number, long: number): NonNullable<Weapon['missile']> {
  return { short, medium, long, thrown: false };
}

const ARROWS = ['arrow', 'silver-arrow'];
const DAGGER = { size: 'SMALL', melee: true, missile: thrown(10, 20, 30) } as const;
const FLASK = { size: 'SMALL', melee: false, missile: thrown(10, 30, 50) } as const;

// ruling: two-handed-weapons
const ARMS = {
  'battle-axe': {
    name: 'Battle Axe',
    description: 'A long-hafted axe swung with both hands.',
    metal: true,
    handling: { size: 'LARGE', melee: true, twoHanded: true },
  },
  'hand-axe': {
    name: 'Hand Axe',
    aliases: ['hatchet', 'throwing axe'],
    description: 'A light axe for one hand, balanced to be thrown.',
    metal: true,
    handling: { size: 'SMALL', melee: true, missile: thrown(10, 20, 30) },
  },
  crossbow: {
    name: 'Crossbow',
    description: 'A bow on a stock. It takes both hands and shoots quarrels.',
    handling: { size: 'MEDIUM', melee: false, twoHanded: true, reloads: true, ammunition: ['quarrel'] },
  },
  'long-bow': {
    name: 'Long Bow',
    description: 'A bow as tall as its archer. It takes both hands and shoots arrows.',
    handling: { size: 'LARGE', melee: false, twoHanded: true, missile: fired(70, 140, 210), ammunition: ARROWS },
  },
  'short-bow': {
    name: 'Short Bow',
    description: 'A compact bow that a halfling can draw. It takes both hands and shoots arrows.',
    handling: { size: 'SMALL', melee: false, twoHanded: true, missile: fired(50, 100, 150), ammunition: ARROWS },
  },
  dagger: {
    name: 'Dagger',
    aliases: ['normal dagger', 'knife'],
    description: 'A short blade to stab with or throw. Magic-users may carry one.',
    metal: true,
    handling: DAGGER,
  },
  'silver-dagger': {
    name: 'Silver Dagger',
    description: 'A dagger that wounds lycanthropes, wights and others that shrug off steel.',
    metal: true,
    silver: true,
    handling: DAGGER,
  },
  'short-sword': {
    name: 'Short Sword',
    description: 'A stabbing blade small enough for a halfling.',
    metal: true,
    handling: { size: 'SMALL', melee: true },
  },
  sword: {
    name: 'Sword',
    aliases: ['normal sword', 'long sword'],
    description: 'The hardest-hitting weapon that leaves a hand free for a shield.',
    metal: true,
    handling: { size: 'MEDIUM', melee: true },
  },
  'two-handed-sword': {
    name: 'Two-Handed Sword',
    aliases: ['great sword'],
    description: 'A great blade that trades the shield for heavier blows.',
    metal: true,
    handling: { size: 'LARGE', melee: true, twoHanded: true },
  },
  mace: {
    name: 'Mace',
    description: 'An iron head on a short haft. Clerics may use it.',
    metal: true,
    handling: { size: 'MEDIUM', melee: true, blunt: true },
  },
  club: {
    name: 'Club',
    description: 'A stout length of wood. Clerics may use it.',
    handling: { size: 'MEDIUM', melee: true, blunt: true },
  },
  'pole-arm': {
    name: 'Pole Arm',
    aliases: ['halberd'],
    description: 'A heavy blade at the end of a long shaft, for both hands.',
    metal: true,
    handling: { size: 'LARGE', melee: true, twoHanded: true },
  },
  sling: {
    name: 'Sling',
    aliases: ['sling with 30 stones'],
    description: 'A leather strap, sold with 30 stones. The one missile weapon open to clerics.',
    handling: { size: 'SMALL', melee: false, blunt: true, missile: fired(40, 80, 160) },
  },
  spear: {
    name: 'Spear',
    description: 'A pointed shaft to thrust with one hand or throw.',
    metal: true,
    handling: { size: 'MEDIUM', melee: true, missile: thrown(20, 40, 60) },
  },
  staff: {
    name: 'Staff',
    aliases: ['quarterstaff'],
    description: 'A hardwood pole for both hands. Clerics may use it.',
    handling: { size: 'LARGE', melee: true, twoHanded: true, blunt: true },
  },
  'war-hammer': {
    name: 'War Hammer',
    description: 'A one-handed hammer made for battle. Clerics may use it.',
    metal: true,
    handling: { size: 'MEDIUM', melee: true, blunt: true },
  },
  javelin: {
    name: 'Javelin',
    description: 'A light spear made only for throwing.',
    handling: { size: 'MEDIUM', melee: false, missile: thrown(30, 60, 90) },
  },
  lance: {
    name: 'Lance',
    description: 'A rider’s long spear, at its best in a charge.',
    metal: true,
    handling: { size: 'LARGE', melee: true },
  },
} as const satisfies Record<string, Arms>;

const AMMUNITION = {
  quarrel: {
    name: 'Quarrel',
    aliases: ['case with 30 quarrels', 'case of quarrels', 'bolt', 'crossbow bolt'],
    description: 'Crossbow bolts, sold 30 to a case. The crossbow’s weight covers them.',
    bundle: 30,
  },
  arrow: {
    name: 'Arrow',
    aliases: ['quiver with 20 arrows', 'quiver of arrows', 'quiver'],
    description: 'Arrows for either bow, sold 20 to a quiver. The bow’s weight covers them.',
    bundle: 20,
  },
  'silver-arrow': {
    name: 'Silver Arrow',
    aliases: ['silver-tipped arrow'],
    description: 'One arrow with a silver head, for creatures that steel cannot hurt.',
    silver: true,
  },
  'sling-stone': {
    name: 'Sling Stone',
    aliases: ['stone', 'sling bullet', 'sling stones (30)'],
    description: 'Smooth stones, sold 30 to a pouch. The sling’s weight covers them.',
    bundle: 30,
  },
} as const satisfies Record<string, Goods>;

const ARMOR = {
  'leather-armor': {
    name: 'Leather Armor',
    aliases: ['leather'],
    description: 'Hardened hide, quiet enough for a thief.',
  },
  'chain-mail': {
    name: 'Chain Mail',
    aliases: ['chain', 'chain mail armor'],
    description: 'A coat of linked iron rings.',
    metal: true,
  },
  'plate-mail': {
    name: 'Plate Mail',
    aliases: ['plate', 'plate mail armor', 'plate armor'],
    description: 'Steel plates over mail: the best armor for sale, and the heaviest.',
    metal: true,
  },
  'padded-armor': {
    name: 'Padded Armor',
    aliases: ['padded'],
    description: 'Quilted cloth, lighter than leather. Sold only with the extraArmor option.',
    option: 'extraArmor',
  },
  'splinted-armor': {
    name: 'Splinted Armor',
    aliases: ['splinted', 'splint mail'],
    description: 'Iron strips riveted to leather. Sold only with the extraArmor option.',
    metal: true,
    option: 'extraArmor',
  },
  'banded-mail': {
    name: 'Banded Mail',
    aliases: ['banded', 'banded armor'],
    description: 'Overlapping iron hoops on mail. Sold only with the extraArmor option.',
    metal: true,
    option: 'extraArmor',
  },
} as const satisfies Record<string, Goods>;

const GEAR = {
  backpack: {
    name: 'Backpack',
    aliases: ['pack'],
    description: 'Holds 400 coins of weight and leaves the hands free.',
    capacity: 400,
  },
  crowbar: { name: 'Crowbar', description: 'An iron lever for lids, grates and doors.', metal: true },
  oil: {
    name: 'Flask of Oil',
    aliases: ['oil', 'burning oil', 'lamp oil'],
    description: 'Fuels a lantern for 24 turns. Thrown and set alight, it burns for 1d8 on each of two rounds.',
    weapon: { ...FLASK, damage: '1d8' },
  },
  garlic: { name: 'Garlic', description: 'A string of bulbs that vampires cannot abide.' },
  'grappling-hook': {
    name: 'Grappling Hook',
    aliases: ['grapnel'],
    description: 'Iron flukes that anchor a thrown rope.',
    metal: true,
  },
  hammer: {
    name: 'Small Hammer',
    aliases: ['hammer'],
    description: 'A tool for driving spikes and sounding walls.',
    metal: true,
  },
  'holy-symbol': { name: 'Holy Symbol', description: 'The emblem of a cleric’s faith, raised against the undead.' },
  'holy-water': {
    name: 'Holy Water',
    aliases: ['vial of holy water', 'holy water (1 vial)'],
    description: 'One glass vial. It does 1d8 to an undead creature that it breaks on, and nothing to others.',
    weapon: { ...FLASK, damage: '1d8' },
  },
  'iron-spike': {
    name: 'Iron Spike',
    aliases: ['spike', 'iron spikes (12)'],
    description: 'Wedges a door open or shut, or anchors a rope. Sold by the dozen.',
    bundle: 12,
    metal: true,
  },
  lantern: {
    name: 'Lantern',
    description: 'Lights 30 feet around for 24 turns on one flask of oil.',
    held: true,
    metal: true,
  },
  mirror: {
    name: 'Steel Mirror',
    aliases: ['mirror', 'hand mirror', 'mirror (hand-sized, steel)'],
    description: 'Shows what is round a corner, or a foe whose gaze is deadly.',
    metal: true,
  },
  'iron-rations': {
    name: 'Iron Rations',
    aliases: ['iron rations (1 week)'],
    description: 'Dried food that keeps underground. Sold by the week and counted by the day.',
    bundle: 7,
  },
  'standard-rations': {
    name: 'Standard Rations',
    aliases: ['rations', 'food', 'standard rations (1 week)'],
    description: 'Fresh food, cheap but quick to spoil. Sold by the week and counted by the day.',
    bundle: 7,
  },
  rope: { name: 'Rope', aliases: ['50 ft rope', '50 foot rope', "50' rope"], description: 'A coil 50 feet long.' },
  'small-sack': { name: 'Small Sack', description: 'Holds 200 coins of weight.', capacity: 200 },
  'large-sack': { name: 'Large Sack', description: 'Holds 600 coins of weight.', capacity: 600 },
  'stakes-and-mallet': {
    name: 'Stakes and Mallet',
    aliases: ['stakes', 'mallet', 'stakes (3) and mallet'],
    description: 'Three wooden stakes and the means to drive them through a vampire.',
  },
  'thieves-tools': {
    name: 'Thieves’ Tools',
    aliases: ['lockpicks'],
    description: 'The picks and probes without which no lock can be opened by skill.',
    metal: true,
  },
  'tinder-box': {
    name: 'Tinder Box',
    aliases: ['flint and steel'],
    description: 'Flint, steel and tinder for lighting a flame.',
  },
  torch: {
    name: 'Torch',
    aliases: ['torches (6)'],
    description: 'Lights 30 feet around for 6 turns. Sold in sixes.',
    bundle: 6,
    held: true,
  },
  waterskin: {
    name: 'Waterskin',
    aliases: ['wineskin', 'water/wine skin', 'water or wine skin'],
    description: 'A leather bottle for water or wine.',
  },
  wine: { name: 'Wine', aliases: ['wine (1 quart)'], description: 'One quart, without the skin.' },
  wolfsbane: {
    name: 'Wolfsbane',
    aliases: ['wolfsbane (1 bunch)'],
    description: 'One bunch of the herb that drives off lycanthropes.',
  },
  pole: {
    name: 'Ten-Foot Pole',
    aliases: ['pole', 'wooden pole', 'wooden pole (10 ft)', '10 ft pole', '10 foot pole', "10' pole"],
    description: 'For prodding floors, pools and anything else better not touched.',
    held: true,
  },
} as const satisfies Record<string, Goods & Pick<Equipment, 'weapon'>>;

export function weapon(
  id: keyof typeof ARMS,
  cost: number,
  weight: number,
  damage: Notation,
  differences: Partial<Weapon> = {},
): Equipment {
  const { handling, ...goods } = ARMS[id];
  return { id, ...goods, category: 'WEAPON', cost, weight, weapon: { ...handling, damage, ...differences } };
}

// ruling: encumbrance-blanks
export function ammunition(id: keyof typeof AMMUNITION, cost: number): Equipment {
  return { id, ...AMMUNITION[id], category: 'AMMUNITION', cost, weight: 0 };
}

export function armor(id: keyof typeof ARMOR, armorClass: number, cost: number, weight: number): Equipment {
  return { id, ...ARMOR[id], category: 'ARMOR', armorClass, cost, weight };
}

export function shield(cost: number, weight: number): Equipment {
  const description = 'Betters armor class by 1 and fills one hand.';
  return { id: 'shield', name: 'Shield', description, category: 'SHIELD', cost, weight, metal: true };
}

export function gear(id: keyof typeof GEAR, cost: number, weight: number): Equipment {
  return { id, ...GEAR[id], category: 'GEAR', cost, weight };
}

/** It keeps its full speed up to `load`, and half of it up to twice that. */
/** What is too big to have a weight in coins. */
export function bulky(category: Equipment['category'], name: string, cost: number, description: string): Equipment {
  return { id: slug(name), name, description, category, cost, weight: 0 };
}

export function packAnimal(
  id: string,
  name: string,
  cost: number,
  speed: number,
  load: number,
  description: string,
): Equipment {
  const speeds = [
    { upTo: load, speed },
    { upTo: 2 * load, speed: speed / 2 },
  ];
  return { id, name, description, category: 'ANIMAL', cost, weight: 0, capacity: 2 * load, speeds };
}

export function mule(cost: number, load: number): Equipment {
  return packAnimal('mule', 'Mule', cost, 120, load, 'A pack animal steady enough to be led underground.');
}
