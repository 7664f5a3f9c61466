/** Finds ids and names in a ruleset's data that lead nowhere. The rules trust them, and would throw in mid-game. */

import type { Problem } from '../../core/errors';
import { quoted } from '../../core/words';
import { contentOf, pathOf, type Content } from './content';
import type { Ruleset } from './ruleset';
import type { Monster } from './schemas/monster';
import type { Table } from './schemas/table';

type Target = 'monster' | 'spell' | 'equipment' | 'magic item' | 'item' | 'treasure type' | 'table';

/** What a text refers to, by the field that it stands in. List positions are left out, and the first match counts. */
const REFERENCES: readonly (readonly [field: RegExp, target: Target])[] = [
  [/\.monsterIds?$/, 'monster'],
  [/\.spellId$|^scrollLists\..*\.levels$|\.lists\.levels$|^characters\.stapleSpells\./, 'spell'],
  [/\.(baseId|comesWith|ammunition|weapons\.only|kit\.\w+)$/, 'equipment'],
  [/\.(chargeWeapons|fuelId|holderId|rationIds|spikeId|lockToolsId)$/, 'equipment'],
  [/^magicItemTables\..*(items|itemId)$/, 'magic item'],
  [/\.itemId$/, 'item'],
  [/\.treasure\.(carried|lair)(\.type)?$/, 'treasure type'],
  [/\.tableId$/, 'table'],
];

interface Leaf {
  readonly path: string;
  /** The path without its list positions. */
  readonly field: string;
  readonly text: string;
}

function* leavesOf(value: unknown, path: string, field = path): Generator<Leaf> {
  if (typeof value === 'string') yield { path, field, text: value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    yield* leavesOf(part, `${path}.${key}`, Array.isArray(value) ? field : `${field}.${key}`);
  }
}

function idProblems(ruleset: Ruleset, tables: readonly Table[], leaves: readonly Leaf[]): Problem[] {
  const finders: Readonly<Record<Target, (id: string) => unknown>> = {
    monster: (id) => ruleset.monsters.find(id),
    spell: (id) => ruleset.spells.find(id),
    equipment: (id) => ruleset.equipment.find(id),
    'magic item': (id) => ruleset.magicItems.find(id),
    item: (id) => ruleset.equipment.find(id) ?? ruleset.magicItems.find(id),
    'treasure type': (id) => ruleset.treasure.types.find(id.toLowerCase()),
    table: (id) => tables.find((table) => table.id === id),
  };
  return leaves.flatMap(({ path, field, text }) => {
    const target = REFERENCES.find(([pattern]) => pattern.test(field))?.[1];
    if (target === undefined || finders[target](text) !== undefined) return [];
    return { path, message: `${ruleset.id} has no ${target} with the id ${quoted(text)}.` };
  });
}

/** A trait names one of the monster's own attacks, and an attack one of its own powers. */
function ownNameProblems(monster: Monster): Problem[] {
  const attacks = [monster, ...(monster.otherAttacks ?? [])].flatMap((routine) => routine.attacks);
  const names = {
    attack: ['weapon', 'unarmed', ...attacks.map(({ name }) => name)],
    power: (monster.powers ?? []).map(({ name }) => name),
  };
  return [...leavesOf(monster, `monsters.${monster.id}`)].flatMap(({ path, field, text }) => {
    const kind = /\.(with|after)$/.test(field) ? 'attack' : field.endsWith('.attacks.power') ? 'power' : undefined;
    if (kind === undefined || names[kind].includes(text)) return [];
    return { path, message: `${monster.name} has no ${kind} called ${quoted(text)}.` };
  });
}

/** A purchase brings what it comes with, so a loop would never end. */
function purchaseLoops({ equipment }: Ruleset): Problem[] {
  return equipment.all.flatMap(({ id, name, comesWith }) => {
    const seen = new Set<string>();
    for (let next = comesWith; next !== undefined && !seen.has(next); next = equipment.find(next)?.comesWith) {
      seen.add(next);
    }
    return seen.has(id) ? { path: `equipment.${id}.comesWith`, message: `${name} comes with itself.` } : [];
  });
}

function turningProblems({ id, battle, monsters }: Ruleset): Problem[] {
  return battle.turning.undead.flatMap((column, index) =>
    monsters.all.some((monster) => (monster.sizeOf ?? monster.id) === column)
      ? []
      : { path: `battle.turning.undead.${index}`, message: `${id} has no monster called ${quoted(column)}.` },
  );
}

/** Equipment and magic items share one set of ids, since a carried item names either. */
function repeatedIds({ equipment, magicItems, ...content }: Content): Problem[] {
  const { monsters, spells, classes, treasureTypes, traps, tables } = content;
  const lists = { monsters, spells, classes, treasureTypes, traps, tables, items: [...equipment, ...magicItems] };
  return Object.entries(lists).flatMap(([kind, records]) => {
    const seen = new Set<string>();
    return records
      .filter(({ id }) => seen.has(id) || !seen.add(id))
      .map(({ id }) => ({ path: `${kind}.${id}`, message: `Two records have the id ${quoted(id)}.` }));
  });
}

/** For content that has passed its schemas. `tables` are the printed ones, whose rows may name records. */
export function referenceProblems(ruleset: Ruleset, tables: readonly Table[] = []): Problem[] {
  const content = contentOf(ruleset, tables);
  const { characters, combat, exploration } = ruleset;
  const leaves = [
    ...Object.entries<readonly object[]>({ ...content }).flatMap(([kind, records]) =>
      records.flatMap((record, index) => [...leavesOf(record, pathOf(kind, record, index))]),
    ),
    ...Object.entries({ characters, combat, exploration }).flatMap(([name, rules]) => [...leavesOf(rules, name)]),
  ];
  return [
    ...repeatedIds(content),
    ...idProblems(ruleset, tables, leaves),
    ...content.monsters.flatMap(ownNameProblems),
    ...purchaseLoops(ruleset),
    ...turningProblems(ruleset),
  ];
}
