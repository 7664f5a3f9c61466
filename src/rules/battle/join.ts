import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Arrival } from '../combat/fight';
import { inFight } from '../combat/status';
import { freeKey } from '../model/state';
import { depart, participantIn, type Battle, type Participant } from './battle';
import { frontOf } from './positions';
import type { BattleCombatant } from './state';

/** One who comes dead or turned to stone is there, but counts for neither morale nor experience. */
export function addParticipant(battle: Battle, entry: BattleCombatant): Participant {
  const participant = participantIn(battle, entry);
  if (!inFight(participant)) depart(battle, participant, 'LEFT');
  battle.creatures.push(participant);
  return participant;
}

export function announce(battle: Battle, { key, name }: Participant): void {
  battle.events?.push({ kind: 'JOINED', text: `${name} joins the fight.`, actor: key });
}

function admit(battle: Battle, due: readonly Arrival[]): void {
  const taken = new Set(battle.creatures.map(({ key }) => key));
  for (const { member, side } of due) {
    const key = freeKey(member.key, taken);
    taken.add(key);
    announce(battle, addParticipant(battle, { side, combatant: { ...member, key }, position: frontOf(battle, side) }));
  }
}

/** Lets in the summoned and the split-off whose time has come, as far as there is room for them. */
export function admitArrivals(battle: Battle, roundsPassed: number): void {
  if (battle.arrivals.length === 0) return;
  const all = battle.arrivals.splice(0).map((arrival) => ({ ...arrival, rounds: arrival.rounds - roundsPassed }));
  const kept = all.slice(0, LIMITS.combatants - battle.creatures.length);
  battle.arrivals.push(...kept.filter(({ rounds }) => rounds > 0));
  admit(
    battle,
    kept.filter(({ rounds }) => rounds <= 0),
  );
  if (kept.length === all.length) return;
  const text = `A battle holds ${LIMITS.combatants}, so there is no room for ${counted(all.length - kept.length, 'newcomer')}.`;
  battle.events?.push({ kind: 'REFEREE', text });
}
