/** Finds ids and names in a ruleset's data that lead nowhere. The rules trust them, and would throw in mid-game. */

import { under, type Problem } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { contentOf, pathOf, type Content } from './content';
import type { Ruleset } from './ruleset';
import type { Equipment } from './schemas/equipment';
import type { Monster } from './schemas/monster';
import type { Table } from './schemas/table';

export type Target = 'monster' | 'spell' | 'equipment' | 'magic item' | 'item' | 'treasure type' | 'table';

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

export function targetOf(field: string): Target | undefined {
  return REFERENCES.find(([pattern]) => pattern.test(field))?.[1];
}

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
    const target = targetOf(field);
    if (target === undefined || finders[target](text) !== undefined) return [];
    return { path, message: `${ruleset.id} has no ${target} with the id ${quoted(text)}.` };
  });
}

/** A trait names one of the monster's own attacks, and an attack one of its own powers. Paths start inside it. */
export function ownNameProblems(monster: Monster): Problem[] {
  const { name, otherAttacks = [], powers = [] } = monster;
  const routines = [
    { path: 'attacks', attacks: monster.attacks },
    ...otherAttacks.map(({ attacks }, index) => ({ path: `otherAttacks.${index}.attacks`, attacks })),
    ...powers.map(({ shape }, index) => ({ path: `powers.${index}.shape.attacks`, attacks: shape?.attacks ?? [] })),
  ];
  const names = {
    attack: [...routines.flatMap(({ attacks }) => attacks.map((each) => each.name)), 'weapon', 'unarmed'],
    power: powers.map((each) => each.name),
  };
  const check = (kind: keyof typeof names, path: string, text: string | undefined): Problem[] => {
    if (text === undefined || names[kind].includes(text)) return [];
    const advice =
      names[kind].length === 0
        ? 'Give it one.'
        : `Write ${listed([...new Set(names[kind])].slice(0, 8).map(quoted), 'or')}.`;
    return [{ path, message: `${name} has no ${kind} called ${quoted(text)}. ${advice}` }];
  };
  return [
    ...routines.flatMap(({ path, attacks }) =>
      attacks.flatMap(({ power }, index) => check('power', `${path}.${index}.power`, power)),
    ),
    ...powers.flatMap(({ traits = [] }, power) =>
      traits.flatMap((trait, index) => [
        ...check('attack', `powers.${power}.traits.${index}.with`, 'with' in trait ? trait.with : undefined),
        ...check('attack', `powers.${power}.traits.${index}.after`, 'after' in trait ? trait.after : undefined),
      ]),
    ),
  ];
}

/** A purchase brings what it comes with, so a loop would never end. */
export function comesWithItself({ equipment }: Ruleset, { id, comesWith }: Equipment): boolean {
  const seen = new Set<string>();
  for (let next = comesWith; next !== undefined && !seen.has(next); next = equipment.find(next)?.comesWith) {
    seen.add(next);
  }
  return seen.has(id);
}

function purchaseLoops(ruleset: Ruleset): Problem[] {
  return ruleset.equipment.all
    .filter((goods) => comesWithItself(ruleset, goods))
    .map(({ id, name }) => ({ path: `equipment.${id}.comesWith`, message: `${name} comes with itself.` }));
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
    ...content.monsters.flatMap((monster) => under(`monsters.${monster.id}`, ownNameProblems(monster))),
    ...purchaseLoops(ruleset),
    ...turningProblems(ruleset),
  ];
}
