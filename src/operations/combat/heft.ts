/** How much dearer some combatants are to fight than the books' own, for an operation to multiply its cost by. */
import { CLASS_RECORDS } from '../../catalog/catalogs';
import { matchMonster } from '../../catalog/find';
import { TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sum, sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import { slug } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { readStatLine } from '../../imports/monsters';
import { combatantCount } from '../../rules/combat/combatant-request';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Attack } from '../../rules/model/schemas/attack';
import type { Monster } from '../../rules/model/schemas/monster';
import { isMember, type Combatant } from '../../rules/monsters/combatant';
import { statLineOf } from '../monsters/stat-line-input';
import type { CombatantFields } from './combatant-input';

type Armory = Partial<Pick<Monster, 'attacks' | 'otherAttacks'>> & { readonly powers?: readonly object[] | undefined };

/** In plain blows. The prices of fights allow for this much from anyone, and no monster of the books takes more. */
const USUAL_WORK = 40;
/** So many dice, or values in a power's data, take about as long as one blow. */
const DICE_A_BLOW = 20;
const VALUES_A_BLOW = 40;

/** A price is worked out on the event loop, and a stat line takes a millisecond to read. More than this go unread. */
const MOST_LINES_READ = 4;
const UNREAD_LINE_HEFT = 4;

function valuesIn(data: unknown): number {
  return typeof data === 'object' && data !== null ? 1 + sumBy(Object.values(data), valuesIn) : 1;
}

function blowsOf({ count = 1, damage = '0' }: Attack): number {
  const times = typeof count === 'number' ? count : parseNotation(count).max;
  return times * (1 + parseNotation(damage).dice / DICE_A_BLOW);
}

const partsOf = memoized(({ attacks = [], otherAttacks = [], powers = [] }: Armory) => ({
  blows: Math.max(...[{ attacks }, ...otherAttacks].map((routine) => sumBy(routine.attacks, blowsOf))),
  powers: valuesIn(powers) / VALUES_A_BLOW,
}));

/** Any blow may set off every power. */
export function heftOfRecords(...layers: readonly (Armory | undefined)[]): number {
  const parts = layers.flatMap((layer) => (layer === undefined ? [] : partsOf(layer)));
  const blows = Math.max(1, ...parts.map((part) => part.blows));
  return Math.max(1, (blows * (1 + sumBy(parts, (part) => part.powers))) / USUAL_WORK);
}

function layersOf({ classes, monsters }: Ruleset, combatant: Combatant): (Armory | undefined)[] {
  if (!isMember(combatant)) return [classes.find(combatant.character.classId ?? slug(combatant.character.class))];
  const { monsterId = '', record, powers } = combatant;
  return [monsters.find(monsterId), record, powers && { powers }];
}

/** At least 1. A state has not been checked yet when it is priced. */
export function heftOfCombatants(ruleset: Ruleset, combatants: readonly Combatant[]): number {
  const total = sumBy(combatants, (combatant) => heftOfRecords(...layersOf(ruleset, combatant)));
  return combatants.length === 0 ? 1 : total / combatants.length;
}

/** What the input's text says of its monsters. Text that cannot be read is refused later, under its path. */
function described(ruleset: Ruleset, input: CombatantFields): { records: readonly Armory[]; count?: number } {
  const line = statLineOf(input);
  if (line === undefined) {
    const named = matchMonster(ruleset, input.monster?.slice(0, LIMITS.nameLength) ?? '');
    return { records: named?.sizes ?? [], count: Number(named?.number) || 1 };
  }
  try {
    const { record, count } = readStatLine(ruleset, line);
    return { records: [record], count };
  } catch (error) {
    if (error instanceof TenfootError) return { records: [] };
    throw error;
  }
}

function weightOf(ruleset: Ruleset, input: CombatantFields): number {
  const { group, character, classId = input.class && slug(input.class), powers, monster, statLine } = input;
  const given = powers && { powers };
  if ((monster ?? statLine) !== undefined) {
    const { records, count = 1 } = described(ruleset, input);
    const heft = Math.max(1, ...records.map((record) => heftOfRecords(record, given)));
    return heft * (input.count ?? Math.min(count, LIMITS.combatants));
  }
  const stored = group?.members ?? (character === undefined ? [] : [{ character }]);
  const record = classId === undefined ? undefined : CLASS_RECORDS.match(ruleset, classId)[0];
  return combatantCount([input]) * heftOfCombatants(ruleset, stored) * heftOfRecords(record, given);
}

/** At least 1. It also covers a number that only a name or a stat line gives. */
export function heftOf(ruleset: Ruleset, inputs: readonly CombatantFields[]): number {
  const count = combatantCount(inputs);
  // More than a fight holds are refused, and need not be read.
  if (count === 0 || count > LIMITS.combatants) return 1;
  const unread = new Set(inputs.filter((input) => statLineOf(input) !== undefined).slice(MOST_LINES_READ));
  const weights = inputs.map((input) =>
    unread.has(input) ? UNREAD_LINE_HEFT * (input.count ?? 1) : weightOf(ruleset, input),
  );
  return sum(weights) / count;
}
