import { TenfootError } from '../../../src/core/errors';
import { isRecord } from '../../../src/core/is-record';
import { times } from '../../../src/core/math';
import { metered } from '../../../src/core/work';
import type { Dice } from '../../../src/dice/dice';
import { unloggedDice } from '../../../src/dice/roller';
import * as operations from '../../../src/operations/all';
import type { Operation } from '../../../src/operations/define';
import { outputOf } from '../../../src/operations/define/envelope';
import { formatsOf, render } from '../../../src/operations/define/formats';
import { outline } from '../../../src/shapes/outline';
import { prepare } from '../../../src/operations/define/prepare';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../support/fuzzing';

const LISTS = ['monsters', 'spells', 'equipment', 'magicItems', 'classes'] as const;
type List = (typeof LISTS)[number];
const NUMBERS = [0, 1, 2, 3, 12, 20, 50, 100, 1_000, -1, -20, 0.5];
const TEXTS = [
  '0',
  '1',
  '-3',
  '1d4-9',
  '1000d1000',
  '50d100',
  '1d6/2',
  '1d6!',
  '100',
  '1/2',
  '1 hp',
  '1-9',
  '0 rounds',
  '1000d1000 weeks',
  'odd',
  '<b>@everyone',
  '__proto__',
];
/** What the service lets a cheap request do. */
const MOST_WORK = 300_000;

const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Every value of the books' records, by the name of its field, to be spliced into other records. */
const PARTS = new Map<string, unknown[]>();
/** The fields that were seen beside one, so that a part may gain one. */
const NEIGHBORS = new Map<string, Set<string>>();
function harvest(value: unknown, name: string): void {
  if (Array.isArray(value)) for (const each of value) harvest(each, name);
  if (!isRecord(value)) return;
  const kind = `${name} ${value.kind}`;
  for (const [key, part] of Object.entries(value)) {
    if (!PARTS.has(key)) PARTS.set(key, []);
    PARTS.get(key)!.push(part);
    NEIGHBORS.set(kind, (NEIGHBORS.get(kind) ?? new Set<string>()).add(key));
    harvest(part, key);
  }
}
for (const list of LISTS) harvest(plain(RULESETS.BX[list].all), list);

function mutated(dice: Dice, value: unknown, name: string): unknown {
  if (Array.isArray(value) && value.length > 0 && dice.die('', 5) > 1) {
    const index = dice.die('', value.length) - 1;
    return value.with(index, mutated(dice, value[index], name));
  }
  if (Array.isArray(value)) return dice.pick('', [[], [...value, ...value], dice.pick('', PARTS.get(name) ?? [[]])]);
  if (!isRecord(value)) {
    const odd = dice.pick<unknown>('', typeof value === 'number' ? NUMBERS : TEXTS);
    return dice.pick('', [odd, dice.pick('', PARTS.get(name) ?? [odd]), /Id$/.test(name) ? 'odd' : odd]);
  }
  const nested = Object.keys(value).filter((key) => typeof value[key] === 'object');
  const keys =
    nested.length > 0 && dice.die('', 2) === 1 ? nested : [...(NEIGHBORS.get(`${name} ${value.kind}`) ?? ['name'])];
  const key = dice.pick('', keys);
  const part = key in value ? mutated(dice, value[key], key) : plain(dice.pick('', PARTS.get(key)!));
  return { ...value, [key]: dice.die('', 8) === 1 ? undefined : part };
}

/** A book's record, spoiled a little: as a new one, or in that record's place. */
function oddRecord(dice: Dice, ruleset: keyof typeof RULESETS, list: List): { id: string } {
  const {
    id,
    supplement: _supplement,
    borrowed: _borrowed,
    option: _option,
    levels: _levels,
    ...book
  } = plain<Record<string, unknown>>({ ...dice.pick<object>('', RULESETS[ruleset][list].all) });
  let record: unknown = book;
  for (let left = dice.die('', 4); left > 0; left--) record = mutated(dice, record, list);
  const own =
    list === 'classes'
      ? { class: undefined, levels: undefined, alignments: undefined, maxLevel: dice.pick('', [undefined, 1, 16]) }
      : {};
  const place = dice.die('', 3) === 1 ? { id: String(id) } : { id: 'odd', basedOn: id, aliases: undefined };
  return { ...(record as object), ...own, supplement: undefined, borrowed: undefined, option: undefined, ...place };
}

