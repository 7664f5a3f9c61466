import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import { freeKey } from '../model/state';
import { keyOf, type Combatant } from '../monsters/combatant';
import { checkCombatantCount, combatantCount, type CombatantRequest } from './combatant-request';
import { makeCombatants } from './make-combatants';

/** One made from a class and given no name is numbered like its key: Fighter 2. */
function withKey(combatant: Combatant, key: string, { class: made, name: given }: CombatantRequest): Combatant {
  if (!('character' in combatant)) return { ...combatant, key };
  const number = made !== undefined && given === undefined ? /-(\d+)$/.exec(key)?.[1] : undefined;
  const { name } = combatant.character;
  return {
    ...combatant,
    character: { ...combatant.character, key, name: number === undefined ? name : `${name} ${number}` },
  };
}

/**
 * The combatants of one request, each under a key that is not in `taken`, to which the keys are added. A key that the
 * caller gave must be free. Give each request its own stream of dice.
 */
export function enlist(
  context: RulesContext,
  request: CombatantRequest,
  taken: Set<string>,
  fallbackKey?: string,
): Combatant[] {
  checkCombatantCount(taken.size + combatantCount([request]));
  const combatants = makeCombatants(context, request, fallbackKey);
  return combatants.map((combatant) => {
    const wanted =
      request.group !== undefined && combatants.length === 1 ? (request.key ?? keyOf(combatant)) : keyOf(combatant);
    if (request.key !== undefined && request.group === undefined && taken.has(wanted)) {
      throw badInput(`Two combatants have the key ${quoted(wanted)}. Give each its own.`, 'key');
    }
    const stem = /^(.+)-\d+$/.exec(wanted)?.[1] ?? wanted;
    const key = taken.has(wanted) ? freeKey(stem, { has: (each) => each === stem || taken.has(each) }) : wanted;
    taken.add(key);
    return withKey(combatant, key, request);
  });
}

/** What making combatants from requests can roll. */
export const COMBATANT_LABELS = {
  hitPoints: 'Hit points of combatants that are given none',
  size: 'Which size, for a monster that comes in several',
  level: 'The level of a leader who has a class',
  talks: 'd100 for a dragon to talk and cast spells',
  spell: 'Each spell that a monster has ready',
} as const satisfies Labels;
