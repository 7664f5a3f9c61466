/** What the games that restate these rules call the same things, by the record's id in either ruleset. */
import type { CatalogRecord } from '../../rules/model/schemas/fields';

const CLONE_NAMES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    caecilia: ['Gray Worm'],
    'carrion-crawler': ['Carcass Scavenger'],
    'cave-locust': ['Subterranean Locust'],
    'devil-swine': ['Demon Boar'],
    'displacer-beast': ['Phase Tiger'],
    'lizard-man': ['Lizardfolk'],
    'oil-beetle': ['Spitting Beetle'],
    'robber-fly': ['Carnivorous Fly'],
    'rock-baboon': ['Higher Baboon'],
    tarantella: ['Tarantula'],
    thoul: ['Throghrin'],
    'tiger-beetle': ['Carnivorous Beetle'],
    'white-ape': ['Albino Ape'],

    'contact-higher-plane': ['Contact Other Plane'],
    'detect-invisible': ['Detect Invisibility'],
    'projected-image': ['Project Image'],
    'purify-food-and-water': ['Purify Food and Drink'],
    reincarnation: ['Reincarnate'],
    'wizard-eye': ['Arcane Eye'],
    'wizard-lock': ['Arcane Lock'],

    crossbow: ['Light Crossbow'],
    'two-handed-sword': ['2-Handed Sword', '2H Sword'],
    'standard-rations': ['Unpreserved Rations'],
    'iron-rations': ['Preserved Rations', 'Trail Rations'],

    'amulet-of-protection-against-scrying': ['Amulet versus Crystal Balls and ESP'],
    'boots-of-traveling-and-leaping': ['Boots of Traveling and Springing', 'Boots of Striding and Springing'],
    'bowl-of-water-elementals': ['Bowl of Commanding Water Elementals'],
    'brazier-of-fire-elementals': ['Brazier of Commanding Fire Elementals'],
    'censer-of-air-elementals': ['Censer of Controlling Air Elementals'],
    'stone-of-earth-elementals': ['Stone of Controlling Earth Elementals'],
    'ring-of-animal-control': ['Ring of Animal Command', 'Ring of Controlling Animals'],
    'ring-of-human-control': ['Ring of Human Command', 'Ring of Controlling Humans'],
    'ring-of-plant-control': ['Ring of Plant Command', 'Ring of Controlling Plants'],
    'ring-of-djinni-summoning': ['Ring of Djinni Calling'],
    'ring-of-protection-plus-1': ['Ring of Protection'],
    'scroll-of-protection-from-elementals': ['Scroll of Ward against Elementals'],
    'scroll-of-protection-from-lycanthropes': ['Scroll of Ward against Lycanthropes'],
    'scroll-of-protection-from-magic': ['Scroll of Ward against Magic'],
    'scroll-of-protection-from-undead': ['Scroll of Ward against Undead'],
    'snake-staff': ['Staff of the Serpent'],
    'sword-plus-1-energy-drain': ['Sword +1, Life Drinker'],
    'sword-plus-1-flaming': ['Sword +1, Flame Tongue'],
    'sword-plus-1-wishes': ['Sword +1, Luck Blade'],
    'sword-plus-1-plus-2-vs-spell-users': ['Sword +1, +2 vs Spell Casters'],
    'sword-plus-1-plus-3-vs-enchanted-creatures': ['Sword +1, +3 vs Enchanted Monsters'],
    'sword-plus-1-plus-3-vs-regenerating-creatures': ['Sword +1, +3 vs Regenerating Monsters'],
    'wand-of-enemy-detection': ['Wand of Detecting Enemies'],
    'wand-of-magic-detection': ['Wand of Detecting Magic'],
    'wand-of-metal-detection': ['Wand of Detecting Metals'],
    'wand-of-secret-door-detection': ['Wand of Detecting Secret Doors'],
    'wand-of-trap-detection': ['Wand of Detecting Traps'],
    'wand-of-negation': ['Wand of Device Negation'],
    'wand-of-polymorph': ['Wand of Polymorphing'],
  }),
);

export const IDS_WITH_CLONE_NAMES: readonly string[] = [...CLONE_NAMES.keys()];

export function withCloneNames<T extends CatalogRecord>(records: readonly T[]): T[] {
  return records.map((record) => {
    const names = CLONE_NAMES.get(record.id);
    return names === undefined ? record : { ...record, aliases: [...(record.aliases ?? []), ...names] };
  });
}