function usesOf(list: List, id: string): [Operation, object][] {
  const party = [
    { class: 'FIGHTER', level: 4 },
    { class: 'CLERIC', level: 4 },
    { class: 'ELF', level: 3 },
  ];
  const targets = [{ monster: 'ogre', count: 2 }];
  const fights = (one: object): [Operation, object][] => [
    [
      operations.resolveBattle,
      {
        sides: [{ combatants: party }, { combatants: [{ ...one, count: 2 }] }],
        options: { hitLocation: 'NATURAL_20' },
      },
    ],
    [operations.attackOdds, { attacker: one, target: one }],
    [operations.resolveAttack, { attacker: one, target: one }],
  ];
  const uses: Record<List, [Operation, object][]> = {
    monsters: [
      [operations.monster, { id }],
      [operations.rollMonsters, { monster: id, lair: true }],
      [operations.generateHoard, { monster: id }],
      [operations.stockDungeon, { rooms: 3, specialMonsters: [id] }],
      ...fights({ monster: id }),
    ],
    spells: [
      [operations.spell, { id }],
      [operations.castSpell, { spell: id, caster: { hitDice: 9, spells: [id] }, targets }],
      [operations.rollCharacter, { class: 'ELF', level: 5 }],
      ...fights({ hitDice: 9, spells: [id, id] }),
    ],
    equipment: [
      [operations.equipmentItem, { id }],
      [operations.rollParty, {}],
      [operations.rollCharacter, { kit: [id] }],
      ...fights({ weapon: id }),
    ],
    magicItems: [
      [operations.magicItem, { id }],
      [operations.rollMagicItem, { count: 30 }],
      [operations.useMagicItem, { user: { class: 'ELF', level: 3 }, item: id, targets }],
      ...fights({ weapon: id }),
    ],
    classes: [
      [operations.class, { id }],
      [operations.tables, { q: 'level' }],
      [operations.rollCharacter, { classId: id, level: 5 }],
      [operations.rollParty, { level: 3 }],
      ...fights({ classId: id }),
    ],
  };
  return uses[list];
}

/** What went wrong, unless it is a refusal. Work is stopped where the service would stop it. */
function faultOf(operation: Operation, input: object): unknown {
  let work = 0;
  const spend = (units: number): void => {
    if ((work += units) > MOST_WORK) throw new TenfootError('LIMIT_EXCEEDED', 'Too much work');
  };
  try {
    const answer = metered({ spend }, () => call(operation, input));
    const type = outline(outputOf(operation as Exclude<Operation, { kind: 'download' }>));
    for (const format of formatsOf(type)) render(type, answer, format, prepare(operation, plain(input)));
    return undefined;
  } catch (error) {
    return error instanceof TenfootError ? undefined : `${operation.name}: ${(error as Error).stack}`;
  }
}

test.each(LISTS)(
  'odd %s are either refused or played, and never crash',
  (list) => {
    const outcomes = times(RUNS, (run) => {
      const dice = unloggedDice(`${SEED} ${list} ${run}`);
      const ruleset = dice.pick('', ['BASIC', 'BX'] as const);
      const record = oddRecord(dice, ruleset, list);
      const pack = { id: 'odd', [list]: [record] };
      if (!call(operations.checkPack, { pack, ruleset }).valid) return undefined;
      const faults = usesOf(list, record.id).flatMap(
        ([operation, input]) => faultOf(operation, { ...input, ruleset, packs: [pack] }) ?? [],
      );
      return faults.length === 0 ? 'played' : { fault: faults[0], ruleset, record: JSON.stringify(record) };
    });
    expect(outcomes.filter((each) => typeof each === 'object')).toEqual([]);
    expect(outcomes).toContain('played');
  },
  FUZZ_TIMEOUT_MS,
);
