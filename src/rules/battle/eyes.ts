import { addCondition, removeCondition } from '../combat/conditions';
import { hasCondition, inFight, isHelpless, traitsOf } from '../combat/status';
import { isSurprised, type Battle, type Participant } from './battle';
import type { Eyes, Orders } from './order';
import { isFoe } from './positions';

function hasGaze(creature: Participant): boolean {
  for (const { gaze } of traitsOf(creature).aura)
    if (gaze !== undefined) return inFight(creature) && !isHelpless(creature);
  return false;
}

function hasMirror({ character }: Participant): boolean {
  return character?.equipment.some(({ itemId }) => itemId === 'mirror') ?? false;
}

/** Characters look until they have seen what a gaze does. */
function defaultEyes(battle: Battle, creature: Participant): Eyes {
  if (creature.character === null || battle.round === 1) return 'OPEN';
  return hasMirror(creature) ? 'MIRROR' : 'AVERTED';
}

/** Settles, before any gaze falls, who is looking this round. The surprised all are. */
export function chooseEyes(battle: Battle, orders: Orders): void {
  const gazers = battle.creatures.filter(hasGaze);
  if (gazers.length === 0) return;
  for (const creature of battle.creatures) {
    if (!inFight(creature) || !gazers.some((gazer) => isFoe(creature, gazer))) continue;
    const chosen = orders.get(creature.key)?.eyes ?? creature.defaultOrder?.eyes ?? defaultEyes(battle, creature);
    const lacksMirror = chosen === 'MIRROR' && !hasMirror(creature);
    const eyes = isSurprised(battle, creature) ? 'OPEN' : lacksMirror ? 'AVERTED' : chosen;
    if (lacksMirror && eyes === 'AVERTED' && !hasCondition(creature, 'AVERTING_EYES')) {
      battle.events?.push({
        kind: 'REFEREE',
        text: `${creature.name} has no mirror, and looks away instead.`,
        actor: creature.key,
      });
    }
    for (const [kind, wanted] of [
      ['AVERTING_EYES', eyes === 'AVERTED'],
      ['USING_MIRROR', eyes === 'MIRROR'],
    ] as const) {
      if (!wanted) removeCondition(battle, creature, kind);
      else if (!hasCondition(creature, kind)) addCondition(battle, creature, { kind });
    }
  }
}
