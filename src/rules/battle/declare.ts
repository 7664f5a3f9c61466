/** What is settled before initiative is rolled, and what then comes of a declared spell. */
import { unloggedDice } from '../../dice/roller';
import { spendSpell } from '../combat/spells';
import { can, inFight } from '../combat/status';
import { isSurprised, type Battle, type Declaration, type Participant } from './battle';
import { bracedRoutine } from './brace';
import { givesUp } from './caution';
import { noteLapse } from './lapses';
import { takesOrders, tryOrder } from './obey';
import { orderFor, type Order, type OrderKind, type Orders } from './order';
import { spellByTactics } from './tactics';

const DECLARED: readonly OrderKind[] = ['CAST', 'RETREAT', 'BRACE'];

function declaredByTactics(battle: Battle, actor: Participant): Declaration | undefined {
  if (!battle.ruleset.battle.round.declares || !can(actor, 'ACT')) return undefined;
  if (givesUp(battle, actor)) return { kind: 'RETREAT' };
  const action = spellByTactics(battle, actor);
  return action && { kind: 'SPELL', action, ordered: false };
}

function declarationOf(battle: Battle, actor: Participant, order: Order | undefined): Declaration | undefined {
  const given = order ?? actor.defaultOrder;
  const { declares } = battle.ruleset.battle.round;
  if ((!declares && given?.kind !== 'BRACE') || !takesOrders(actor)) return undefined;
  if (given === undefined) return declaredByTactics(battle, actor);
  const fallback = order === undefined && given.kind !== 'WAIT' ? declaredByTactics(battle, actor) : undefined;
  if (!DECLARED.includes(given.kind) && fallback === undefined) return undefined;
  // Only trying an order shows whether it stands, and that must take nothing from the round's dice.
  const plan = tryOrder({ ...battle, dice: unloggedDice('') }, actor, given);
  if (typeof plan === 'string') return fallback;
  if (given.kind === 'BRACE') return { kind: 'BRACE', routine: bracedRoutine(battle, actor, given) };
  if (given.kind === 'CAST' && plan?.kind === 'MAGIC') return { kind: 'SPELL', action: plan.action, ordered: true };
  return given.kind === 'RETREAT' ? { kind: 'RETREAT' } : undefined;
}

export function declare(battle: Battle, orders: Orders): void {
  let isAnyDue = battle.ruleset.battle.round.declares;
  for (const creature of battle.creatures) {
    const given = orderFor(orders, creature) ?? creature.defaultOrder;
    isAnyDue ||= given !== undefined;
    creature.disturbed = false;
    creature.declared = undefined;
    creature.lucid = undefined;
    creature.watching = !creature.engaged && given?.kind === 'WAIT';
  }
  if (!isAnyDue) return;
  for (const creature of battle.creatures) {
    const order = orderFor(orders, creature);
    if (!inFight(creature)) {
      if (order !== undefined) noteLapse(battle, creature, order, `${creature.name} is out of the fight.`);
    } else if (isSurprised(battle, creature)) noteLapse(battle, creature, order, `${creature.name} is surprised.`);
    else creature.declared = declarationOf(battle, creature, order);
  }
}

/** As their turn comes, those who have been hit or have failed a save lose the spells that they declared. */
export function spoilDeclaredSpells(battle: Battle, actors: readonly Participant[]): void {
  for (const actor of actors) {
    const slot = actor.declared?.kind === 'SPELL' ? actor.declared.action.slot : undefined;
    if (slot === undefined || !actor.disturbed || actor.hitPoints <= 0) continue;
    spendSpell(actor, slot.spellId, slot.reversed);
    actor.declared = { kind: 'DONE' };
    const text = `${actor.name} is disturbed while casting, and the spell is lost.`;
    battle.events?.push({ kind: 'SPELL_SPOILED', text, actor: actor.key });
  }
}
