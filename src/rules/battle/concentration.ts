/** A conjured elemental serves only while its summoner thinks of nothing else. */
import { removeCondition } from '../combat/conditions';
import { can, conditionOf, hasCondition, inFight } from '../combat/status';
import { participantWith, type Battle, type Participant } from './battle';
import { foesOf } from './positions';

function isInControl(summoner: Participant | undefined): boolean {
  if (summoner === undefined || summoner.running || summoner.side !== summoner.home) return false;
  return hasCondition(summoner, 'CONCENTRATING') && can(summoner, 'ACT') && !hasCondition(summoner, 'CONFUSED');
}

/** It stays where it stands, but now belongs with the summoner's foes. */
function breakFree(battle: Battle, servant: Participant, summoner: Participant | undefined): void {
  const side = foesOf(battle, servant)[0]?.home ?? (servant.home + 1) % battle.sides.length;
  removeCondition(battle, servant, 'CONJURED');
  servant.home = side;
  servant.side = side;
  servant.position = 0 - servant.position;
  servant.target = summoner;
  const text = `${servant.name} breaks free, and turns on its summoner's side.`;
  battle.events?.push({ kind: 'JOINED', text, actor: servant.key, target: summoner?.key });
}

function hasServant({ creatures, arrivals }: Battle, { key }: Participant): boolean {
  if (creatures.some((each) => inFight(each) && conditionOf(each, 'CONJURED')?.source === key)) return true;
  return arrivals.some(({ member }) => member.conditions?.some(({ source }) => source === key));
}

/** Frees those whose summoner has lapsed, and lets a summoner with no servant left think of other things. */
// ruling: elemental-control
export function checkControl(battle: Battle): void {
  for (const creature of battle.creatures) {
    if (creature.conditions.length === 0 || !inFight(creature)) continue;
    const bond = conditionOf(creature, 'CONJURED');
    const summoner = participantWith(battle, bond?.source);
    if (bond !== undefined && !isInControl(summoner)) breakFree(battle, creature, summoner);
    if (hasCondition(creature, 'CONCENTRATING') && !hasServant(battle, creature)) {
      removeCondition(battle, creature, 'CONCENTRATING');
    }
  }
}

/** For anyone who does more than wait or back away. */
export function breakConcentration(battle: Battle, actor: Participant): void {
  if (actor.conditions.length > 0 && removeCondition(battle, actor, 'CONCENTRATING')) checkControl(battle);
}
