import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from '../../../src';
import { labelsOf } from '../../../src/operations/define/input';
import { OPERATIONS } from '../../../src/operations/list';
import { RULESETS } from '../../../src/rulesets';
import { RECORD_KINDS, recordsOf } from '../../../src/catalog/search';
import { commandDefinitions } from '../../../src/server/discord/definitions';
import { SETTING_NAMES } from '../../../src/server/settings';

/** The stored links are signed with this key. */
export const LINK_KEY = 'the-key-of-the-released-links';

export interface StoredDungeon {
  name: string;
  /** The link to its room key. */
  key: string;
  links: string[];
}

export interface StoredPack {
  /** The file, as its author wrote it. */
  text: string;
  figures: object;
  /** Made under it. */
  states: { kind: string }[];
}

/** What the sample pack's records come to, with all that it leaves to their bases and to the tables. */
export function packFigures(packs: library.Pack[]): object {
  const monsters = ['tide-lurker', 'salt-mummy', 'wrecker', 'kobold'].map((id) => {
    const { armorClass, hitDice, thac0, morale, saves, xp, attacks } = library.monster({ id, packs });
    return {
      id,
      armorClass,
      hitDice: hitDice.text,
      thac0,
      morale,
      saves,
      xp,
      damage: attacks.map(({ damage }) => damage),
    };
  });
  const { hitDie, levels } = library.class({ id: 'beachcomber', packs });
  return { monsters, hitDie, xp: levels.map(({ xp }) => xp) };
}

export function releasedFile(name: string): string {
  return join(__dirname, '../released', name);
}

export function released<T>(name: string): T {
  return JSON.parse(readFileSync(releasedFile(name), 'utf8'));
}

/** The names that programs rely on and that neither schema lists. */
export function publicNames(): Record<string, string[]> {
  return {
    exports: Object.keys(library).sort(),
    settings: SETTING_NAMES,
    ...Object.fromEntries(
      commandDefinitions().map(({ name, options = [] }) => [`options of /${name}`, options.map((each) => each.name)]),
    ),
    ...Object.fromEntries(
      OPERATIONS.filter(labelsOf).map((each) => [`labels of ${each.name}`, Object.keys(labelsOf(each)!)]),
    ),
    ...Object.fromEntries(
      Object.values(RULESETS).flatMap((ruleset) =>
        RECORD_KINDS.map((kind) => [`${ruleset.id} ids of kind ${kind}`, recordsOf(ruleset, kind).map(({ id }) => id)]),
      ),
    ),
  };
}
