/** The referee's word on a character's experience and purse. */
import { at, limitExceeded, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import { loseLevel } from '../characters/levels';
import type { CharacterState } from '../characters/state';
import { levelRowOf, maxHitPoints } from '../characters/statistics';
import type { CombatEvent } from '../combat/events';
import { onStream, type RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import { addCoins, coinCount, printCoins, type Coins } from '../treasure/coins';
import { isDueToRise, rise } from './experience';
import { payCoins } from './purse';

/** Applied in this order. Errors have the paths of these fields. */
interface LedgerChange {
  readonly xp: number;
  readonly receive?: Coins | undefined;
  readonly pay?: Coins | undefined;
  readonly spendValuables: boolean;
}

/** Only a level whose XP it had, so that a sheet which came with too few for its level does not collapse. */
function fallen(ruleset: Ruleset, before: CharacterState, xp: number): CharacterState {
  let character = before;
  while (character.level > 1) {
    const needed = levelRowOf(ruleset, character).xp;
    if (xp >= needed || before.xp < needed) break;
    character = loseLevel(ruleset, character);
  }
  return { ...character, xp };
}

function withExperience(context: RulesContext, before: CharacterState, points: number): CharacterState {
  const { ruleset } = context;
  const xp = before.xp + points;
  if (xp < 0) throw ruleViolation(`${before.name} has only ${grouped(before.xp)} XP to lose.`);
  if (xp > LIMITS.xp) throw limitExceeded(`A character has at most ${grouped(LIMITS.xp)} XP.`);
  if (points < 0) return fallen(ruleset, before, xp);
  let character = { ...before, xp };
  while (isDueToRise(ruleset, character))
    character = rise(context, context.dice.stream(`level-${character.level}`), character);
  return character;
}

function experienceText(before: CharacterState, after: CharacterState): string {
  const { name, xp, level } = after;
  const change = `${name} ${xp < before.xp ? 'loses' : 'gains'} ${grouped(Math.abs(xp - before.xp))} XP`;
  if (level === before.level) return `${change}, and has ${grouped(xp)}.`;
  return `${change}, and ${level < before.level ? 'falls' : 'rises'} to level ${level} with ${counted(maxHitPoints(after), 'hit point')}.`;
}

/** XP are entered as they are, with no bonus or cap, and the level follows them. */
export function changeLedger(
  context: RulesContext,
  before: CharacterState,
  { xp, receive, pay, spendValuables }: LedgerChange,
): { readonly character: CharacterState; readonly events: readonly CombatEvent[] } {
  const { key: actor, name } = before;
  const events: CombatEvent[] = [];
  let character = before;
  if (xp !== 0) {
    character = at('xp', () => withExperience(onStream(context, 'experience'), before, xp));
    events.push({ kind: 'REFEREE', text: experienceText(before, character), actor, amount: xp });
  }
  if (receive !== undefined && coinCount(receive) > 0) {
    character = { ...character, coins: at('receive', () => addCoins(character.coins, receive)) };
    events.push({ kind: 'ITEM', text: `${name} receives ${printCoins(receive)}.`, actor });
  }
  if (pay !== undefined && coinCount(pay) > 0) {
    character = at('pay', () => payCoins(character, pay, spendValuables));
    const left = printCoins(character.coins) || 'no coins';
    events.push({ kind: 'ITEM', text: `${name} pays ${printCoins(pay)}, and has ${left} left.`, actor });
  }
  return { character, events };
}
