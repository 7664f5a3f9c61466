/** What a monster is: undead, proof against ordinary weapons, regenerating, or a breather of fire. */
import { capitalized, counted, listed, spoken } from '../../../core/words';
import { damage, harmedOnlyBy, power, saveForHalf } from '../../../rules/model/effects/build';
import type { Nature } from '../../../rules/model/effects/terms';
import { diceText } from '../../../rules/model/schemas/fields';
import { THREE_BREATHS } from '../../../rulesets/common/monsters/kinds';
import { NEEDS_MAGIC, NEEDS_SILVER, UNDEAD } from '../../../rulesets/common/monsters/powers';
import type { Strike } from '../fields/attacks';
import { detailsOf, isDenied, type Clue, type Finding } from './clues';
import { findImmunities, findStealth } from './outright';

const NATURE_WORDS: readonly (readonly [Nature, RegExp])[] = [
  ['SILVER', /silver/],
  ['MAGIC', /(?<!non-?)magic|enchanted|\+\d (?:or better )?weapon/],
  ['FIRE', /\bfire|fiery|flame/],
  ['COLD', /\bcold\b(?! iron)|frost|\bice\b/],
  ['LIGHTNING', /lightning|electric/],
  ['ACID', /\bacid/],
  ['GAS', /\bgas\b|chlorine/],
];

function naturesIn(text: string): Nature[] {
  return NATURE_WORDS.filter(([, words]) => words.test(text)).map(([nature]) => nature);
}

const IS_UNDEAD =
  /^(?:an? |the |these |this )?(?:[a-z-]+,? ){0,2}(?<!\b(?:turns?|hunts?|hates?|commands?|controls?|creates?|raises?|summons?|detects?|fears?|becomes?|vs|against|of|to|by|as|the|with|like|and|or) )undead\b(?![- ](?:hunter|slayer|bane))|\b(?:is|are|being|as with all|like all|as all) (?:an? |the |\w+ )?undead\b/;

