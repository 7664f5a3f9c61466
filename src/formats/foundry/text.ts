/** Foundry's rich text. What a user wrote never acts in it; the links and rolls that we add do. */

import { escapeHtml } from '../html';

/** It shows as nothing, and parts the characters that Foundry or a browser would act on together. */
export const WORD_JOINER = '\u2060';

/** Dice that stand by themselves. Whatever is in brackets is matched too, so that it is passed over. */
const DICE =
  /\[[^[\]]*\]|(?<![\w[@#&/=])((?:[1-9]\d{0,2})?d[1-9]\d{0,2}(?:(?:-| ?[+*x×] ?)\d{1,4}(?:,\d{3})?(?![\d/]|,\d))?)(?![\w\]{])/g;

/** `d6 × 1,000` gives `1d6*1000`. */
function asFormula(dice: string): string {
  return dice.replace(/^d/, '1d').replace(/[x×]/, '*').replace(/[ ,]/g, '');
}

/** Foundry acts on `[[...]]` and `@Name[...]` in rich text, even when written as entities. */
export function inert(html: string): string {
  return html.replace(/\[(?=\[)|@(?=\w+\[)/g, `$&${WORD_JOINER}`);
}

/** A name is plain text, but Foundry puts it into dialogs unescaped, and looks for rolls in the label of a link. */
export function inertName(name: string): string {
  return inert(name).replace(/<(?=[a-z/!?])/gi, `<${WORD_JOINER}`);
}

export function richText(...paragraphs: readonly (string | undefined)[]): string {
  return inert(paragraphs.map((text) => (text ? `<p>${escapeHtml(text)}</p>` : '')).join(''));
}

/** Inert text, with each of its dice as a roll to click. */
export function withRolls(html: string): string {
  return html.replace(DICE, (match, dice?: string) => {
    if (dice === undefined) return match;
    const formula = asFormula(dice);
    return `[[/r ${formula}]]${formula === dice ? '' : `{${dice}}`}`;
  });
}

/** The first dice in some plain text. */
export function diceIn(text: string): string | undefined {
  const first = [...text.matchAll(DICE)].find(([, dice]) => dice !== undefined)?.[1];
  return first && asFormula(first);
}

/** A document that something else can point to. */
export interface Link {
  readonly uuid: string;
  readonly name: string;
}

/** A paragraph of links, or nothing if there are none. A brace would end a label, so that one is left to Foundry. */
export function linkParagraph(heading: string, links: readonly Link[]): string {
  const anchors = [...new Map(links.map((link) => [link.uuid, link.name]))].map(
    ([uuid, name]) => `@UUID[${uuid}]${name.includes('}') ? '' : `{${inert(escapeHtml(name))}}`}`,
  );
  return anchors.length === 0 ? '' : `<p><strong>${heading}:</strong> ${anchors.join(' ')}</p>`;
}
