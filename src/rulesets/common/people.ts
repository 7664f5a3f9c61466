import type { AbilityBand, CharacterRules } from '../../rules/model/edition/characters';

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** These tables are our own. A seed picks by position, so their order and length are fixed. */
export const NAMES: CharacterRules['names'] = {
  HUMAN: {
    given: words(`
      Aldous Anwen Bertrand Brannoc Brida Cadoc Cerys Corvin Dagna Dunstan Edda Emeric Fenna Florian Garrick Gisela
      Hadric Hawise Idris Isolde Jessamy Jorund Kenrick Kestra Leofric Linnet Maud Merrick Nesta Niall Odile Osric
      Perrin Petra Quenby Ranulf Rohese Sabeth Sigurd Tamsin Tancred Ulric Una Vesna Warin Wenna Yorath Ysolt`),
    family: words(`
      Ashdown Barrow Blackthorn Brackwater Coldwell Crowe Dunmere Fallow Fenwick Garrow Greaves Harrow Hollin Ironside
      Kettle Larkin Lowmoor Marsh Mossop Nettleby Oakhurst Pike Quarrel Ravensby Redfern Saltmarsh Stroud Tallow
      Thackery Vane Wick Yarrow`),
  },
  DWARF: {
    given: words(`
      Arngrim Baldrek Borghild Brokka Dagrun Dolgrim Eydis Fjalar Gudrun Grimhild Hakon Helka Hrolf Ingrith Kettil
      Magna Njal Orsik Ragna Skadi Snorri Thordis Ulfar Vigdis`),
    family: words(`
      Anvilborn Blackseam Coalbraid Copperhand Deepdelve Emberforge Flintbrow Goldvein Granitejaw Hammerfall
      Ironroot Orehewer Shalebeard Slatehelm Tinpick Underpeak`),
  },
  ELF: {
    given: words(`
      Aelith Aravel Caelis Cerulin Daelor Eirlys Faelan Halcyne Ilvane Ithrel Lioren Lysanne Maeril Naeve Nimriel
      Orrowen Quillan Saelith Sylvane Taelis Thessaly Vaelin Wrenna Yllian`),
    family: words(`
      Alderveil Birchsong Dawnmere Dewbright Duskwillow Fernshadow Gladewalker Larchlight Mistbough Moonbrook
      Rainleaf Reedwhisper Rowanshade Starfern Thornlace Wintergreen`),
  },
  HALFLING: {
    given: words(`
      Alby Barnaby Bramble Clover Cobb Dilly Dob Fennel Hazel Hob Jemmy Lettie Mab Nib Odo Pansy Posy Quince Rollo
      Sorrel Tansy Tolly Wilby Winnie`),
    family: words(`
      Applegarth Barleymow Butterburr Cheesewright Dimple Fairfurrow Goodbarrel Hayrick Honeypot Littlebrook
      Muddifoot Puddock Tealeaf Thistledown Tumbleby Warmhearth`),
  },
};

export const LANGUAGES = [
  'Bugbear',
  'Doppleganger',
  'Dragon',
  'Dwarf',
  'Elf',
  'Gargoyle',
  'Giant',
  'Gnoll',
  'Gnome',
  'Goblin',
  'Halfling',
  'Harpy',
  'Hobgoblin',
  'Kobold',
  'Lizard Man',
  'Medusa',
  'Minotaur',
  'Ogre',
  'Orc',
  'Human dialect',
];

export const STAPLE_SPELLS: CharacterRules['stapleSpells'] = {
  CLERIC: [
    ['cure-light-wounds'],
    ['hold-person-cleric', 'bless'],
    ['striking', 'cure-disease'],
    ['cure-serious-wounds', 'neutralize-poison'],
    ['raise-dead', 'dispel-evil'],
  ],
  MAGIC_USER: [
    ['sleep', 'magic-missile', 'charm-person', 'shield'],
    ['web', 'mirror-image', 'invisibility'],
    ['fire-ball', 'lightning-bolt', 'haste', 'hold-person'],
    ['confusion', 'charm-monster', 'polymorph-others'],
    ['hold-monster', 'cloudkill', 'conjure-elemental'],
    ['disintegrate', 'death-spell'],
  ],
};

const LITERATE = 'Reads and writes';

/** The editions agree on all but the Charisma reaction, which each gives for the seven bands. */
export function abilityBands(reactions: readonly number[]): AbilityBand[] {
  return [
    { upTo: 3, modifier: -3, xpPercent: -20, initiative: -2, literacy: 'Speaks haltingly and cannot read' },
    { upTo: 5, modifier: -2, xpPercent: -20, initiative: -1, literacy: 'Cannot read or write' },
    { upTo: 8, modifier: -1, xpPercent: -10, initiative: -1, literacy: 'Writes simple words' },
    { upTo: 12, modifier: 0, xpPercent: 0, initiative: 0, literacy: LITERATE },
    { upTo: 15, modifier: 1, xpPercent: 5, initiative: 1, literacy: LITERATE },
    { upTo: 17, modifier: 2, xpPercent: 10, initiative: 1, literacy: LITERATE },
    { upTo: 18, modifier: 3, xpPercent: 10, initiative: 2, literacy: LITERATE },
  ].map((band, index) => ({
    ...band,
    reaction: reactions[index] ?? 0,
    retainers: 4 + band.modifier,
    retainerMorale: 7 + band.modifier,
    extraLanguages: Math.max(0, band.modifier),
  }));
}
