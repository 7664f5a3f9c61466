/** Powers that are read only from a sentence that says nothing else, since a condition would change them. */
import { listed, spoken } from '../../../core/words';
import { immune, power } from '../../../rules/model/effects/build';
import type { Nature } from '../../../rules/model/effects/terms';
import type { Clue, Finding } from './clues';

/** An ability that says more than these sentences stays with the referee too. */
function standingFor(found: readonly Clue[], all: readonly Clue[]): Clue[] {
  const open = all.filter((clue) => !clue.isName && !found.includes(clue));
  return found.filter(({ note }) => note?.label === undefined || !open.some((clue) => clue.note === note));
}

const IMMUNE_TO = /^(?:(?:it is|they are|is|are) )?(?:immune to|unharmed by|unaffected by) (?:all )?(.+)/;
const NATURES = new Map<string, Nature>([
  ['fire', 'FIRE'],
  ['cold', 'COLD'],
  ['lightning', 'LIGHTNING'],
  ['electricity', 'LIGHTNING'],
  ['acid', 'ACID'],
  ['gas', 'GAS'],
  ['poison', 'POISON'],
  ['disease', 'DISEASE'],
  ['sleep', 'SLEEP'],
  ['charm', 'CHARM'],
  ['hold', 'HOLD'],
  ['fear', 'FEAR'],
  ['paralysis', 'PARALYSIS'],
  ['petrification', 'PETRIFICATION'],
]);

function immunitiesIn({ text, isName }: Clue): Nature[] {
  const list = (isName ? undefined : IMMUNE_TO.exec(text)?.[1]) ?? '';
  const words = list.replace(/ (?:spells|attacks|damage|effects)$/, '').split(/,? (?:and|or|&) |, ?|\//);
  const natures = words.flatMap((word) => NATURES.get(word) ?? []);
  return natures.length === words.length ? natures : [];
}

export function findImmunities(all: readonly Clue[]): Finding[] {
  const clues = all.filter((clue) => immunitiesIn(clue).length > 0);
  const natures = [...new Set(clues.flatMap(immunitiesIn))];
  if (natures.length === 0) return [];
  const description = `It is immune to ${listed(natures.map(spoken))}.`;
  return [{ power: power('Immunity', description, immune(...natures)), clues: standingFor(clues, all) }];
}

const SURPRISES =
  /^(?:(?:it|they) )?(surprises? )?(?:foes |opponents |others )?(?:on )?(?:a )?1-([3-5])(?: (?:on|in) (?:a )?(?:1?d)?6)?(?:$|, (?:due to|because))/;

function surpriseIn({ text, note, isName }: Clue): number {
  const [, verb, upTo] = SURPRISES.exec(text) ?? [];
  return !isName && (verb !== undefined || /^surprise$/i.test(note?.label ?? '')) ? Number(upTo ?? 0) : 0;
}

export function findStealth(all: readonly Clue[]): Finding[] {
  const clue = all.find(surpriseIn);
  if (clue === undefined) return [];
  const upTo = surpriseIn(clue);
  const stealth = power('Stealth', `It surprises on 1-${upTo}.`, { kind: 'surprises', upTo });
  return [{ power: stealth, clues: standingFor([clue], all) }];
}
