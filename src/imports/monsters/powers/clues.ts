/** What a block says of its powers, sentence by sentence. */
import type { Tag } from '../../../rules/model/effects/terms';
import type { Power } from '../../../rules/model/schemas/power';
import type { Note } from '../block';
import type { Strike } from '../fields/attacks';
import { SENTENCE_END, split, wordCount } from '../text';

export interface Clue {
  /** In lower case. */
  readonly text: string;
  /** A label, an attack's effect or a few words in a list. It names a power, where a sentence may only mention one. */
  readonly isName: boolean;
  /** The attack whose line says so. */
  readonly attack?: string;
  /** The effect in that line of which it is a detail. */
  readonly detailOf?: string | undefined;
  readonly note?: Note;
}

const DENIAL =
  /immun|resist|unaffected|not affected|proof\b|protect|\bcur(?:e|es|ed|ing)\b|antidote|neutrali[sz]|\b(?:no|not|never|non|cannot|can't|nor|without|sometimes|variants?)\b(?! (?:sav|move|act))|vulnerab/;
/** What an attack line adds to the effect that it names: `poison (save at +2)`, `drain (2 levels)`. */
const DETAIL = /^(?:sav|sv\b|no[nt][- ]|mild|weak|(?:for )?[\dd]+ (?:level|round|turn|hour))/;
const LONGEST_SENTENCE = 400;
const LONGEST_NOTE = 6_000;
const MOST_SENTENCES = 300;
const LONGEST_NAME = 4;
/** The one long item that a list of powers often has. */
const NEEDS_A_WEAPON = /^(?:\S+ ){0,4}(?:silver|magic)\S*(?: \S+){0,6}$/;

export function isDenied({ text }: Clue): boolean {
  return DENIAL.test(text);
}

function textOf({ text }: Note): string {
  return text.slice(0, LONGEST_NOTE).toLowerCase();
}

function sentencesOf(note: Note): Clue[] {
  return textOf(note)
    .split(SENTENCE_END)
    .flatMap((sentence) => split(sentence.slice(0, LONGEST_SENTENCE), /;|(?<![_(])\)/g))
    .flatMap((sentence) => {
      const items = split(sentence, /,/g);
      const isList =
        (note.label === undefined || /^(?:sa|special|abilit|notes?$)/i.test(note.label)) &&
        items.every((item) => wordCount(item) <= LONGEST_NAME || (items.length > 1 && NEEDS_A_WEAPON.test(item)));
      // In "immune to sleep, poison", the denial covers what follows it.
      const denial = items.findIndex((item) => DENIAL.test(item));
      const names = isList ? items.slice(0, denial === -1 ? undefined : denial) : [];
      return [...names.map((text) => ({ text, isName: true, note })), { text: sentence.trim(), isName: false, note }];
    });
}

function cluesOfStrike({ name, effects }: Strike): Clue[] {
  const texts = [name, ...effects].map((text) => text.toLowerCase());
  return texts.map((text, index) => ({
    text,
    isName: true,
    attack: name,
    detailOf: DETAIL.test(text) ? texts[index - 1] : undefined,
  }));
}

export function cluesOf(strikes: readonly Strike[], notes: readonly Note[]): Clue[] {
  return [
    ...strikes.flatMap(cluesOfStrike),
    ...notes.flatMap((note) =>
      note.label === undefined ? [] : { text: note.label.toLowerCase(), isName: true, note },
    ),
    ...notes.flatMap(sentencesOf).slice(0, MOST_SENTENCES),
  ];
}

/** All that the clues and their notes say, in lower case. Of prose, only the clue's own sentence counts. */
export function detailsOf(clues: readonly Clue[]): string {
  const abilities = new Set(clues.flatMap(({ note }) => (note?.label === undefined ? [] : note)));
  return [...clues.map(({ text }) => text), ...[...abilities].map(textOf)].join('. ');
}

/** A power that was recognized, and the words that it was read from. */
export interface Finding {
  readonly power: Power;
  readonly clues: readonly Clue[];
  /** The attack that is a use of this power, and needs no hit roll. */
  readonly usedAs?: string;
  readonly tag?: Tag;
}
