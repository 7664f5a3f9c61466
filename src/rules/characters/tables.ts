import { capitalized, counted, grouped, signed, spoken } from '../../core/words';
import { shownArmorClass, shownThac0, thac0Heading } from '../model/armor-words';
import { SAVES } from '../model/basics';
import { bookClass } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassLevel, ClassRecord } from '../model/schemas/class';
import type { SpeedBand } from '../model/schemas/equipment';
import type { Table, TableRow } from '../model/schemas/table';
import { bandRows, listRows, printRange } from '../model/table-rows';
import { classesOf, printHitDice, printSkill, printSkillName, savesAt, thac0At } from './class';
import { perRound } from './load';

type Cells = TableRow['cells'];

const SAVE_COLUMNS = SAVES.map(capitalized);
const LOWEST_SCORE = 3;

function table(
  id: string,
  name: string,
  description: string,
  columns: readonly string[],
  rows: readonly Cells[],
): Table {
  return { id, name, description, columns, rows: rows.map((cells) => ({ cells })) };
}

function martialCells({ martialArts: arts }: ClassLevel, options: Options): Cells {
  if (arts === undefined) return [];
  return [
    shownArmorClass(options, arts.armorClass),
    arts.speed,
    Number.isInteger(arts.attackRate) ? arts.attackRate : `${arts.attackRate * 2}/2`,
    arts.openHand,
  ];
}

export function levelTable(record: ClassRecord, options: Options = {}): Table {
  const top = record.levels.at(-1);
  const spellLevels = top?.spellSlots.map((_, index) => index) ?? [];
  const columns = [
    ...['Level', 'Title', 'XP', 'Hit Dice', thac0Heading(options), ...SAVE_COLUMNS],
    ...spellLevels.map((index) => `Spells ${index + 1}`),
    ...(top?.martialArts === undefined ? [] : ['AC', 'Move', 'Attacks', 'Open hand']),
  ];
  const rows = record.levels.map((row, index): Cells => {
    const level = index + 1;
    return [
      ...[
        level,
        row.title,
        row.duel === 'TO_GAIN' ? 'By duel' : row.xp,
        printHitDice(record, level),
        shownThac0(options, thac0At(record, level)),
      ],
      ...SAVES.map((save) => savesAt(record, level)[save]),
      ...spellLevels.map((each) => row.spellSlots[each] ?? '-'),
      ...martialCells(row, options),
    ];
  });
  const description = `What each level of the ${record.name.toLowerCase()} class takes and gives.`;
  return {
    ...table(`${record.id}-levels`, `${record.name} Levels`, description, columns, rows),
    supplement: record.supplement,
  };
}

export function skillTables(record: ClassRecord): Table[] {
  const skills = record.levels.at(-1)?.skills ?? [];
  if (skills.length === 0) return [];
  const rows = record.levels.map((row, index) => [
    index + 1,
    ...(row.skills.length === 0 ? skills.map(() => '-') : row.skills.map(printSkill)),
  ]);
  const description = `The ${record.name.toLowerCase()}’s chance at each skill, by level.`;
  const columns = ['Level', ...skills.map(printSkillName)];
  return [
    {
      ...table(`${record.id}-skills`, `${record.name} Skills`, description, columns, rows),
      supplement: record.supplement,
    },
  ];
}

function abilityTable({ characters }: Ruleset): Table {
  const rows = bandRows(
    characters.abilities,
    (band) => ({
      cells: [
        signed(band.modifier),
        `${signed(band.xpPercent)}%`,
        band.extraLanguages,
        band.literacy,
        signed(band.initiative),
        signed(band.reaction),
        band.retainers,
        band.retainerMorale,
      ],
    }),
    LOWEST_SCORE,
  );
  return table(
    'ability-adjustments',
    'Ability Adjustments',
    'What a score gives. The modifier is Strength’s to melee and doors, Wisdom’s to saves against magic, Dexterity’s to missiles and armor class, and Constitution’s to each Hit Die.',
    [
      'Score',
      'Modifier',
      'Prime requisite XP',
      'Extra languages (INT)',
      'Literacy (INT)',
      'Own initiative (DEX)',
      'Reactions (CHA)',
      'Followers (CHA)',
      'Retainer morale (CHA)',
    ],
    rows.map(({ min = 0, max = 0, cells }) => [printRange(min, max), ...cells]),
  );
}

