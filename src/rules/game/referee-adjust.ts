/** The referee's word on one character or monster. */

import { required, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { listed, quoted } from '../../core/words';
import { findParticipant } from '../battle/battle';
import { changeLedger } from '../campaign/ledger';
import { adjust } from '../combat/adjust';
import type { Creature } from '../combat/creature';
import { characterOf, creatureIn, refreshProfile } from '../combat/creatures';
import { openFight, type Fight } from '../combat/fight';
import type { CreatureRuling } from './command';
import { changeDwellers, dwellerCreatures } from './dwellers';
import { bandOf, closeEncounter } from './encounter';
import type { Game } from './game';
import { creatureCalled, lostCalled, membersOf, stateOfMember } from './party';
import { hasDwellers, holdingsHere } from './places';
import type { GameState } from './state';

function ruleOn(fight: Fight, creature: Creature, ruling: CreatureRuling): void {
  const before = characterOf(creature);
  const { xp, receive, pay } = ruling;
  if (xp !== 0 || (receive ?? pay) !== undefined) {
    if (before === null) throw ruleViolation(`${creature.name} is no character, and has no purse or experience.`);
    const { character, events } = changeLedger(fight, before, { xp, receive, pay, spendValuables: true });
    const { hitPoints, maxHitPoints, spells } = creatureIn(fight, { character });
    Object.assign(creature, { character, hitPoints, maxHitPoints, spells });
    refreshProfile(fight.ruleset, creature);
    fight.events?.push(...events);
  }
  adjust(fight, creature, ruling);
  ruling.changeGear(fight, creature);
}

function ruleOnLost(game: Game, lost: GameState['leftBehind'][number], ruling: CreatureRuling): void {
  const creature = creatureIn(game, lost);
  ruleOn(openFight(game, [creature]), creature, ruling);
  game.state.leftBehind = game.state.leftBehind.map((each) =>
    each === lost ? { ...lost, character: stateOfMember(creature) } : each,
  );
}

/** On anyone in the battle, or else on a character, or else on one of those who are here. */
export function applyRuling(game: Game, ruling: CreatureRuling): void {
  const { battle, expedition } = game;
  const { combatant } = ruling;
  const lost = lostCalled(game, combatant);
  if (lost !== undefined) return ruleOnLost(game, lost, ruling);
  if (battle !== undefined) {
    const participant = creatureCalled(battle.creatures, combatant) ?? findParticipant(battle, combatant);
    ruleOn(battle, participant, ruling);
    if (participant.departure === 'LEFT' && ruling.revive === true)
      Object.assign(participant, { gone: false, departure: undefined });
    return;
  }
  const member = creatureCalled(membersOf(game), combatant);
  if (member !== undefined) return ruleOn(expedition.fight, member, ruling);
  const band = holdingsHere(game).find((each) => creatureCalled(dwellerCreatures(game, each), combatant));
  if (band === undefined) {
    const all = [...membersOf(game), ...holdingsHere(game).flatMap((each) => dwellerCreatures(game, each))];
    throw ruleViolation(
      `Nobody here is called ${quoted(combatant)}. Use ${listed(
        all.slice(0, LIMITS.partySize).map(({ key }) => key),
        'or',
      )}.`,
      'combatant',
    );
  }
  changeDwellers(game, band, (fight) => {
    ruleOn(fight, required(creatureCalled(fight.creatures, combatant), 'creature'), ruling);
    expedition.fight.events?.push(...(fight.events ?? []));
  });
  if (game.state.encounter !== undefined && !hasDwellers(bandOf(game))) closeEncounter(game);
}
