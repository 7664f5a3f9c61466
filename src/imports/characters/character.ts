/** From a draft to a state that every operation takes, with each breach of the rules as a warning. */
import { definedFields } from '../../core/fields';
import { grouped, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Rules } from '../../rules/characters/rules';
import { notesSchema, type CharacterState } from '../../rules/characters/state';
import { violationsOf } from '../../rules/characters/violations';
import { classedAs } from '../../rules/model/lookups';
import { freeKey, header } from '../../rules/model/state';
import { gather } from './belongings';
import { shortName } from './complete-item';
import type { CharacterDraft } from './draft';
import { abilitiesOf, alignmentOf, extraLanguagesOf, hitPointsOf, rankOf } from './figures';
import { readyToFight } from './readiness';
import type { Reading, Report } from './report';
import { readSpells } from './spells';

const LONGEST_NOTES = notesSchema.maxLength ?? Infinity;

export interface Imported {
  readonly state: CharacterState;
  readonly warnings: readonly string[];
}

/** The player's own words, and then whatever had no other place. */
function notesOf(report: Report, own = ''): string | undefined {
  const notes = [own.trim(), ...report.notes].filter((line) => line !== '').join('\n');
  if (notes.length > LONGEST_NOTES) {
    const lost = grouped(notes.length - LONGEST_NOTES);
    report.warn(`Notes hold ${grouped(LONGEST_NOTES)} characters, so the last ${lost} are left out.`);
  }
  return notes.slice(0, LONGEST_NOTES) || undefined;
}

export function buildCharacter({ options }: Rules, reading: Reading, draft: CharacterDraft): Imported {
  spend(WORK.character);
  const { ruleset, record, report } = reading;
  const name = shortName(reading, draft.name);
  const rank = { ...classedAs(record), ...rankOf(reading, draft) };
  const abilities = abilitiesOf(reading, draft);
  const { equipment, ...riches } = gather(reading, draft.belongings);
  const character: CharacterState = {
    ...header('CHARACTER', ruleset.id, options),
    key: draft.key ?? freeKey(slug(name) || record.id, new Set()),
    name,
    ...rank,
    alignment: alignmentOf(reading, draft),
    abilities,
    ...hitPointsOf(reading, draft, { ...rank, abilities }, options),
    conditions: [],
    extraLanguages: [],
    ...readSpells(reading, rank, draft.spells),
    equipment: readyToFight(reading, equipment, rank.level),
    ...riches,
    ...definedFields({ retainer: draft.retainer }),
  };
  const extraLanguages = extraLanguagesOf(reading, draft, character);
  const state = { ...character, extraLanguages, ...definedFields({ notes: notesOf(report, draft.notes) }) };
  // Only the total of hit points is the sheet's own, and that has been checked.
  for (const { kind, message } of violationsOf({ ruleset, options }, state))
    if (kind !== 'HIT_POINTS') report.warn(message);
  return { state, warnings: [...report.warnings] };
}
