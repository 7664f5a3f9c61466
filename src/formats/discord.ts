import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { sum, sumBy } from '../core/math';
import { grouped } from '../core/words';
import type { Card } from './card';
import { type Section, sectionOf } from './discord-sections';
import { escapeInline, fenced, italic } from './markdown';
import { packed } from './packed';
import { clipped, filledBlocks, imageOf, oneLine } from './plain';

/** Discord refuses a message that is past any of these. `bytes` is advice: larger messages have been seen to fail. */
const MOST = { total: 6_000, title: 256, description: 4_096, fields: 25, value: 1_024, url: 2_048, bytes: 10_000 };
const HEADING = 80;
const FOOTER = 300;
/** Held back from each text for its fence and for the line that counts what was left off. */
const TRIMMINGS = 32;
/** With no more sections than this, each can run on into further fields and the whole still has at most 25. */
const RUN_ON_SECTIONS = 12;
const COLOR = 0x2f6f9f;
/** A field must have a name. */
const UNNAMED = '\u200b';

export interface DiscordMessage {
  readonly embeds: APIEmbed[];
  readonly allowed_mentions: { parse: never[] };
}

/** A message body that a bot posts unchanged. */
export function renderDiscord(card: Card): DiscordMessage {
  const sections = filledBlocks(card).map(sectionOf);
  for (let budget = MOST.total; ; budget = Math.floor(budget * 0.8)) {
    const embed = embedOf(card, sections, budget);
    if (Buffer.byteLength(JSON.stringify(embed)) < MOST.bytes || budget < MOST.value) {
      return { embeds: [embed], allowed_mentions: { parse: [] } };
    }
  }
}

function embedOf(card: Card, sections: readonly Section[], budget: number): APIEmbed {
  const title = clipped(escapeInline(card.title), MOST.title);
  const footer = clipped(oneLine(card.footer ?? ''), FOOTER);
  const image = imageOf(card);
  const { lead, rest } = arranged(card, sections);
  const room = budget - title.length - footer.length - sumBy(rest, ({ heading }) => Math.max(1, heading.length));
  const longest = rest.length > RUN_ON_SECTIONS ? MOST.value : MOST.total;
  const wants = [Math.min(MOST.description, lengthOf(lead)), ...rest.map((each) => Math.min(longest, lengthOf(each)))];
  // Fields that a section runs on into each take a name and a fence of their own.
  const [leadShare = 0, ...shares] = fairShares(wants, room - RUN_ON_SECTIONS * 10);
  const description = (
    card.keepsEnding === true ? endingOf(lead.lines, leadShare) : shortened(lead.lines, leadShare, MOST.description)
  ).join('\n');
  const fields = rest.flatMap((section, index) => fieldsOf(section, shares[index] ?? 0));
  return {
    ...(title !== '' && { title }),
    ...(description !== '' && { description }),
    color: COLOR,
    ...(fields.length > 0 && { fields }),
    ...(image !== undefined && image.length <= MOST.url && { image: { url: image } }),
    ...(footer !== '' && { footer: { text: footer } }),
  };
}

/** Prose before the first heading is the description. Of too many sections the last stays, since it holds the dice. */
function arranged(card: Card, sections: readonly Section[]): { lead: Section; rest: Section[] } {
  const firstField = sections.findIndex(({ heading, monospace }) => heading !== '' || monospace);
  const opening = firstField === -1 ? sections : sections.slice(0, firstField);
  const parts = [[italic(card.subtitle)], ...opening.map(({ lines }) => lines)].filter(([first]) => first !== '');
  const lead = { heading: '', lines: parts.flatMap((lines) => ['', ...lines]).slice(1), monospace: false };
  const rest = sections.slice(opening.length).map((each) => ({ ...each, heading: clipped(each.heading, HEADING) }));
  const shown = MOST.fields - 2;
  if (rest.length > MOST.fields) {
    rest.splice(shown, rest.length - shown - 1, {
      heading: '',
      lines: [more(rest.length - shown - 1)],
      monospace: false,
    });
  }
  return { lead, rest };
}

function lengthOf({ lines }: Section): number {
  return sumBy(lines, (line) => line.length + 1) + TRIMMINGS;
}

/** Whoever wants less than an even share gets it all, and the others split what is left. */
function fairShares(wants: readonly number[], room: number): number[] {
  if (sum(wants) <= room) return [...wants];
  let left = room;
  let cap = 0;
  for (const [index, want] of wants.toSorted((a, b) => a - b).entries()) {
    cap = Math.floor(left / (wants.length - index));
    if (want > cap) break;
    left -= want;
  }
  return wants.map((want) => Math.min(want, cap));
}

function fieldsOf({ heading, lines, monospace }: Section, share: number): APIEmbedField[] {
  const pages = packed(shortened(lines, share, MOST.value), (line) => line.length, MOST.value - fenced([]).length);
  return pages.map((page, index) => ({
    name: index === 0 && heading !== '' ? heading : UNNAMED,
    value: monospace ? fenced(page) : page.join('\n').trim() || UNNAMED,
  }));
}

/** Whole lines while they fit. A line is cut only when it is the first, or would leave much of the share unused. */
function shortened(lines: readonly string[], share: number, longestLine: number): string[] {
  const shown: string[] = [];
  let room = share - TRIMMINGS;
  for (const whole of lines) {
    const line = clipped(whole, longestLine - TRIMMINGS);
    if (line.length >= room) {
      if (shown.length === 0 || room > 4 * TRIMMINGS) shown.push(clipped(line, room));
      break;
    }
    shown.push(line);
    room -= line.length + 1;
  }
  return shown.length < lines.length ? [...shown, more(lines.length - shown.length)] : shown;
}

/** The first line, which is the subtitle, and as many of the last as fit. */
function endingOf([first = '', ...rest]: readonly string[], share: number): string[] {
  const subtitle = clipped(first, FOOTER);
  return [subtitle, ...shortened(rest.toReversed(), share - subtitle.length - 1, MOST.description).toReversed()];
}

function more(count: number): string {
  return `… and ${grouped(count)} more`;
}
