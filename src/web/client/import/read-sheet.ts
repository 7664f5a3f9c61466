/** A typed character sheet, into the fields of `importCharacter`. What they mean is for the service to say. */

import type { Input } from '../call';

type List = 'items' | 'spells' | 'languages' | 'notes';

const TEXTS = { name: 'name|character name|character', class: 'class', alignment: 'alignment|al' };
const FIGURES = {
  level: 'level|lvl',
  xp: 'xp|experience points|experience',
  gold: 'gold|gp',
  hp: 'hit points|hp',
  strength: 'strength|str',
  intelligence: 'intelligence|int',
  wisdom: 'wisdom|wis',
  dexterity: 'dexterity|dex',
  constitution: 'constitution|con',
  charisma: 'charisma|cha',
};
const LISTS: Readonly<Record<List, string>> = {
  items: 'items|equipment|gear|inventory|weapons?|armou?r|treasure|money',
  spells: 'spells',
  languages: 'languages',
  notes: 'notes',
};
/** A figure, any second one as in `7/10` or `7 of 10`, and any modifier or unit after it. */
const FIGURE = String.raw`[:=\s]*(-?\d+(?:,\d{3})*(?:\.\d+)?)(?:\s*(?:/|of)\s*(\d[\d,]*\d|\d))?(?:\s*gp\b(?!\s*[:\d]))?(?:\s*\([-+−]?\d\))?`;
/** Such as `Mira Holt, level 3 thief` or `3rd-level Thief`. */
const TITLE = /^(?:([^:,]+), )?(?:level (\d+)|(\d+)(?:st|nd|rd|th)[ -]level) ([a-z][a-z -]+)$/i;
/** Commas and semicolons that are not in brackets or in a number. */
const BETWEEN_ENTRIES = /(?:;|,(?!\d{3}))(?![^(]*\))/;
/** Such as `Hair: red`, but also `Arrows: 12`. */
const LABELED = /^([a-z][^:,;(]*?)\s*:(.*)/i;

export interface Sheet {
  readonly input: Input;
  readonly warnings: readonly string[];
  /** The labels of lines that were taken for items or spells. Only the service knows whether they are. */
  readonly doubtful: readonly string[];
}

class Reader {
  readonly fields = new Map<string, string | number>();
  readonly lists: Record<List, string[]> = { items: [], spells: [], languages: [], notes: [] };
  readonly warnings: string[] = [];
  readonly doubtful: string[] = [];
  /** The list that lines with no label go to. */
  private open: List | undefined;

  constructor(private readonly strangers: readonly string[]) {}

  read(line: string): void {
    if (line === '') {
      if (this.open !== undefined && this.lists[this.open].length > 0) this.open = undefined;
      return;
    }
    for (const [list, labels] of Object.entries(LISTS) as [List, string][]) {
      const [, rest] = new RegExp(`^(?:${labels})\\s*(?::|$)(.*)`, 'i').exec(line) ?? [];
      if (rest !== undefined) return this.add((this.open = list), rest);
    }
    const labels = [...Object.values(TEXTS), ...Object.values(FIGURES)].join('|');
    const endsList = new RegExp(`^(?:(?:${labels})\\s*(?::|-?\\d)|(?:AC|THAC0|saves?|saving throws|move)\\b)`, 'i');
    // In a list of spells, `Level 1:` heads a group.
    const group = this.open === 'spells' ? /^level \d+:(.*)/i.exec(line) : null;
    if (group !== null) return this.add('spells', group[1] ?? '');
    if (endsList.test(line)) this.open = undefined;
    if (this.open !== undefined && this.continues(this.open, line)) return;
    const [, name, level, ordinal, className] = (!this.fields.has('class') && TITLE.exec(line)) || [];
    if (className !== undefined) {
      if (name !== undefined) this.set('name', name);
      this.set('level', Number(level ?? ordinal));
      return void this.set('class', className);
    }
    const rest = this.takeFields(line).replace(/^[\s,;|.]+|[\s,;|.]+$/g, '');
    if (rest === line && this.fields.size === 0 && !line.includes(':')) this.fields.set('name', line);
    else if (rest !== '') this.warnings.push(`Not read: “${rest}”.`);
  }

  /** Adds the line to the list, unless it is about something else. */
  private continues(list: List, line: string): boolean {
    const [, label, value] = (list !== 'notes' && LABELED.exec(line)) || [];
    if (label !== undefined && (list === 'languages' || this.strangers.includes(label))) {
      // A label alone heads the lines below it.
      if (value === '') this.open = undefined;
      return false;
    }
    if (label !== undefined) this.doubtful.push(label);
    this.add(list, line);
    return true;
  }

  private add(list: List, text: string): void {
    const entries = list === 'notes' ? [text] : text.split(BETWEEN_ENTRIES);
    this.lists[list].push(...entries.map((each) => each.trim()).filter((each) => each !== ''));
  }

  private set(field: string, value: string | number): string {
    const old = this.fields.get(field) ?? value;
    if (old !== value) this.warnings.push(`The sheet has both ${old} and ${value} for ${field}. The last is taken.`);
    this.fields.set(field, value);
    return ' ';
  }

  /** Gives what is left of the line. */
  private takeFields(line: string): string {
    const numberOf = (text: string): number => Number(text.replaceAll(',', ''));
    let rest = line;
    for (const [field, labels] of Object.entries(FIGURES)) {
      rest = rest.replace(new RegExp(`\\b(?:${labels})${FIGURE}`, 'gi'), (whole, first: string, second?: string) => {
        if (field === 'hp') this.set('hitPoints', numberOf(first));
        if (field === 'hp') return this.set('maxHitPoints', numberOf(second ?? first));
        // The second figure of experience is that of the next level.
        return second === undefined || field === 'xp' ? `${this.set(field, numberOf(first))}|` : whole;
      });
    }
    const anyText = Object.values(TEXTS).join('|');
    for (const [field, labels] of Object.entries(TEXTS)) {
      const pattern = new RegExp(`\\b(?:${labels})\\s*:\\s*(.+?)(?=\\s*(?:[,;|\\t]|$|\\b(?:${anyText})\\s*:))`, 'i');
      rest = rest.replace(pattern, (_, value: string) => this.set(field, value.trim()));
    }
    return rest.replace(/[\s,;|]{2,}/g, ' ');
  }
}

/** `strangers` are the labels that are known to name no item or spell. */
export function readSheet(text: string, strangers: readonly string[] = []): Sheet {
  const reader = new Reader(strangers);
  for (const line of text.split(/\r\n?|\n/)) reader.read(line.replace(/^\s*(?:[-*•]\s|#+)|\*\*/g, '').trim());
  const { fields, lists, warnings, doubtful } = reader;
  const { strength, intelligence, wisdom, dexterity, constitution, charisma, ...rest } = Object.fromEntries(fields);
  const filled = (list: readonly string[]): readonly string[] | undefined => (list.length > 0 ? list : undefined);
  const input = {
    ...rest,
    abilities: { strength, intelligence, wisdom, dexterity, constitution, charisma },
    items: filled(lists.items),
    spells: filled(lists.spells),
    languages: filled(lists.languages),
    notes: filled(lists.notes)?.join('\n'),
  };
  return { input, warnings, doubtful };
}
