/** The words for poison, paralysis, energy drain and petrification, and what each does. */
import { counted, signed } from '../../../core/words';
import { condition, poison, saveOr } from '../../../rules/model/effects/build';
import type { Duration } from '../../../rules/model/effects/duration';
import type { Effect } from '../../../rules/model/schemas/effect';
import { durationText } from '../../../rules/model/schemas/fields';
import type { Filter } from '../../../rules/model/schemas/filter';

interface Outcome {
  readonly effect: Effect;
  /** Follows "Whoever its bite hits". */
  readonly words: string;
  readonly against?: Filter | undefined;
}

export interface Affliction {
  readonly name: string;
  /** How a label or an attack line names it, and how a sentence describes it. */
  readonly named: RegExp;
  readonly described: RegExp;
  /** Nothing, when the details show that it does not work in the usual way. */
  outcome(details: string): Outcome | undefined;
}

const SAVE_OR_DIE =
  /(?:poison|venom).{0,40}\bor (?:die|death|be (?:killed|slain))|(?:death|die|fatal|kill).{0,30}\(save \w+\.? poison|(?:venomous|poisonous) (?:bite|sting|fang|claw)|(?:bite|sting) is (?:venomous|poisonous)/;

const SAVE_BONUS =
  /\bsav[^.+-]{0,40}(?<!\w)([+-]\d)\b(?! (?:penalty |bonus )?(?:to|on) (?:hit|att|all|dam|ac\b))|(?<!\w)([+-]\d) (?:bonus |penalty )?(?:to|on) (?:the |their )?sav/;

function timeIn(details: string, before: string): Duration | undefined {
  const [, amount, unit] = new RegExp(`${before}(\\d+(?:d\\d+)?) ?(round|turn|hour|day)`).exec(details) ?? [];
  if (amount === undefined) return undefined;
  return durationText.safeParse(`${amount} ${unit}${amount === '1' ? '' : 's'}`).data;
}

function saveOf(against: string, details: string): { modifier: number | undefined; words: string } {
  const printed = SAVE_BONUS.exec(details.replace(/\b(vs?)\./g, '$1'));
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
    /\bor (?:be |become |is |are )?paraly|(?:causes?|inflicts?) paralysis|paraly[sz]ing (?:touch|bite|sting|claw)|(?:touch|bite|sting|claws?|attacks?|hits?) paraly[sz]es?\b/,
  outcome(details) {
    const column = /(?:vs\.?|versus|against) (poison|spells)/.exec(details)?.[1] ?? 'paralysis';
    const save = column === 'poison' ? 'death' : column === 'spells' ? 'spells' : 'paralysis';
    const { modifier, words } = saveOf(column, details);
    const lasts = timeIn(details, '') ?? '2d4 turns';
    const sparesElves = /\belves\b[^.]{0,50}(?:immune|unaffected|safe)|(?:except|non-|not) ?el[fv]/.test(details);
    return {
      effect: saveOr(save, condition('PARALYZED', lasts), { modifier }),
      words: `${words} or cannot move for ${lasts}${sparesElves ? ', unless an elf' : ''}`,
      against: sparesElves ? { none: ['ELF'] } : undefined,
    };
  },
};

const DRAIN: Affliction = {
  name: 'Energy drain',
  named: /(?:energy|level|life)[- ]drain|^drains?$|drains? (?:\w+ ){0,2}(?:levels?|energy)/,
  described: /\bdrains? (?:\w+ ){0,3}levels?|(?:causes?|inflicts?|suffers?) (?:\w+ ){0,3}energy drain/,
  outcome(details) {
    const levels = /\b(?:two|2) (?:\w+ ){0,2}levels|double (?:energy )?drain/.test(details) ? 2 : 1;
    return { effect: { kind: 'drain', levels }, words: `loses ${counted(levels, 'level')}, with no save` };
  },
};

export const PETRIFICATION: Affliction = {
  name: 'Petrification',
  named: /petrif|to stone|^stoning$/,
  described:
    /\bor (?:be |become |is |are )?(?:petrified|turn(?:ed|s)? (?:in)?to stone|stone\b)|\bturns (?:\w+ ){1,3}to stone/,
  outcome(details) {
    const { modifier, words } = saveOf('petrification', details);
    return { effect: saveOr('paralysis', condition('PETRIFIED'), { modifier }), words: `${words} or becomes stone` };
  },
};

export const AFFLICTIONS = [POISON, PARALYSIS, DRAIN, PETRIFICATION];
