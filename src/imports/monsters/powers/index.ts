import { LIMITS } from '../../../core/limits';
import { capitalized, listed, quoted } from '../../../core/words';
import { clipped } from '../../../formats/plain';
import { refereed } from '../../../rules/model/effects/build';
import type { Power } from '../../../rules/model/schemas/power';
import type { Note } from '../block';
import type { Strike } from '../fields/attacks';
import { sizeIn } from '../fields/figures';
import type { Reading } from '../reading';
import { cluesOf, type Clue, type Finding } from './clues';
import { findHitPowers } from './hits';
import { findNatures } from './natures';

export const LONGEST_TEXT = 2_000;
const MOST_POWERS = 30;
const BEARS_ON_A_FIGHT = /\bsav(?:e|ing)|damage|attack|\bhit\b|immun|morale|\bround|surpris|spell/i;
const RULE =
  /\bsav(?:e|es|ing throw) (?:vs?|versus|against|or)\b|\bimmun|half damage|regenerat|paraly[sz]|petrif|\bdrains?\b/;

/** Basic Fantasy marks the Armor Class of what only magic or silver harms, and any name may have a tag in brackets. */
function marks({ fields }: Reading): Clue[] {
  const mark = /\( ?([ms]) ?\)/i.exec(fields.armorClass ?? '')?.[1]?.toLowerCase();
  const texts = [
    ...(mark === undefined ? [] : [mark === 'm' ? 'needs magic' : 'needs silver']),
    ...(/^undead\b|\(undead\)|, ?undead$/i.test(fields.name ?? '') ? ['undead'] : []),
  ];
  return texts.map((text) => ({ text, isName: true }));
}

/** The abilities that a power was read from, which it then stands for. */
function abilitiesIn({ clues }: Finding): Note[] {
  return [...new Set(clues.flatMap(({ note }) => (note?.label === undefined ? [] : note)))];
}

function withPrintedText(finding: Finding): Power {
  const { power } = finding;
  const printed = abilitiesIn(finding)
    .map(({ text }) => text)
    .filter((text) => !power.description.includes(text));
  return printed.length === 0
    ? power
    : { ...power, description: `${power.description} As printed: ${printed.join(' ')}` };
}

function leftToReferee(findings: readonly Finding[], strikes: readonly Strike[], notes: readonly Note[]): Power[] {
  const used = new Set(findings.flatMap(abilitiesIn));
  const played = findings.flatMap(({ clues }) => clues);
  const left = new Map<string, Power>();
  const add = (name: string, text: string, inFight: boolean): void => {
    const earlier = left.get(name.toLowerCase());
    const said = earlier?.description ?? '';
    const description = said.includes(text) ? said : `${said} ${text}`.trimStart();
    left.set(
      name.toLowerCase(),
      refereed(name, description, inFight || earlier?.referee === 'FIGHT' ? 'FIGHT' : 'OTHER'),
    );
  };
  for (const { name, damage, effects } of strikes) {
    const open = effects.filter(
      (effect) => !played.some(({ attack, text }) => attack === name && text === effect.toLowerCase()),
    );
    for (const effect of open)
      add(capitalized(clipped(effect, LIMITS.nameLength / 2)), `With its ${name}: ${effect}.`, true);
    const isIdle = damage === undefined && effects.length === 0 && !played.some(({ attack }) => attack === name);
    if (isIdle) add(capitalized(name), `Its ${name} has no printed damage.`, true);
  }
  for (const note of notes) {
    if (note.label !== undefined && !used.has(note) && sizeIn(note) === undefined)
      add(note.label, note.text, BEARS_ON_A_FIGHT.test(note.text));
  }
  return [...left.values()];
}

/** Prose goes into the description, where a rule is easily missed. */
function ruleInProse(clues: readonly Clue[], findings: readonly Finding[]): Clue | undefined {
  const played = findings.flatMap((finding) => finding.clues);
  return clues.find(
    ({ text, note, isName }) =>
      !isName &&
      note?.label === undefined &&
      RULE.test(text) &&
      !played.some((each) => each.note === note && text.includes(each.text)),
  );
}

/** The common powers are played by the rules. Any other ability is kept for the referee. */
export function readPowers(reading: Reading, strikes: readonly Strike[]): { powers: Power[]; findings: Finding[] } {
  const { notes } = reading.block;
  const clues = [...marks(reading), ...cluesOf(strikes, notes)];
  const findings = [...findHitPowers(clues, strikes), ...findNatures(clues, strikes)];
  for (const { power } of findings) reading.warn(`${power.name} was read as a power: ${power.description}`);
  const taken = new Set(findings.map(({ power }) => power.name));
  const left = leftToReferee(findings, strikes, notes).map((each) =>
    taken.has(each.name) ? { ...each, name: `${each.name} (notes)` } : each,
  );
  const all = [...findings.map(withPrintedText), ...left];
  const kept = left.slice(0, MOST_POWERS - findings.length);
  if (kept.length > 0) reading.warn(`Left to the referee: ${listed(kept.map(({ name }) => name))}.`);
  const unplayed = ruleInProse(clues, findings);
  if (unplayed)
    reading.warn(`Its description has rules that are the referee's to play, such as ${quoted(unplayed.text)}.`);
  if (all.length > MOST_POWERS) reading.warn(`Only the first ${MOST_POWERS} of its ${all.length} abilities were kept.`);
  const powers = all.slice(0, MOST_POWERS).map((power) => {
    if (power.description.length > LONGEST_TEXT) reading.warn(`The text of ${power.name} was cut short.`);
    return {
      ...power,
      name: clipped(power.name, LIMITS.nameLength),
      description: clipped(power.description, LONGEST_TEXT),
    };
  });
  return { powers, findings };
}
