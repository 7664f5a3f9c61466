import { saves } from '../../rules/model/basics';
import { modifier } from '../../rules/model/effects/build';
import { SKILLS } from '../../rules/model/kinds';
import type { ClassLevel, ClassPower, ClassRecord, SkillScore } from '../../rules/model/schemas/class';

/** What a class is in either edition. Each edition adds its own tables. */
type CommonClass = Omit<ClassRecord, 'levels' | 'thac0' | 'saves'>;

export function level(title: string, xp: number, ...spellSlots: number[]): ClassLevel {
  return { title, xp, spellSlots, skills: [] };
}

export function savesTo(upTo: number, ...row: Parameters<typeof saves>): ClassRecord['saves'][number] {
  return { upTo, saves: saves(...row) };
}

/** A THAC0 for each run of `span` levels. */
export function thac0Every(span: number, ...steps: number[]): ClassRecord['thac0'] {
  return steps.map((thac0, index) => ({ upTo: span * (index + 1), thac0 }));
}

/** Percentages in the order of `SKILLS`. */
export function percentSkills(...scores: number[]): SkillScore[] {
  return SKILLS.flatMap((skill, index) => {
    const score = scores[index];
    return score === undefined ? [] : [{ skill, sides: 100, score }];
  });
}

export function withSkills(levels: readonly ClassLevel[], skills: readonly (readonly SkillScore[])[]): ClassLevel[] {
  return levels.map((row, index) => ({ ...row, skills: skills[index] ?? [] }));
}

const ANY_ALIGNMENT: ClassRecord['alignments'] = [
  { upTo: 2, alignment: 'LAWFUL' },
  { upTo: 4, alignment: 'NEUTRAL' },
  { upTo: 6, alignment: 'CHAOTIC' },
];

export const UNRESTRICTED = {
  race: 'HUMAN',
  size: 'MEDIUM',
  tags: ['PERSON', 'HUMAN'],
  minimumScores: {},
  alignments: ANY_ALIGNMENT,
  languages: [],
  armor: 'ANY',
  shield: true,
  weapons: { text: 'any weapon' },
  powers: [],
} as const;

type XpCases = NonNullable<ClassRecord['xpCases']>;

const WEAK: XpCases = [
  { percent: -20, atMost: { strength: 5 } },
  { percent: -10, atMost: { strength: 8 } },
];

// ruling: elf-xp-adjustment
export const ELF_XP_BONUSES: XpCases = [
  { percent: 10, atLeast: { strength: 13, intelligence: 16 } },
  { percent: 5, atLeast: { strength: 13, intelligence: 13 } },
];

// ruling: halfling-xp-adjustment
export const HALFLING_XP_BONUSES: XpCases = [
  { percent: 10, atLeast: { strength: 13, dexterity: 13 } },
  { percent: 5, atLeast: { strength: 13 } },
  { percent: 5, atLeast: { dexterity: 13 } },
];

const INFRAVISION: ClassPower = {
  name: 'Infravision',
  level: 1,
  referee: 'OTHER',
  description: 'Sees warmth and cold to 60 feet, in darkness only.',
};

export const BACKSTAB: ClassPower = {
  name: 'Backstab',
  level: 1,
  description: 'Strikes an unaware foe from behind at +4, for double damage.',
  traits: [{ kind: 'backstab', hit: 4, times: 2 }], // ruling: thief-backstab
};

export const FIGHTER: CommonClass = {
  ...UNRESTRICTED,
  id: 'fighter',
  name: 'Fighter',
  aliases: ['fighting man', 'warrior'],
  class: 'FIGHTER',
  description: 'A human soldier who holds the front rank, with any armor, any weapon and the best odds to hit.',
  primeRequisites: ['strength'],
  tradesFrom: ['wisdom', 'intelligence'],
  hitDie: 8,
  kit: { essentials: [], weapons: ['sword', 'spear'], missileWeapons: ['long-bow', 'short-bow', 'dagger'] },
};

export const CLERIC: CommonClass = {
  ...UNRESTRICTED,
  id: 'cleric',
  name: 'Cleric',
  class: 'CLERIC',
  description:
    'An armored human of faith who drives off the undead and, from level 2, prays for spells that heal and protect.',
  primeRequisites: ['wisdom'],
  tradesFrom: ['intelligence', 'strength'],
  hitDie: 6,
  spellcasting: { list: 'CLERIC', book: false },
  turnsUndead: true,
  weapons: { text: 'blunt weapons only', bluntOnly: true }, // ruling: class-weapons
  powers: [
    {
      name: 'Turn undead',
      level: 1,
      description: 'Spends a round to put 2d6 Hit Dice of undead to flight, on a roll that goes by level.',
    },
  ],
  kit: { essentials: ['holy-symbol'], weapons: ['mace', 'club'], missileWeapons: ['sling'] },
};

export const MAGIC_USER: CommonClass = {
  ...UNRESTRICTED,
  id: 'magic-user',
  name: 'Magic-User',
  aliases: ['mage', 'wizard'],
  class: 'MAGIC_USER',
  description:
    'A frail human scholar who memorizes spells from a book. One spell can settle a fight; a dagger must do for the rest.',
  primeRequisites: ['intelligence'],
  tradesFrom: ['strength', 'wisdom'],
  hitDie: 4,
  spellcasting: { list: 'MAGIC_USER', book: true },
  armor: 'NONE',
  shield: false,
  weapons: { text: 'daggers only', only: ['dagger', 'silver-dagger'] },
  kit: { essentials: [], weapons: ['dagger'], missileWeapons: ['silver-dagger', 'dagger'] },
};

