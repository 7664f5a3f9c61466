import { badInput, required, ruleViolation } from '../../core/errors';
import { clamp } from '../../core/math';
import { listed, quoted } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { MORALE_DICE } from '../battle/morale';
import { putToFlight } from '../battle/rout';
import type { CharacterState } from '../characters/state';
import { characterOf, creatureIn } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { onStream, type RulesContext } from '../model/context';
import { isDeadCharacter } from '../model/dying';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';

export const LOYALTY_LABELS = { loyalty: '2d6 for each retainer, at or under its loyalty' } as const satisfies Labels;

export const LOYALTY_OCCASIONS = ['PERIL', 'ADVENTURE'] as const;
export const LOYALTY_OUTCOMES = ['STAYS', 'FLEES', 'LEAVES'] as const;

export const LOWEST_LOYALTY = 2;
export const HIGHEST_LOYALTY = 12;

interface Trial {
  readonly occasion: (typeof LOYALTY_OCCASIONS)[number];
  /** Added to the score: for this roll alone, and for good. */
  readonly modifier: number;
  readonly treatment: number;
}

interface LoyaltyCheck {
  /** With the treatment, and without the modifier. */
  readonly loyalty: number;
  readonly roll: number;
  readonly success: boolean;
  readonly outcome: (typeof LOYALTY_OUTCOMES)[number];
}

export function hasLoyalty(ruleset: Ruleset): boolean {
  return ruleset.campaign.retainers.checksLoyalty === true;
}

// ruling: retainer-loyalty
export function rollLoyalty(
  { dice }: RulesContext,
  score: number,
  { occasion, modifier, treatment }: Trial,
  actor?: string,
): LoyaltyCheck {
  const loyalty = clamp(score + treatment, LOWEST_LOYALTY, HIGHEST_LOYALTY);
  const roll = dice.secretly().roll('loyalty', MORALE_DICE, actor);
  const success = roll <= loyalty + modifier;
  return { loyalty, roll, success, outcome: success ? 'STAYS' : occasion === 'PERIL' ? 'FLEES' : 'LEAVES' };
}

export type Retainer = CharacterState & Required<Pick<CharacterState, 'retainer'>>;

/** The living retainers of a party, or those of them that `keys` names. */
export function retainersAmong(
  options: Options,
  party: readonly CharacterState[],
  keys?: readonly string[],
): Retainer[] {
  const all = party.filter((each): each is Retainer => each.retainer !== undefined && !isDeadCharacter(options, each));
  if (all.length === 0) throw ruleViolation('None of them is a living retainer. hireRetainer makes one.', 'characters');
  const stranger = keys?.find((key) => !all.some((each) => each.key === key));
  if (stranger === undefined) return all.filter(({ key }) => keys?.includes(key) ?? true);
  const known = all.map(({ key }) => key);
  throw badInput(`No living retainer has the key ${quoted(stranger)}. Use ${listed(known, 'or')}.`, 'retainers');
}

/** The retainer after its check. One who leaves is a retainer no more. */
function afterLoyalty(
  context: RulesContext,
  { retainer, ...free }: Retainer,
  { loyalty, outcome }: LoyaltyCheck,
): CharacterState {
  if (outcome === 'LEAVES') return free;
  const character = { ...free, retainer: { ...retainer, morale: loyalty } };
  if (outcome === 'STAYS') return character;
  const creature = creatureIn(context, { character });
  putToFlight(openFight(context, [creature]), [creature], 'loyalty');
  return required(characterOf(creature), 'retainer');
}

interface TriedParty {
  readonly checks: readonly (LoyaltyCheck & { readonly key: string; readonly name: string })[];
  readonly staying: readonly CharacterState[];
  readonly departed: readonly CharacterState[];
}

export function tryLoyalty(
  context: RulesContext,
  party: readonly CharacterState[],
  retainers: readonly Retainer[],
  trial: Trial,
): TriedParty {
  const tried = retainers.map((retainer) => {
    const { key, name } = retainer;
    const check = rollLoyalty(onStream(context, key), retainer.retainer.morale, trial, key);
    return { check: { key, name, ...check }, after: afterLoyalty(context, retainer, check) };
  });
  const departed = tried.filter(({ check }) => check.outcome === 'LEAVES').map(({ after }) => after);
  const everyone = party.map((sent) => tried.find(({ check }) => check.key === sent.key)?.after ?? sent);
  return {
    checks: tried.map(({ check }) => check),
    staying: everyone.filter((each) => !departed.includes(each)),
    departed,
  };
}
