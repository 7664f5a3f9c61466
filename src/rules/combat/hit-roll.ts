import type { Nature } from '../model/effects/terms';
import type { Use } from '../model/schemas/power';
import { changeAmount } from './conditions';
import type { Creature, Strike } from './creature';
import { asRolled } from './critical';
import type { Cause } from './effects/cause';
import { matches } from './effects/match';
import { noEffect } from './effects/notes';
import type { CombatEvent } from './events';
import type { Fight } from './fight';
import type { HitLocation } from './location/roll';
import { rollText, savingThrow } from './save';
import type { AttackTurn } from './situation';
import { hasCondition, isHelpless, traitsOf } from './status';
import { hits, strikeFigures, type StrikeFigures } from './strike-figures';

const TOUCH: Strike = { name: 'touch', nature: ['MELEE'] };

/** One attack of a routine, as it fell out. */
export interface StrikeResult {
  readonly name: string;
  readonly figures: StrikeFigures | null;
  readonly natural: number | null;
  readonly hit: boolean;
  /** All that followed from it. */
  readonly events: readonly CombatEvent[];
  /** What it would deal, when there is no target to take it. */
  readonly dealt?: number;
  readonly location?: HitLocation;
}

export type Roll = Omit<StrikeResult, 'name' | 'events'>;

export function dodges(fight: Fight, attacker: Creature, target: Creature, natures: readonly Nature[]): boolean {
  const dodge = traitsOf(target).dodge.find((trait) => matches(trait, natures));
  if (dodge === undefined || isHelpless(target)) return false;
  if (!savingThrow(fight, target, dodge.save, { natures, from: attacker }).success) return false;
  noEffect(fight, target, 'avoids the hit');
  return true;
}

function strikesImage(fight: Fight, target: Creature, hit: boolean): boolean {
  if (!hasCondition(target, 'MIRROR_IMAGES') || !(hit || fight.ruleset.combat.missesDispelImages)) return false;
  noEffect(fight, target, 'loses a mirror image instead');
  changeAmount(fight, target, { kind: 'MIRROR_IMAGES', amount: -1 });
  return true;
}

export function rollToHit(
  turn: AttackTurn,
  target: Creature,
  strike: Strike,
  certain: boolean,
): Roll & { figures: StrikeFigures } {
  const { fight, attacker } = turn;
  const figures = strikeFigures(turn, target, strike);
  const { needed } = figures;
  const natural = certain || needed === null ? null : fight.dice.die('attack', 20, attacker.key);
  const hit = natural === null || needed === null || hits(natural, figures.hit.total, needed);
  fight.events?.push({
    kind: 'ATTACK',
    text: `${attacker.name} ${hit ? 'hits' : 'misses'} ${target.name} (${strike.name}: ${
      natural === null || needed === null ? 'no roll needed' : rollText(natural, figures.hit.total, needed)
    }).`,
    actor: attacker.key,
    target: target.key,
    amount: natural === null ? undefined : natural + figures.hit.total,
    success: hit,
  });
  return { figures: asRolled(fight.options, figures, natural), natural, hit: !strikesImage(fight, target, hit) && hit };
}

/** Whether a spell or power gets through to a foe: by a hit roll if it needs one, and past any dodge. */
export function reachesTarget(fight: Fight, user: Creature, target: Creature, use: Use, cause: Cause): boolean {
  const turn = { fight, attacker: user, situation: { modifier: cause.plus }, landed: [] };
  const { hitRoll, versusArmorClass } = use;
  const isCertain = target === user || isHelpless(target);
  if (hitRoll && !rollToHit(turn, target, { ...TOUCH, versusArmorClass }, isCertain).hit) return false;
  return !dodges(fight, user, target, cause.natures ?? []);
}
