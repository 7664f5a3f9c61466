import { capitalized, spoken } from '../../../core/words';
import { ALIGNMENTS, type Alignment } from '../../model/basics';
import { classOf } from '../../model/lookups';
import { addCondition, removeCondition } from '../conditions';
import type { Creature } from '../creature';
import { refreshProfile } from '../creatures';
import type { Fight } from '../fight';
import { hasCondition } from '../status';
import type { Cause } from './cause';
import { tellReferee } from './notes';

/** Effects that rewrite a creature's sheet. */

function setAlignment({ ruleset }: Fight, creature: Creature, alignment: Alignment): void {
  if (creature.character !== null) creature.character = { ...creature.character, alignment };
  else creature.origin = { ...creature.origin, alignment };
  refreshProfile(ruleset, creature);
}

export function realign(fight: Fight, target: Creature, cause: Cause): void {
  if (hasCondition(target, 'REALIGNED')) return;
  const { alignment: old } = target.profile;
  const others = ALIGNMENTS.filter((each) => each !== old);
  const alignment = fight.dice.secretly().pick('figure', others, target.key);
  addCondition(fight, target, { kind: 'REALIGNED', cause: old });
  setAlignment(fight, target, alignment);
  tellReferee(fight, `${target.name} is now ${capitalized(spoken(alignment))}.`, cause);
}

/** Gives back the alignment that `realign` took. */
export function restoreAlignment(fight: Fight, target: Creature): void {
  const old = ALIGNMENTS.find((each) => hasCondition(target, 'REALIGNED', each));
  if (old === undefined) return;
  removeCondition(fight, target, 'REALIGNED');
  setAlignment(fight, target, old);
}

export function rerollPrimeRequisite(fight: Fight, target: Creature): void {
  const { character } = target;
  const [ability] = character === null ? [] : classOf(fight.ruleset, character).primeRequisites;
  if (character === null || ability === undefined) return;
  const value = fight.dice.roll('figure', '3d6', target.key);
  target.character = { ...character, abilities: { ...character.abilities, [ability]: value } };
  refreshProfile(fight.ruleset, target);
  const text = `${target.name}'s ${capitalized(ability)} is now ${value}.`;
  fight.events?.push({ kind: 'REFEREE', text, target: target.key, figures: [{ name: ability, value }] });
}
