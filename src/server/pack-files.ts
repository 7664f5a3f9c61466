import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Problem } from '../core/errors';
import { quoted } from '../core/words';
import { applyPack } from '../packs/apply';
import { printProblem } from '../packs/findings';
import { readPack, type Pack } from '../packs/read';
import type { RegistrySettings } from '../packs/registry';
import { RULESET_IDS, type RulesetId } from '../rules/model/basics';
import { RULESETS } from '../rulesets';
import { decoded } from './http/encodings';
import { SettingsError, type Settings } from './settings';

const PACK_FILE = /^[^.].*\.(json|ya?ml)$/i;

export interface PackFile {
  /** Nothing, if the file could not be read as a document. */
  readonly pack: Pack | undefined;
  /** Those that it works under. */
  readonly rulesets: readonly RulesetId[];
  /** A line for each, which starts with the file's name. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? 'It does not exist.' : message;
}

/** A pack must work under the ruleset that it names. One that names none may work under just one of them. */
export function checkPackFile(file: string, usual: RulesetId): PackFile {
  const lines = (found: readonly Problem[]): string[] => found.map((problem) => `${file}: ${printProblem(problem)}`);
  let pack: Pack;
  try {
    pack = readPack(decoded(readFileSync(file), ''));
  } catch (error) {
    return { pack: undefined, rulesets: [], problems: [`${file}: ${causeOf(error)}`], warnings: [] };
  }
  const first = pack.head.ruleset ?? usual;
  const tried = [first, ...RULESET_IDS.filter((id) => id !== first)].map((id) => applyPack(RULESETS[id], pack));
  const rulesets = tried.filter(({ problems }) => problems.length === 0).map(({ ruleset }) => ruleset.id);
  const candidates = pack.head.ruleset === undefined ? tried : tried.slice(0, 1);
  const { problems, warnings } = candidates.reduce((best, next) =>
    next.problems.length < best.problems.length ? next : best,
  );
  return { pack, rulesets, problems: lines(problems), warnings: lines(warnings) };
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => PACK_FILE.test(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new SettingsError(`PACKS_DIR must be a folder of packs, and ${folder} cannot be read. ${causeOf(error)}`);
  }
}

/** Reads the operator's packs. Any problem in any of them stops the start, with the whole list. */
export function loadPacks({ PACKS_DIR, DEFAULT_RULESET }: Settings, log?: Logger): RegistrySettings {
  const files = new Map<string, string>();
  const packs: string[] = [];
  const faults: string[] = [];
  for (const file of PACKS_DIR === undefined ? [] : filesIn(PACKS_DIR)) {
    const { pack, rulesets, problems, warnings } = checkPackFile(file, DEFAULT_RULESET);
    faults.push(...problems);
    if (pack === undefined || pack.id === '') continue;
    if (files.has(pack.id))
      faults.push(`${file}: ${files.get(pack.id)} has the id ${quoted(pack.id)} too. Give each its own.`);
    files.set(pack.id, file);
    packs.push(JSON.stringify(pack.document));
    if (problems.length === 0) log?.info({ file, rulesets, warnings }, `Loaded the pack ${pack.id}`);
  }
  if (faults.length > 0) throw new SettingsError(['The packs in PACKS_DIR have problems:', ...faults].join('\n'));
  return { defaultRuleset: DEFAULT_RULESET, packs };
}