function savesTable(ruleset: Ruleset): Table {
  const rows = classesOf(ruleset, []).flatMap((record) =>
    bandRows(record.saves, ({ saves }) => ({ cells: SAVES.map((save) => saves[save]) })).map(
      ({ min = 0, max = 0, cells }) => [record.name, printRange(min, max), ...cells],
    ),
  );
  const normalMan = ['Normal man', '-', ...SAVES.map((save) => ruleset.characters.normalMan.saves[save])];
  const description =
    'The d20 roll that each save needs. Rows past a class’s top level serve monsters and Blackmoor’s classes.';
  return table(
    'saving-throws',
    'Saving Throws',
    description,
    ['Class', 'Levels', ...SAVE_COLUMNS],
    [...rows, normalMan],
  );
}

function speedRows(speeds: readonly SpeedBand[]): Cells[] {
  const rows = speeds.map(({ upTo, speed }) => [`Up to ${grouped(upTo)}`, speed, perRound(speed)]);
  return [...rows, [`Over ${grouped(speeds.at(-1)?.upTo ?? 0)}`, 0, 0]];
}

function equipmentTables({ characters, equipment }: Ruleset): Table[] {
  const speedColumns = ['Load (cn)', 'Feet a turn', 'Feet a round'];
  const animals = equipment.all.flatMap(({ name, speeds }) =>
    speeds === undefined ? [] : speedRows(speeds).map((cells) => [name, ...cells]),
  );
  const missiles = equipment.all.flatMap(({ id: itemId, name, weapon }) => {
    const { short, medium, long, thrown } = weapon?.missile ?? {};
    return short === undefined
      ? []
      : [{ itemId, cells: [name, thrown === true ? 'Thrown' : 'Fired', `${short} ft`, `${medium} ft`, `${long} ft`] }];
  });
  return [
    {
      ...table(
        'encumbrance',
        'Encumbrance',
        'How fast a character moves under a load.',
        speedColumns,
        speedRows(characters.encumbrance.speeds),
      ),
      aliases: ['movement'],
    },
    table(
      'animal-loads',
      'Animal Loads',
      'How fast a pack animal moves under a load.',
      ['Animal', ...speedColumns],
      animals,
    ),
    {
      ...table(
        'missile-ranges',
        'Missile Ranges',
        'The far end of each range band.',
        ['Weapon', 'Kind', 'Short (+1)', 'Medium', 'Long (-1)'],
        [],
      ),
      rows: missiles,
      aliases: ['missile fire'],
    },
  ];
}

function npcTables(ruleset: Ruleset): Table[] {
  const rows = ruleset.characters.npcParties.flatMap(({ name, roles }) =>
    roles.map(({ count, choices }) => [
      name,
      count,
      choices.map((choice) => `${bookClass(ruleset, choice.class).name} ${choice.level}`).join(', '),
    ]),
  );
  const description =
    'Who makes up each kind of NPC party. Where several classes are listed, each member is one of them at even odds.';
  return rows.length === 0
    ? []
    : [table('npc-parties', 'NPC Parties', description, ['Party', 'Number', 'Class and level'], rows)];
}

function rolledTables(ruleset: Ruleset): Table[] {
  const { languages } = ruleset.characters;
  const { alignments } = bookClass(ruleset, 'FIGHTER');
  return [
    {
      id: 'languages',
      name: 'Languages',
      description: `${counted(languages.length, 'tongue')} that high Intelligence may add.`,
      die: `1d${languages.length}`,
      columns: ['Language'],
      rows: listRows(languages, (language) => ({ cells: [language] })),
    },
    {
      id: 'alignments',
      name: 'Alignments',
      description: 'For a character whose alignment is left to chance.',
      die: `1d${alignments.at(-1)?.upTo}`,
      columns: ['Alignment'],
      rows: bandRows(alignments, ({ alignment }) => ({ cells: [capitalized(spoken(alignment))] })),
    },
  ];
}

export function characterTables(ruleset: Ruleset): Table[] {
  const classes = ruleset.classes.all;
  return [
    abilityTable(ruleset),
    ...classes.map((record) => levelTable(record)),
    ...classes.flatMap(skillTables),
    savesTable(ruleset),
    ...equipmentTables(ruleset),
    ...rolledTables(ruleset),
    ...npcTables(ruleset),
  ];
}
