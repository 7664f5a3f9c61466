/** What a hit does besides damage, and which attack's hit it is. */
import { listed } from '../../../core/words';
import { damage, onHit, power } from '../../../rules/model/effects/build';
import { diceText } from '../../../rules/model/schemas/fields';
import { petrifyingGaze } from '../../../rulesets/common/monsters/powers';
import { stemsOf } from '../fields/attack-words';
import type { Strike } from '../fields/attacks';
import { AFFLICTIONS, PETRIFICATION, type Affliction } from './afflictions';
import { detailsOf, isDenied, type Clue, type Finding } from './clues';

/** "Save vs poison" names a column of the table, and many things that are no poison use it. */
const SAVE_COLUMN =
  /\b(?:sav\w{1,3}(?: throws?)?|sv) ?(?:vs?\.?|versus|against)? ?(?:poison|paraly\w{1,8}|petrif\w{1,8}|(?:turn to )?stone)/g;
const DISEASE = /disease|plague|fever|\brot\b/i;
const AT_A_DISTANCE = /gaze|breath|glance|stare/;

function cluesFor({ named, described }: Affliction, clues: readonly Clue[]): Clue[] {
  const found = clues.filter((clue) => {
    // A disease is saved against as poison is, and may kill, but is none.
    if (DISEASE.test(clue.note?.label ?? clue.detailOf ?? '')) return false;
    const says = described.test(clue.text) || (clue.isName && named.test(clue.text.replace(SAVE_COLUMN, '')));
    return says && !isDenied(clue) && !/^immun|^resist|^vulnerab|^weakness/i.test(clue.note?.label ?? '');
  });
  // Once one ability is named for it, another that mentions it is about something else.
  const isNamed = found.some(({ isName, note }) => isName && note?.label !== undefined);
  return isNamed ? found.filter(({ isName }) => isName) : found;
}

/** The attack line settles it. Failing that, the attacks that the text names, or all if it speaks of any hit. */
function attacksFor(clues: readonly Clue[], strikes: readonly Strike[]): string[] {
  const names = [...new Set(strikes.map(({ name }) => name))];
  const marked = names.filter((name) => clues.some(({ attack }) => attack === name));
  if (marked.length > 0) return marked;
  // `bite (1d6 + chill)` points to the ability called Chill.
  const labels = clues.map(({ note }) => note?.label?.toLowerCase());
  const pointing = strikes.filter(({ effects }) => effects.some((effect) => labels.includes(effect.toLowerCase())));
  if (pointing.length > 0) return [...new Set(pointing.map(({ name }) => name))];
  const details = `${detailsOf(clues)} ${clues.map(({ note }) => note?.label ?? '').join(' ')}`;
  const stems = new Set(stemsOf(details));
  const mentioned = names.filter((name) => stems.has(stemsOf(name).at(-1) ?? ''));
  if (mentioned.length > 0) return mentioned;
  if (/gaze|breath|spit|spray|cloud|spore|\bgas\b|\beat(?:s|en|ing)?\b|flesh|skin|blood/.test(details)) return [];
  const ofAnyHit =
    /\b(?:hits?|touch|struck|bit(?:e|ten)|sting|attack)/.test(details) || clues.some(({ isName }) => isName);
  const harmful = names.filter((name) => strikes.some((strike) => strike.name === name && strike.damage !== undefined));
  return ofAnyHit ? (harmful.length > 0 ? harmful : names).filter((name) => !AT_A_DISTANCE.test(name)) : [];
}

function findAffliction(affliction: Affliction, all: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  const clues = cluesFor(affliction, all);
  if (clues.length === 0) return [];
  const details = all.filter((clue) => {
    const { text, note, detailOf } = clue;
    if (note === undefined) return clues.some((each) => each.text === detailOf);
    return note.label === undefined && affliction.named.test(text) && (!isDenied(clue) || /\bel[fv]/.test(text));
  });
  const outcome = affliction.outcome(detailsOf([...clues, ...details]));
  if (outcome === undefined) return [];
  const { effect, words, against } = outcome;
  const attacks = attacksFor(clues, strikes);
  const gaze = attacks.find((name) => /gaze|glance|stare/.test(name));
  const blows = attacks.filter((name) => !AT_A_DISTANCE.test(name)).slice(0, 12);
  const ofGaze = clues.filter(({ text, attack, note }) =>
    /gaze|glance|stare/.test(`${attack ?? note?.label ?? text}`.toLowerCase()),
  );
  const findings: Finding[] = [];
  if (blows.length > 0) {
    const traits = blows.map((name) => onHit(effect, { with: name, against }));
    const description = `Whoever its ${listed(blows, 'or')} hits ${words}.`;
    findings.push({
      power: power(affliction.name, description, ...traits),
      clues: [...clues.filter((clue) => !ofGaze.includes(clue)), ...details],
    });
  }
  if (gaze !== undefined) {
    const use = { target: 'FOE', reach: 60, nature: ['GAZE'], only: against, effects: [effect] } as const;
    const description = `One foe within 60 feet who meets its gaze ${words}.`;
    findings.push({ power: { name: `${affliction.name} by gaze`, description, use }, clues: ofGaze, usedAs: gaze });
  } else if (affliction === PETRIFICATION && ofGaze.length > 0)
    findings.push({ power: petrifyingGaze(0, 2), clues: ofGaze });
  return findings;
}

function findHug(all: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  const clues = all.filter((clue) => clue.isName && /\bhug\b/.test(clue.text));
  const claws = strikes.find(({ count }) => count === 2)?.name;
  const dice = diceText.safeParse(/\d+d\d+/.exec(detailsOf(clues))?.[0]).data;
  if (claws === undefined || dice === undefined || strikes.some(({ name }) => name === 'hug')) return [];
  const description = `When it hits one foe twice with its ${claws} in a round, it crushes that foe for ${dice} more.`;
  return [{ power: power('Hug', description, onHit(damage(dice), { with: claws, hits: 2 })), clues }];
}

export function findHitPowers(clues: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  return [...AFFLICTIONS.flatMap((each) => findAffliction(each, clues, strikes)), ...findHug(clues, strikes)];
}
