import { rulesetsWith } from '../../src/operations/define/resolve';
import { statesIn } from '../../src/operations/define/states';
import type { Operation } from '../../src/operations/define';
import { inputOf } from '../../src/operations/define/input';
import { outline } from '../../src/shapes/outline';
import type { Ruleset } from '../../src/rules/model/ruleset';
import { RULESETS } from '../../src/rulesets';
import { TABLES } from '../../src/catalog/catalogs';

export interface Request {
  input: object;
  seeds: number;
}

function each<T>(entries: readonly T[], seeds: number, input: (entry: T) => object): Request[] {
  return entries.map((entry) => ({ input: input(entry), seeds }));
}

const PARTY = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF'].map((name) => ({ class: name, level: 4 }));

/** Requests that reach the tables and branches which an operation's example does not. */
const SWEEPS: Record<string, (ruleset: Ruleset) => Request[]> = {
  rollDice: () =>
    each(['d%', '3d6x10', '4d6dl1', '6d6!', '4d6rr<3', '2d20kh1+1d4-2', '3d1000000'], 5, (notation) => ({ notation })),
  rollTable: (ruleset) =>
    each(
      TABLES.records(ruleset).all.filter(({ die }) => die),
      1,
      ({ id }) => ({ table: id, count: 20 }),
    ),
  rollCharacter: ({ classes }) => [
    { input: {}, seeds: 30 },
    { input: { supplements: ['BLACKMOOR'], options: { fourD6DropLowest: true } }, seeds: 10 },
    ...[1, 5].flatMap((level) => each(classes.all, 4, ({ id }) => ({ class: id, level }))),
  ],
  rollMonsters: ({ monsters }) => each(monsters.all, 1, ({ id }) => ({ monster: id })),
  generateHoard: ({ treasure }) => [
    ...each(treasure.types.all, 6, ({ id }) => ({ type: id })),
    ...each([1, 3, 5], 4, (dungeonLevel) => ({ dungeonLevel })),
  ],
  rollMagicItem: () => [{ input: { count: 50 }, seeds: 8 }],
  castSpell: ({ spells }) =>
    each(spells.all, 1, ({ id }) => ({ spell: id, caster: {}, casterLevel: 9, targets: [{ monster: 'gnoll' }] })),
  resolveBattle: ({ monsters }) =>
    each(
      monsters.all.filter((_, index) => index % 6 === 0),
      1,
      ({ id }) => ({ sides: [{ combatants: PARTY }, { combatants: [{ monster: id, count: 2 }] }], maxRounds: 8 }),
    ),
  stockDungeon: () => each([1, 2, 3, 5, 7], 2, (dungeonLevel) => ({ dungeonLevel })),
  generateDungeon: () => [
    { input: { floors: 2, rooms: 8 }, seeds: 4 },
    ...each(['CAVE', 'MINE', 'CRYPT', 'TEMPLE', 'CASTLE_CELLAR'], 1, (setting) => ({ setting })),
  ],
  rollEncounter: () => each([1, 2, 3, 4, 6], 6, (dungeonLevel) => ({ dungeonLevel })),
  travel: () => [
    { input: { terrain: 'WOODS', miles: 100, forage: true, encounterChecks: 2 }, seeds: 4 },
    { input: { terrain: 'DESERT', days: 4, forcedMarch: true, mounts: ['camel'] }, seeds: 2 },
    { input: { terrain: 'HILLS', days: 6, hunt: true }, seeds: 2 },
  ],
  sail: () => [
    { input: { vessel: 'longship', days: 40, landward: [2, 3] }, seeds: 4 },
    { input: { vessel: 'small galley', days: 40, shore: 'HILLS', putsIn: true }, seeds: 4 },
    { input: { vessel: 'river boat', miles: 150, current: 'UPSTREAM' }, seeds: 2 },
  ],
  resolveSeaFight: () =>
    each([{ vessel: 'war galley' }, { vessel: 'large warship', catapults: 2, pitch: 10, stones: 4 }], 4, (ship) => ({
      sides: [{ ships: [ship] }, { ships: [{ vessel: 'small galley', ram: true, catapults: 1 }] }],
    })),
  rollFollowers: () => each(['MAGIC_USER', 'THIEF'], 3, (name) => ({ class: name })),
  rollStrongholdEncounter: () => [{ input: {}, seeds: 10 }],
  rollWildernessEncounter: () =>
    each(['CLEAR', 'WOODS', 'RIVER', 'SWAMP', 'DESERT', 'CITY', 'OCEAN'], 4, (terrain) => ({ terrain })),
};

/** What the recorder stores for an operation: its example, and its sweeps under each ruleset that has it. */
export function requestsOf(operation: Operation): Request[] {
  const { seed, ...example } = operation.example;
  const settled = 'ruleset' in example || statesIn(outline(inputOf(operation)), example).length > 0;
  const seeds = operation.kind === 'simulation' ? 1 : 5;
  const under = (id: Ruleset['id']): Request[] =>
    [...(settled ? [] : [{ input: example, seeds }]), ...(SWEEPS[operation.name]?.(RULESETS[id]) ?? [])].map(
      (request) => ({ ...request, input: { ruleset: id, ...request.input } }),
    );
  return [...(settled ? [{ input: example, seeds }] : []), ...rulesetsWith(operation).flatMap(under)];
}
