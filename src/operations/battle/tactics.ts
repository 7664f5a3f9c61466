import { listed, spoken } from '../../core/words';
import { tacticsOf, type Battle } from '../../rules/battle/battle';
import { FORMATIONS } from '../../rules/battle/formation';
import { nameList } from '../../rules/battle/names';
import { TACTICS } from '../../rules/battle/state';
import { enumType } from '../define';

export const TacticsType = enumType(
  'Tactics',
  'What a combatant goes by with no order. STANDARD uses all that it has and fights on, THRIFTY spends no spells, charges or potions, and CAUTIOUS runs from a losing fight.',
  TACTICS,
);

export const formationField = enumType('Formation', 'How a side stands when none of it has a `feetBehind`.', FORMATIONS)
  .optional()
  .describe('Left out, MARCHING_ORDER, with unarmored casters 10 feet behind. ABREAST puts all in front.');

/** `standard tactics`, or `thrifty tactics for Ada and Bren, and standard for the rest`. */
export function assumedTactics(battle: Battle): string {
  const groups = TACTICS.map((tactics) => ({
    tactics: spoken(tactics),
    who: battle.creatures.filter((each) => tacticsOf(battle, each) === tactics),
  }));
  const [usual, ...others] = groups.filter(({ who }) => who.length > 0);
  if (others.length === 0) return `${usual?.tactics ?? 'standard'} tactics`;
  const exceptions = others.map(({ tactics, who }) => `${tactics} tactics for ${nameList(who)}`);
  return `${listed(exceptions)}, and ${usual?.tactics} for the rest`;
}
