import type { Labels } from '../../dice/dice';
import { addCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { circumstanceHolds } from '../combat/figures';
import { canSee } from '../combat/senses';
import { hasTrait, traitsOf } from '../combat/status';
import { equipmentOf } from '../items/item';

export const SURPRISE_LABELS = {
  surprise: "A side's roll to avoid surprise: d6, or a monk's d8 or d10",
  drop: 'd100 for a surprised character to keep hold of a weapon',
} as const satisfies Labels;

/** Surprised on 1 to `upTo` of a die. */
interface SurpriseOdds {
  readonly upTo: number;
  readonly sides: number;
}

export interface SurpriseRoll extends SurpriseOdds {
  readonly roll: number;
  readonly surprised: boolean;
}

const USUAL: SurpriseOdds = { upTo: 2, sides: 6 };
/** The round of surprise, and the round that it takes to pick the weapon up. */
const ROUNDS_DISARMED = 2;

/** A group is only as stealthy as its clumsiest, and invisibility is no help against those who see through it. */
function stealthOf(fight: Fight, own: readonly Creature[], foes: readonly Creature[]): number {
  let least = foes.length === 0 ? USUAL.upTo : USUAL.sides;
  for (const foe of foes) {
    const stealth = traitsOf(foe).surprises.find(({ when }) => circumstanceHolds(fight, foe, when));
    const isSeen = stealth !== undefined && hasTrait(foe, 'invisible') && own.some((each) => canSee(each, foe));
    least = Math.min(least, stealth === undefined || isSeen ? USUAL.upTo : stealth.upTo);
  }
  return least;
}

function isSilent({ profile: { tags } }: Creature): boolean {
  return tags.has('STEALTHY') || tags.has('UNDEAD');
}

// ruling: surprise-mixed-sides
function surpriseOdds(fight: Fight, own: readonly Creature[], foes: readonly Creature[]): SurpriseOdds {
  const stealth = stealthOf(fight, own, foes);
  let best: SurpriseOdds | undefined;
  for (const creature of own) {
    for (const { upTo, sides, overrides } of traitsOf(creature).alert) {
      // ruling: monk-surprise
      const doubled = overrides === true && foes.length > 0 && foes.every(isSilent);
      const outdone = overrides !== true && upTo > 0 && stealth > USUAL.upTo;
      const odds = outdone ? { upTo: stealth, sides: USUAL.sides } : { upTo: doubled ? 2 * upTo : upTo, sides };
      if (best === undefined || odds.upTo / odds.sides < best.upTo / best.sides) best = odds;
    }
  }
  return best ?? { upTo: stealth, sides: USUAL.sides };
}

export function rollSurprise(
  fight: Fight,
  own: readonly Creature[],
  foes: readonly Creature[],
  actor?: string,
): SurpriseRoll {
  const { upTo, sides } = surpriseOdds(fight, own, foes);
  const roll = fight.dice.die('surprise', sides, actor);
  return { upTo, sides, roll, surprised: roll <= upTo };
}

function holdsWeapon({ ruleset }: Fight, { character }: Creature): boolean {
  return character?.equipment.some((item) => item.equipped && equipmentOf(ruleset, item)?.weapon) ?? false;
}

/** Gives those of the surprised who let their weapons fall. */
// ruling: bx-surprise-drop
export function dropWeapons<C extends Creature>(fight: Fight, surprised: readonly C[]): C[] {
  const { dropPercent } = fight.ruleset.battle;
  return surprised.filter((creature) => {
    if (dropPercent === 0 || !holdsWeapon(fight, creature)) return false;
    if (!fight.dice.percent('drop', dropPercent, creature.key)) return false;
    addCondition(fight, creature, { kind: 'DISARMED', rounds: ROUNDS_DISARMED, cause: 'surprise' });
    return true;
  });
}
