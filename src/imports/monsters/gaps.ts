/** Warnings of what a block does not print, and of what was assumed for the whole of it. */
import { listed, slug } from '../../core/words';
import type { MonsterDraft } from '../../rules/model/schemas/monster';
import type { Power } from '../../rules/model/schemas/power';
import { singular } from './fields/attack-words';
import type { Reading } from './reading';

function decidesFights({ use, traits = [] }: Power): boolean {
  return use !== undefined || traits.some(({ kind }) => ['onHit', 'harmedOnlyBy', 'regenerate'].includes(kind));
}

/** A module prints only the figures of a well-known monster, and leaves its powers to the rule book. */
function warnOfNamesake(reading: Reading, { name, tags = [], powers = [] }: MonsterDraft): void {
  const { monsters } = reading.ruleset;
  const known = monsters.find(slug(name)) ?? monsters.find(singular(slug(name)));
  if (known === undefined) return;
  const lost = [
    ...(known.tags?.includes('UNDEAD') && !tags.includes('UNDEAD') ? ['Undead'] : []),
    ...(powers.some(decidesFights) ? [] : (known.powers ?? []).filter(decidesFights).map((power) => power.name)),
  ];
  if (lost.length === 0) return;
  reading.warn(
    `The book's ${known.name} has powers that this one lacks: ${listed(lost)}. To keep them, start from "${known.id}" and change its figures.`,
  );
}

export function warnOfGaps(reading: Reading, record: MonsterDraft): void {
  const computed = { THAC0: record.thac0, saves: record.saves ?? record.saveAs, XP: record.xp };
  const usual = {
    movement: record.movement,
    alignment: record.alignments,
    'number appearing': record.numberAppearing,
    treasure: record.treasure,
  };
  const missing = (figures: object): string =>
    listed(Object.entries(figures).flatMap(([name, value]) => (value === undefined ? name : [])));
  if (missing(computed) !== '') reading.warn(`Left to the tables: ${missing(computed)}.`);
  if (missing(usual) !== '') reading.warn(`Left to the defaults: ${missing(usual)}.`);
  const { attacks, damage } = reading.fields;
  if (!attacks && !damage && !reading.block.routines?.length) reading.warn('No attack is printed, so it has none.');
  warnOfNamesake(reading, record);
  if (reading.ranges.size > 0) reading.warn(`Ranges were read as dice: ${listed([...reading.ranges])}.`);
  if (reading.dialect === 'ADVANCED')
    reading.warn('It looks written for the Advanced game. Its figures are taken as printed.');
  if (reading.dialect === 'BASIC_FANTASY' && record.movement)
    reading.warn('Basic Fantasy gives speeds by the round, so they were tripled.');
}
