import { fits } from '../combat/effects/match';
import { savingThrow } from '../combat/save';
import { can, hasCondition, hindrance, inFight, isHelpless } from '../combat/status';
import { planAttack } from './attack-tactics';
import type { Battle, Participant } from './battle';
import { noteLapse } from './lapses';
import type { MagicAction } from './magic-actions';
import { chooseTargets } from './magic-targets';
import { namedIn, takesOrders, tryOrder, whyUnruly } from './obey';
import { isStillMeant, type Order } from './order';
import { magicOn, RETREAT, type RoundPlan } from './plan';
import { alliesOf, canMove, foesOf } from './positions';
import { planByTactics } from './tactics';

const CONFUSION = { againstFoes: 5, idle: 8 };

function planInConfusion(battle: Battle, actor: Participant): RoundPlan | undefined {
  const roll = battle.dice.roll('confusion', '2d6', actor.key);
  if (roll <= CONFUSION.againstFoes) return planAttack(battle, actor, foesOf(battle, actor));
  const friends = alliesOf(battle, actor).filter((ally) => ally !== actor);
  if (roll > CONFUSION.idle && friends.length > 0) return planAttack(battle, actor, friends);
  battle.events?.push({ kind: 'MOVE', text: `${actor.name} stands about in confusion.`, actor: actor.key });
  return undefined;
}

function isLucid(battle: Battle, actor: Participant): boolean {
  const { confusionSavesAbove } = battle.ruleset.battle;
  if (confusionSavesAbove === undefined || fits({ upToHitDice: confusionSavesAbove }, actor)) return false;
  return (actor.lucid ??= savingThrow(battle, actor, 'spells').success);
}

function planUnruly(battle: Battle, actor: Participant): RoundPlan | undefined {
  if (!inFight(actor) || isHelpless(actor) || actor.running) return undefined;
  if (hasCondition(actor, 'AFRAID')) return canMove(actor) ? RETREAT : undefined;
  if (hasCondition(actor, 'CONFUSED') && !isLucid(battle, actor))
    return can(actor, 'ATTACK') ? planInConfusion(battle, actor) : undefined;
  return can(actor, 'ACT') ? planByTactics(battle, actor) : undefined;
}

/** Its targets are picked as it is cast. With none left that is worth it, the spell is kept and the round lost. */
function planDeclaredSpell(battle: Battle, caster: Participant, action: MagicAction): RoundPlan | undefined {
  const { targets, score } = chooseTargets(battle, caster, action);
  if (score > 0) return magicOn(targets, action, true);
  battle.events?.push({ kind: 'MOVE', text: `${caster.name} holds back ${action.name}.`, actor: caster.key });
  return undefined;
}

/** An order that was sound when it was given may have been overtaken since. One that has been gives null. */
function followOrder(
  battle: Battle,
  actor: Participant,
  order: Order | undefined,
  given: Order,
): RoundPlan | undefined | null {
  const isUndeclared =
    given.kind === 'CAST' && battle.ruleset.battle.round.declares && actor.declared?.kind !== 'SPELL';
  const plan = tryOrder(battle, actor, given);
  if (typeof plan === 'string' || isUndeclared) {
    noteLapse(battle, actor, order, typeof plan === 'string' ? plan : 'It could not be declared as the round began.');
    // The foe has come too near for a charge, but is still the one to go for.
    return given.kind === 'CHARGE' ? followOrder(battle, actor, order, { ...given, kind: 'ATTACK' }) : null;
  }
  if (battle.events === null) return plan;
  const reached = plan?.kind === 'MAGIC' ? plan.targets : [];
  const lost = namedIn(battle, given).find((each) => !isStillMeant(given, each) && !reached.includes(each));
  if (lost !== undefined) noteLapse(battle, actor, order, `Its target, ${lost.name}, is ${hindrance(lost, 'ACT')}.`);
  return plan;
}

/** By what has been done to it, else by this round's order, else by its standing one, else by the default tactics. */
export function decide(battle: Battle, actor: Participant, order: Order | undefined): RoundPlan | undefined {
  const { declared } = actor;
  const given = order ?? actor.defaultOrder;
  if (!takesOrders(actor)) {
    const isTold = battle.events !== null && (order !== undefined || (given !== undefined && inFight(actor)));
    if (isTold) noteLapse(battle, actor, order, `${actor.name} is ${whyUnruly(actor)}.`);
    return planUnruly(battle, actor);
  }
  if (declared?.kind === 'DONE') return undefined;
  if (declared?.kind === 'RETREAT' && canMove(actor)) return RETREAT;
  if (declared?.kind === 'SPELL' && !declared.ordered) {
    noteLapse(battle, actor, order, 'It could not be followed as the round began.');
    return planDeclaredSpell(battle, actor, declared.action);
  }
  const ordered = given === undefined ? null : followOrder(battle, actor, order, given);
  if (ordered !== null) return ordered;
  // A caster who is committed to a spell does nothing else.
  if (!can(actor, 'ACT') || declared?.kind === 'SPELL') return undefined;
  if (order === undefined) return planByTactics(battle, actor);
  // A player who gave an order has not agreed to spend a spell or a charge on something else.
  return can(actor, 'ATTACK') ? planAttack(battle, actor) : undefined;
}