export const THIEF: CommonClass = {
  ...UNRESTRICTED,
  id: 'thief',
  name: 'Thief',
  class: 'THIEF',
  tags: ['PERSON', 'HUMAN', 'STEALTHY'],
  description: 'A lightly armored human who deals with locks, traps and walls, moves unseen, and gains levels fastest.',
  primeRequisites: ['dexterity'],
  tradesFrom: ['intelligence', 'wisdom', 'strength'],
  hitDie: 4,
  armor: 'LEATHER',
  shield: false,
  weapons: { text: 'any missile weapon, and one-handed melee weapons', oneHandedMelee: true },
  powers: [BACKSTAB],
  kit: { essentials: ['thieves-tools'], weapons: ['sword', 'dagger'], missileWeapons: ['short-bow', 'sling'] },
};

export const DWARF: CommonClass = {
  ...UNRESTRICTED,
  id: 'dwarf',
  name: 'Dwarf',
  class: 'DWARF',
  race: 'DWARF',
  tags: ['PERSON', 'DEMIHUMAN', 'DWARF'],
  description: 'A stocky miner and warrior, as tough as a fighter and much harder to poison or enchant.',
  primeRequisites: ['strength'],
  minimumScores: { constitution: 9 },
  tradesFrom: ['intelligence', 'wisdom'],
  hitDie: 8,
  languages: ['Dwarf', 'Gnome', 'Goblin', 'Kobold'],
  weapons: { text: 'small and medium weapons', sizes: ['SMALL', 'MEDIUM'] },
  powers: [
    INFRAVISION,
    {
      name: 'Stonework',
      level: 1,
      description: 'Notices room traps, shifting walls, slopes and new masonry on 1-2 on a d6.',
    },
  ],
  kit: { essentials: [], weapons: ['sword', 'hand-axe'], missileWeapons: ['crossbow', 'hand-axe'] },
};

export const ELF: CommonClass = {
  ...UNRESTRICTED,
  id: 'elf',
  name: 'Elf',
  class: 'ELF',
  race: 'ELF',
  tags: ['PERSON', 'DEMIHUMAN', 'ELF'],
  description:
    'A woodland warrior who casts a magic-user’s spells in full armor, and pays for it with the slowest advancement.',
  primeRequisites: ['strength', 'intelligence'],
  minimumScores: { intelligence: 9 },
  tradesFrom: ['wisdom'],
  xpCases: [...WEAK, ...ELF_XP_BONUSES],
  hitDie: 6,
  spellcasting: { list: 'MAGIC_USER', book: true },
  languages: ['Elf', 'Gnoll', 'Hobgoblin', 'Orc'],
  powers: [
    INFRAVISION,
    { name: 'Keen eyes', level: 1, description: 'Finds a secret door on 1-2 on a d6.' },
    {
      name: 'Ghoul immunity',
      level: 1,
      description: 'A ghoul’s touch cannot paralyze an elf, though other things can.',
      traits: [{ kind: 'unaffected', by: 'PARALYZED', from: { monsterIds: ['ghoul', 'thoul'] } }],
    },
  ],
  kit: { essentials: [], weapons: ['sword', 'spear'], missileWeapons: ['long-bow', 'short-bow', 'dagger'] },
};

export const HALFLING: CommonClass = {
  ...UNRESTRICTED,
  id: 'halfling',
  name: 'Halfling',
  class: 'HALFLING',
  race: 'HALFLING',
  size: 'SMALL',
  tags: ['PERSON', 'DEMIHUMAN', 'STEALTHY'],
  description: 'A child-sized fighter with a good aim, excellent saving throws and a gift for going unnoticed.',
  primeRequisites: ['strength', 'dexterity'],
  minimumScores: { dexterity: 9, constitution: 9 },
  tradesFrom: ['intelligence', 'wisdom'],
  xpCases: [...WEAK, ...HALFLING_XP_BONUSES],
  hitDie: 6,
  weapons: { text: 'small weapons only', sizes: ['SMALL'] },
  powers: [
    {
      name: 'Small target',
      level: 1,
      description: 'Armor class is 2 better against attackers larger than a human.',
      traits: [modifier({ armorClass: 2, against: { sizes: ['LARGE'] } })],
    },
    {
      name: 'Good aim',
      level: 1,
      description: '+1 to hit with any missile.',
      traits: [modifier({ hit: 1, versus: ['MISSILE'] })],
    },
    {
      name: 'Quick',
      level: 1,
      description: '+1 to initiative when alone or among halflings only.',
      traits: [modifier({ initiative: 1 })],
    },
    {
      name: 'Hiding',
      level: 1,
      description: 'Goes unseen in undergrowth 90% of the time, and in dungeon shadows on 1-2 on a d6 while still.',
    },
  ],
  kit: { essentials: [], weapons: ['short-sword', 'hand-axe'], missileWeapons: ['short-bow', 'sling'] },
};