function findUndead(all: readonly Clue[]): Finding[] {
  const clues = all.filter(
    ({ text, attack }) =>
      attack === undefined &&
      IS_UNDEAD.test(text) &&
      !/\b(?:not|non|n't|victims?|slain|killed)\b.{0,30}undead/.test(text),
  );
  return clues.length === 0 ? [] : [{ power: UNDEAD, clues, tag: 'UNDEAD' }];
}

const HARM = String.raw`(?:harm|hurt|hit|damag|injur|wound|struck)\w{0,3}`;
const ONLY_BY = [
  String.raw`\bonly (?:be )?${HARM} (?:by|with|from) (.*)`,
  String.raw`\b${HARM} only (?:by|with|from) (.*)`,
  String.raw`^(?:.{0,30}[,:] )?only (.{1,60}?) (?:can |will |may )?${HARM}`,
  String.raw`\b(?:needs?|requires?) (.{1,40}?)(?: to (?:be )?${HARM}|(?<=silver|magic|fire|cold)$)`,
  String.raw`^((?:silver|magic|\+\d).{0,30}?) (?:(?:is |are )?(?:needed|required) )?to ${HARM}`,
  String.raw`(?:immune to|unharmed by) all (?:attacks|damage|weapons),? (?:except|but) (.*)`,
].map((pattern) => new RegExp(pattern));
const NO_ORDINARY =
  /(?:immun\w+ to|unharmed by) (?:all )?(?:normal|ordinary|mundane|non-?magical) (?:weapons|attacks|damage)(.*)/;

function neededIn({ text }: Clue): Nature[] {
  const exception = NO_ORDINARY.exec(text)?.[1];
  if (exception !== undefined) return /silver/.test(exception) ? ['SILVER', 'MAGIC'] : ['MAGIC'];
  const needed = naturesIn(ONLY_BY.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? '');
  return needed.includes('SILVER') ? [...new Set<Nature>([...needed, 'MAGIC'])] : needed;
}

function findWeaponImmunity(all: readonly Clue[]): Finding[] {
  const clues = all.filter(
    (clue) => /only|need|requir|immun|unharmed| to h/.test(clue.text) && neededIn(clue).length > 0,
  );
  const natures = [...new Set(clues.flatMap(neededIn))];
  if (natures.length === 0) return [];
  const words = listed(natures.map(spoken), 'or');
  const usual = [NEEDS_MAGIC, NEEDS_SILVER].find(({ name }) => name === `Needs ${words}`);
  return [{ power: usual ?? power(`Needs ${words}`, `Only ${words} hurts it.`, harmedOnlyBy(...natures)), clues }];
}

const RATE =
  /\b([1-9]\d?) ?(?:hp|hit points?|points?)?(?: of damage)?(?: ?\/ ?| (?:per|a|each|every|at the start of each) )(?:round|rd)/;

function findRegeneration(all: readonly Clue[]): Finding[] {
  const mentions = all.filter(
    ({ text }, index) =>
      /regenerat/.test(text) ||
      (/\b(?:heal|regain|recover)/.test(text) && /regenerat/.test(all[index - 1]?.text ?? '')),
  );
  const clues = mentions.filter((clue) => !isDenied(clue) && (clue.isName || RATE.test(clue.text)));
  const details = detailsOf(clues);
  const amount = Number(RATE.exec(details)?.[1]);
  if (!amount) return [];
  const delay = Number(/\b(\d{1,2}) rounds after/.exec(details)?.[1]) || undefined;
  const limits = `${details} ${mentions
    .filter(isDenied)
    .map(({ text, note }) => `${note?.label ?? ''} ${text}`)
    .join(' ')}`;
  const except = naturesIn(limits.toLowerCase()).filter((nature) => nature === 'FIRE' || nature === 'ACID');
  const but = except.length === 0 ? '' : `, but none lost to ${listed(except.map(spoken), 'or')}`;
  const description = `It regains ${counted(amount, 'hit point')} a round${but}.`;
  const prose = mentions.filter(({ note }) => note?.label === undefined);
  const trait = { kind: 'regenerate', amount, delay, except } as const;
  return [{ power: power('Regeneration', description, trait), clues: [...clues, ...prose] }];
}

/** Only a breath whose kind, length and damage are all printed. */
function findBreath(all: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  const attack = strikes.find(({ name }) => /breath/.test(name));
  const clues = all.filter(
    (clue) => (clue.isName && /breath/.test(clue.text)) || (attack && clue.attack === attack.name),
  );
  const details = detailsOf(clues);
  // The text for a whole family lists every shape, so the shortest that gives a length is this one's own.
  const shapes = clues
    .slice(0, 20)
    .map((clue) => detailsOf([clue]))
    .filter((text) => /\d ?(?:'|f(?:ee|oo)?t)/.test(text));
  const [shape = ''] = shapes.toSorted((a, b) => a.length - b.length);
  const length = Number(/\b(\d{1,3}) ?(?:'|-?f(?:ee|oo)?t\.?)[ -](?:long|cone|line|cloud)/.exec(shape)?.[1]);
  const [nature, other] = naturesIn(`${attack?.name} ${shape}`).filter((each) => each !== 'MAGIC' && each !== 'SILVER');
  const byHitPoints = /(?:current|present|remaining) (?:hit points|hp)/.test(details);
  const dice = byHitPoints
    ? 'HIT_POINTS'
    : (attack?.damage ?? diceText.safeParse(/\d+d\d+(?! (?:round|turn))/.exec(details)?.[0]).data);
  if (attack === undefined || nature === undefined || other !== undefined || dice === undefined || !length) return [];
  const width = Number(
    /\b(\d{1,3}) ?(?:'|feet|ft\.?)? wide(?! at (?:the|its) mouth)/.exec(shape)?.[1] ??
      (/\bline\b/.test(shape) ? 5 : Math.ceil(length / 3)),
  );
  const limit = /(?:three times|thrice|3 ?(?:times|[x×]))(?: ?\/ ?| (?:a|per) )day|3\/day/.test(details)
    ? THREE_BREATHS
    : undefined;
  const harm = byHitPoints ? 'damage equal to its present hit points' : dice;
  const description = `${limit ? 'Three times a day it' : 'It'} fills an area ${length} feet long and ${width} wide, for ${harm}. A save against breath halves it.`;
  const effects = [saveForHalf('breath', damage(dice))];
  const use = { target: 'FOE', area: [length, width], nature: [nature, 'BREATH'], effects } as const;
  return [
    { power: { name: `${capitalized(spoken(nature))} breath`, description, use, limit }, clues, usedAs: attack.name },
  ];
}

export function findNatures(clues: readonly Clue[], strikes: readonly Strike[]): Finding[] {
  return [
    ...findUndead(clues),
    ...findWeaponImmunity(clues),
    ...findImmunities(clues),
    ...findStealth(clues),
    ...findRegeneration(clues),
    ...findBreath(clues, strikes),
  ];
}
