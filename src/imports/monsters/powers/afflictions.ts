/** What a hit does besides damage: poison, paralysis, energy drain, petrification and a hug. */
import { counted, listed, signed } from '../../../core/words';
import { condition, damage, onHit, poison, power, saveOr } from '../../../rules/model/effects/build';
import type { Duration } from '../../../rules/model/effects/duration';
import type { Effect } from '../../../rules/model/schemas/effect';
import { diceText, durationText } from '../../../rules/model/schemas/fields';
import type { Filter } from '../../../rules/model/schemas/filter';
import { petrifyingGaze } from '../../../rulesets/common/monsters/powers';
import { stemsOf } from '../fields/attack-words';
import type { Strike } from '../fields/attacks';
import { detailsOf, isDenied, type Clue } from './clues';
import type { Finding } from './finding';

interface Outcome {
  readonly effect: Effect;
  /** Follows "Whoever its bite hits". */
  readonly words: string;
  readonly against?: Filter | undefined;
}

interface Affliction {
  readonly name: string;
  /** How a label or an attack line names it, and how a sentence describes it. */
  readonly named: RegExp;
  readonly described: RegExp;
  /** Nothing, when the details show that it does not work in the usual way. */
  outcome(details: string): Outcome | undefined;
}

/** "Save vs poison" names a column of the table, and many things that are no poison use it. */
const SAVE_COLUMN =
  /\b(?:sav\w{1,3}(?: throws?)?|sv) ?(?:vs?\.?|versus|against)? ?(?:poison|paraly\w{1,8}|petrif\w{1,8}|(?:turn to )?stone)/g;
const SAVE_OR_DIE =
  /(?:poison|venom).{0,40}\bor (?:die|death|be (?:killed|slain))|(?:death|die|fatal|kill).{0,30}\(save \w+\.? poison|(?:venomous|poisonous) (?:bite|sting|fang|claw)|(?:bite|sting) is (?:venomous|poisonous)/;

function timeIn(details: string, before: string): Duration | undefined {
  const [, amount, unit] = new RegExp(`${before}(\\d+(?:d\\d+)?) ?(round|turn|hour|day)`).exec(details) ?? [];
  if (amount === undefined) return undefined;
  return durationText.safeParse(`${amount} ${unit}${amount === '1' ? '' : 's'}`).data;
}

function saveOf(against: string, details: string): { modifier: number | undefined; words: string } {
  const printed =
    /\bsav[^.+-]{0,40}(?<![\w])([+-]\d)\b|(?<!\w)([+-]\d) (?:bonus |penalty )?(?:to|on) (?:the |their )?sav/.exec(
      details,
    );
  const modifier = Number(printed?.[1] ?? printed?.[2]) || undefined;
  return { modifier, words: `saves against ${against}${modifier === undefined ? '' : ` at ${signed(modifier)}`}` };
}

const POISON: Affliction = {
  name: 'Poison',
  named: /poison|venom/,
  described: SAVE_OR_DIE,
  outcome(details) {
    const isDeadly = /\b(?:dies?|death|dead(?:ly)?|kill|slain|fatal|lethal)/.test(
      details.replace(/(?:non|not)[- ]\w+/g, ''),
    );
    if (!isDeadly && /\bor \w|\dd\d|paraly|sleep|damage|lethal|fatal|weak|mild/.test(details)) return undefined;
    const { modifier, words } = saveOf('poison', details);
    const onset = timeIn(details, '\\b(?:in|after|within) ');
    return { effect: poison(onset, modifier), words: `${words} or dies${onset === undefined ? '' : ` in ${onset}`}` };
  },
};

const PARALYSIS: Affliction = {
  name: 'Paralysis',
  named: /paraly|^para$/,
  described:
    /\bor (?:be |become |is |are )?paraly|(?:causes?|inflicts?) paralysis|paraly[sz]ing (?:touch|bite|sting|claw)|(?:touch|bite|sting|claws?) paraly[sz]es?\b/,
  outcome(details) {
    const column = /(?:vs\.?|versus|against) poison/.test(details) ? 'poison' : 'paralysis';
    const { modifier, words } = saveOf(column, details);
    const lasts = timeIn(details, '') ?? '2d4 turns';
    const sparesElves = /\belves\b[^.]{0,50}(?:immune|unaffected|safe)|(?:except|non-|not) ?el[fv]/.test(details);
    return {
      effect: saveOr(column === 'poison' ? 'death' : 'paralysis', condition('PARALYZED', lasts), { modifier }),
      words: `${words} or cannot move for ${lasts}${sparesElves ? ', unless an elf' : ''}`,
      against: sparesElves ? { none: ['ELF'] } : undefined,
    };
  },
};

const DRAIN: Affliction = {
  name: 'Energy drain',
  named: /(?:energy|level|life)[- ]drain|^drains?$|drains? (?:\w+ ){0,2}levels?/,
  described: /\bdrains? (?:\w+ ){0,3}levels?|(?:causes?|inflicts?|suffers?) (?:\w+ ){0,3}energy drain/,
  outcome(details) {
    const levels = /\b(?:two|2) (?:\w+ ){0,2}levels|double (?:energy )?drain/.test(details) ? 2 : 1;
    return { effect: { kind: 'drain', levels }, words: `loses ${counted(levels, 'level')}, with no save` };
  },
};

const PETRIFICATION: Affliction = {
  name: 'Petrification',
  named: /petrif|to stone|^stoning$/,
  described:
    /\bor (?:be |become |is |are )?(?:petrified|turn(?:ed|s)? (?:in)?to stone|stone\b)|\bturns (?:\w+ ){1,3}to stone/,
  outcome(details) {
    const { modifier, words } = saveOf('petrification', details);
    return { effect: saveOr('paralysis', condition('PETRIFIED'), { modifier }), words: `${words} or becomes stone` };
  },
};

const AT_A_DISTANCE = /gaze|breath|glance|stare/;

function cluesFor({ named, described }: Affliction, clues: readonly Clue[]): Clue[] {
  const found = clues.filter((clue) => {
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
  const prose = all.filter(
    (clue) => clue.note !== undefined && clue.note.label === undefined && affliction.named.test(clue.text),
  );
  const outcome = affliction.outcome(
    detailsOf([...clues, ...prose.filter((clue) => !isDenied(clue) || /\bel[fv]/.test(clue.text))]),
  );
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
      clues: clues.filter((clue) => !ofGaze.includes(clue)),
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

export function findAfflictions(clues: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  const afflictions = [POISON, PARALYSIS, DRAIN, PETRIFICATION];
  return [...afflictions.flatMap((each) => findAffliction(each, clues, strikes)), ...findHug(clues, strikes)];
}
