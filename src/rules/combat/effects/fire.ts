import { withRounds } from '../condition-copies';
import { removeCondition } from '../conditions';
import type { Creature } from '../creature';
import { dealDamageAndReport, reportDeath } from '../damage';
import type { Fight } from '../fight';
import { conditionOf, inFight, isPresent } from '../status';
import { isHarmedBy } from './defenses';
import { inflictDamage } from './inflict';

const BURNING_WEB = { name: 'burning web', damage: '1d6', rounds: 2 };

/** The slime takes as much as its victim did. */
function burnSlime(fight: Fight, victim: Creature, amount: number): void {
  const slime = conditionOf(victim, 'SLIMED');
  if (slime === undefined) return;
  removeCondition(fight, victim, 'SLIMED');
  const source = fight.creatures.find((each) => each.key === slime.source && each !== victim && inFight(each));
  if (source !== undefined) dealDamageAndReport(fight, source, amount, ['FIRE']);
}

/** Everyone who is caught is taken to be in the one web. */
// ruling: burning-webs
function burnWeb(fight: Fight, lit: Creature, user: Creature | undefined): void {
  const { name, damage, rounds } = BURNING_WEB;
  const isCaught = (creature: Creature): boolean =>
    (conditionOf(creature, 'ENTANGLED') ?? { cause: name }).cause !== name;
  if (!isCaught(lit)) return;
  for (const creature of fight.creatures.filter((each) => isCaught(each) && isPresent(each))) {
    creature.conditions = creature.conditions.map((each) =>
      each.kind === 'ENTANGLED' ? withRounds({ ...each, cause: name }, Math.min(rounds, each.rounds ?? rounds)) : each,
    );
    if (isHarmedBy(creature, ['FIRE']))
      inflictDamage(fight, creature, { kind: 'damage', dice: damage, nature: ['FIRE'] }, { name, user });
    if (creature !== lit) reportDeath(fight, creature);
  }
}

/** What fire does to whatever clings to a creature, which has just taken `amount` from it. Gives whether oil caught. */
export function scorch(fight: Fight, target: Creature, amount: number, user: Creature | undefined): boolean {
  if (target.conditions.length === 0) return false;
  burnSlime(fight, target, amount);
  burnWeb(fight, target, user);
  return removeCondition(fight, target, 'OILED');
}
