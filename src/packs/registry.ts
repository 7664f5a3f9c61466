import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { at, badInput, TenfootError, type Problem } from '../core/errors';
import { LIMITS } from '../core/limits';
import { counted, quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import type { RulesetId } from '../rules/model/basics';
import type { Ruleset } from '../rules/model/ruleset';
import { RULESETS } from '../rulesets';
import { applyPack } from './apply';
import { printProblem } from './findings';
import { readPack, type Pack } from './read';

/** A longer pack is paid for before it is checked, so that the event loop never checks one. */
const CHECKED_ON_CREDIT = 100_000;
const MOST_SHOWN = 3;
const MOST_LISTED = 50;
const CACHE = { max: 64, maxSize: 8 * LIMITS.bodyBytes };

export interface RegistrySettings {
  readonly defaultRuleset: RulesetId;
  /** The operator's packs, as JSON or YAML. They have been checked. */
  readonly packs: readonly string[];
}

/** A pack, and where a request names it. */
export interface NamedPack {
  readonly pack: Pack;
  readonly path: string;
}

function refusalOf(pack: Pack, ruleset: Ruleset, problems: readonly Problem[]): TenfootError {
  const shown = problems.slice(0, MOST_SHOWN).map(printProblem);
  const name = pack.id === '' ? 'A pack' : `The pack ${quoted(pack.id)}`;
  const lead = `${name} has ${counted(problems.length, 'problem')} under ${ruleset.id}.`;
  const rest = problems.length > MOST_SHOWN ? ['checkPack lists them all.'] : [];
  return new TenfootError('BAD_INPUT', [lead, ...shown, ...rest].join(' '), problems.slice(0, MOST_LISTED));
}

function jsonOf(pack: object): string {
  try {
    return JSON.stringify(pack);
  } catch {
    throw badInput('A pack must be plain data that does not hold itself.');
  }
}

/**
 * Gives a request its ruleset: the book's, under the packs that it names or brings. What a caller sent is kept by its
 * content alone, so no other caller can reach it by its id.
 */
export class Registry {
  readonly defaultRuleset: RulesetId;
  /** The operator's, by id. */
  readonly loaded: ReadonlyMap<string, Pack>;
  private readonly keys = new WeakMap<Pack, string>();
  private readonly sent = new LRUCache<string, Pack>({ ...CACHE, sizeCalculation: ({ size }) => size + 1 });
  private readonly rulesets = new LRUCache<string, Ruleset>(CACHE);
  /** Those of one of the operator's packs, which callers' packs must not push out. */
  private readonly pinned = new Map<string, Ruleset>();

  constructor({ defaultRuleset, packs }: RegistrySettings = { defaultRuleset: 'BASIC', packs: [] }) {
    this.defaultRuleset = defaultRuleset;
    this.loaded = new Map(packs.map(readPack).map((pack) => [pack.id, pack]));
    for (const pack of this.loaded.values()) {
      this.keys.set(pack, pack.id);
      for (const book of Object.values(RULESETS)) {
        const { ruleset, problems } = applyPack(book, pack);
        if (problems.length === 0) this.pinned.set(`${book.id} ${pack.id}`, ruleset);
      }
    }
  }

  /** The ids of the operator's packs that work under a ruleset. */
  packsFor(id: RulesetId): string[] {
    return [...this.loaded.keys()].filter((pack) => this.pinned.has(`${id} ${pack}`));
  }

  /** A pack that a caller sent, as an object or as text. */
  read(given: string | object): Pack {
    const text = typeof given === 'string' ? given : jsonOf(given);
    spend(text.length * WORK.packKnown);
    const key = `#${hash('sha256', text, 'base64')}`;
    const pack = this.sent.get(key) ?? readPack(text);
    this.sent.set(key, pack);
    this.keys.set(pack, key);
    return pack;
  }

  /** The packs come from `loaded` or `read`. */
  ruleset(id: RulesetId, packs: readonly NamedPack[]): Ruleset {
    let key: string = id;
    let size = 1;
    let ruleset = RULESETS[id];
    for (const { pack, path } of packs) {
      key += ` ${this.keys.get(pack)}`;
      size += pack.size;
      const under = ruleset;
      ruleset = this.pinned.get(key) ?? this.rulesets.get(key) ?? at(path, () => this.lay(under, pack, key, size));
    }
    return ruleset;
  }

  private lay(under: Ruleset, pack: Pack, key: string, size: number): Ruleset {
    const price = pack.size * WORK.packChecked;
    if (pack.size > CHECKED_ON_CREDIT) spend(price);
    const { ruleset, problems } = applyPack(under, pack);
    if (problems.length === 0) this.rulesets.set(key, ruleset, { size });
    // Once it is kept, so that this thread knows it the next time, even if this request moves to the pool.
    if (pack.size <= CHECKED_ON_CREDIT) spend(price);
    if (problems.length > 0) throw refusalOf(pack, under, problems);
    return ruleset;
  }
}
