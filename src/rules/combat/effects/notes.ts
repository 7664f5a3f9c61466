import { required } from '../../../core/errors';
import { capitalized, counted, spoken } from '../../../core/words';
import { bandFor } from '../../../dice/dice';
import { ALIGNMENTS } from '../../model/basics';
import type { Effect, RefereeEffect } from '../../model/schemas/effect';
import { entryName } from '../../monsters/entry';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { CombatEvent } from '../events';
import type { Fight } from '../fight';
import { can, hasCondition } from '../status';
import { causeLevel, type Cause } from './cause';

/** What an effect tells, where it changes no creature. */

type Figure = NonNullable<CombatEvent['figures']>[number];

export function noEffect(fight: Fight, target: Creature, reason: string): void {
  fight.events?.push({ kind: 'NO_EFFECT', text: `${target.name} ${reason}.`, target: target.key });
}

export function tellReferee(fight: Fight, note: string, { user }: Cause, figures: readonly Figure[] = []): void {
  const rolled = figures.map(({ name, value }) => `${name}: ${value}`).join('; ');
  const text = figures.length === 0 ? note : `${note} (${rolled})`;
  fight.events?.push({ kind: 'REFEREE', text, actor: user?.key, figures, secret: true });
}

export function reportToReferee(fight: Fight, effect: RefereeEffect, cause: Cause): void {
  // An area's note is given once, however many stand in it.
  if (cause.rolls?.has(effect)) return;
  cause.rolls?.set(effect, { total: 0, faces: [] });
  const dice = fight.dice.secretly();
  const figures = Object.entries(effect.figures ?? {}).map(([name, notation]) => ({
    name,
    value: dice.roll('figure', notation, cause.user?.key),
  }));
  for (const [name, more] of Object.entries(effect.pastLevel ?? {}))
    figures.push({ name, value: causeLevel(cause) + more });
  tellReferee(fight, effect.note, cause, figures);
}

/** A false answer is the next alignment in order, so that it is the same each time. */
export function reveal(fight: Fight, target: Creature, maskedBy: string | undefined, { user }: Cause): void {
  const isMasked = maskedBy !== undefined && hasCondition(target, 'ENSPELLED', maskedBy);
  const place = (ALIGNMENTS.indexOf(target.profile.alignment) + (isMasked ? 1 : 0)) % ALIGNMENTS.length;
  const text = `${target.name} shows as ${capitalized(spoken(required(ALIGNMENTS[place], 'alignment')))}.`;
  fight.events?.push({ kind: 'REFEREE', text, actor: user?.key, target: target.key });
}

export function nameWanderer(fight: Fight, target: Creature, cause: Cause): void {
  const { ruleset } = fight;
  const { rows } = bandFor(ruleset.dungeon.wandering, target.profile.level);
  const name = entryName(ruleset, fight.dice.secretly().row('figure', rows));
  tellReferee(fight, `A wandering monster appears, and attacks ${target.name} with surprise: ${name}.`, cause);
}

export function raiseAlarm(fight: Fight, crier: Creature, effect: Effect & { kind: 'alarm' }, cause: Cause): void {
  if (!can(crier, 'ACT') || hasCondition(crier, 'SHRIEKING') || hasCondition(crier, 'SILENCED')) return;
  const rounds = fight.dice.roll('duration', effect.rounds, crier.key);
  addCondition(fight, crier, { kind: 'SHRIEKING', rounds });
  const text = `${crier.name} shrieks for ${counted(rounds, 'round')}.`;
  fight.events?.push({ kind: 'POWER', text, actor: crier.key, amount: rounds });
  const dice = fight.dice.secretly();
  for (let round = 0; round < rounds; round++) {
    if (!dice.percent('chance', effect.percent, crier.key)) continue;
    const value = round + dice.roll('figure', effect.delay, crier.key);
    tellReferee(fight, 'A wandering monster has heard the din.', cause, [{ name: 'rounds until it arrives', value }]);
  }
}

/** Keeps from the players the conditions told of since event `from`, since each gives its time away. */
export function hideConditions({ events }: Fight, from = 0): void {
  events?.push(
    ...events.splice(from).map((event) => (event.kind === 'CONDITION' ? { ...event, secret: true } : event)),
  );
}
