import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { sumBy } from '../core/math';
import { type Card, CHOICES_HEADING } from './card';
import { componentsOf, type DiscordRow } from './discord-components';
import { type Section, sectionOf } from './discord-sections';
import { leading, more, sharesOf, shortened, withoutMiddle } from './discord-shortening';
import { escapeInline, fenced, italic } from './markdown';
import { packed } from './packed';
import { clipped, filledBlocks, imageOf, oneLine } from './plain';

/** Discord refuses a message that is past any of these. `bytes` is advice: larger messages have been seen to fail. */
const MOST = { total: 6_000, title: 256, description: 4_096, fields: 25, value: 1_024, url: 2_048, bytes: 10_000 };
const HEADING = 80;
const FOOTER = 300;
/** For the names and fences of the fields that long sections run on into. */
const RUN_ON = 120;
/** Stars and line breaks if it shares a field, and a fenced ellipsis if nothing more fits under it. */
const AROUND_HEADING = 16;
const COLOR = 0x2f6f9f;
/** A field must have a name. */
const UNNAMED = '\u200b';

export interface DiscordMessage {
  readonly content?: string;
  readonly embeds: APIEmbed[];
  /** A game's choices. */
  readonly components?: DiscordRow[];
  readonly allowed_mentions: { parse: never[] };
}

/** A message body that a bot posts unchanged. */
export function renderDiscord(card: Card): DiscordMessage {
  const blocks = filledBlocks(card).filter(({ heading }) => card.choices === undefined || heading !== CHOICES_HEADING);
  const sections = blocks.map(sectionOf);
  for (let budget = MOST.total; ; budget = Math.floor(budget * 0.8)) {
    const embed = embedOf(card, sections, budget);
    if (Buffer.byteLength(JSON.stringify(embed)) < MOST.bytes || budget < MOST.value) {
      return { embeds: [embed], ...(card.choices && componentsOf(card.choices)), allowed_mentions: { parse: [] } };
    }
  }
}

function embedOf(card: Card, sections: readonly Section[], budget: number): APIEmbed {
  const title = clipped(escapeInline(card.title), MOST.title);
  const footer = clipped(oneLine(card.footer ?? ''), FOOTER);
  const image = imageOf(card);
  const space = budget - title.length - footer.length - RUN_ON;
  const { lead, rest } = arranged(card, sections, space / 2);
  const [leadShare = 0, ...shares] = sharesOf([lead, ...rest], space - sumBy(rest, headingLength), MOST.description);
  const description = (
    card.keepsEnding === true ? endingOf(lead, leadShare) : shortened(lead, leadShare, MOST.description)
  ).join('\n');
  const apart = rest.flatMap((section, index) => fieldsOf(section, shares[index] ?? 0));
  const fields = apart.length > MOST.fields ? joined(apart) : apart;
  return {
    ...(title !== '' && { title }),
    ...(description !== '' && { description }),
    color: COLOR,
    ...(fields.length > 0 && { fields }),
    ...(image !== undefined && image.length <= MOST.url && { image: { url: image } }),
    ...(footer !== '' && { footer: { text: footer } }),
  };
}

/** Prose before the first heading is the description. Sections leave the middle when their headings pass `room`. */
function arranged(card: Card, sections: readonly Section[], room: number): { lead: Section; rest: Section[] } {
  const firstField = sections.findIndex(({ heading, layout }) => heading !== '' || layout === 'MONOSPACE');
  const opening = firstField === -1 ? sections : sections.slice(0, firstField);
  const parts = [[italic(card.subtitle)], ...opening.map(({ lines }) => lines)].filter(([first]) => first !== '');
  const lead: Section = { heading: '', lines: parts.flatMap((lines) => ['', ...lines]).slice(1), layout: 'PROSE' };
  const rest = sections.slice(opening.length).map((each) => ({ ...each, heading: clipped(each.heading, HEADING) }));
  const gap = (count: number): Section => ({ heading: more(count), lines: [], layout: 'PROSE' });
  return { lead, rest: withoutMiddle(rest, headingLength, room, gap) };
}

function headingLength({ heading }: Section): number {
  return heading.length + AROUND_HEADING;
}

function fieldsOf(section: Section, share: number): APIEmbedField[] {
  const lines = shortened(section, share, MOST.value);
  const pages = lines.length === 0 ? [[]] : packed(lines, (line) => line.length, MOST.value - fenced([]).length);
  return pages.map((page, index) => ({
    name: index === 0 && section.heading !== '' ? section.heading : UNNAMED,
    value: section.layout === 'MONOSPACE' ? fenced(page) : page.join('\n').trim() || UNNAMED,
  }));
}

/** Several to a field, under bold headings that look like the names of fields. */
function joined(fields: readonly APIEmbedField[]): APIEmbedField[] {
  const result: APIEmbedField[] = [];
  for (const { name, value } of fields) {
    const last = result.at(-1);
    const added = name === UNNAMED ? `\n${value}` : `\n**${name}**\n${value}`;
    if (last !== undefined && last.value.length + added.length <= MOST.value) last.value += added;
    else result.push({ name, value });
  }
  return result;
}

/** The first line, which is the subtitle, and as many of the last as fit. */
function endingOf({ lines: [first = '', ...rest] }: Section, share: number): string[] {
  const spare = share - sumBy(rest, (line) => line.length + 1);
  const subtitle = clipped(first, Math.min(FOOTER, Math.max(spare, share / 2)));
  return [subtitle, ...leading(rest.toReversed(), share - subtitle.length - 1, MOST.description).toReversed()];
}
