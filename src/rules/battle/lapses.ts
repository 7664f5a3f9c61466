/** Tells the caller of each order that was not carried out as it was given. */
import type { Battle, Participant } from './battle';
import type { Order } from './order';

/** `order` is this round's, and with none it is the standing order that lapses. That is told once in a call. */
export function noteLapse(battle: Battle, actor: Participant, order: Order | undefined, why: string): void {
  const kind = (order ?? actor.defaultOrder)?.kind;
  if (battle.events === null || kind === undefined || kind === 'WAIT') return;
  const which = order === undefined ? 'standing order' : 'order';
  const subject = `${which} ${actor.key}`;
  battle.lapses ??= new Map();
  if (battle.lapses.has(subject)) return;
  battle.lapses.set(subject, `In round ${battle.round}, ${actor.name}'s ${which} to ${kind} was overtaken. ${why}`);
}
