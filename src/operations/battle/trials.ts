/** Fresh copies of one battle, for simulation. */
import { sum, times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import { copyParticipant, participantFrom, type Battle, type Participant } from '../../rules/battle/battle';
import { emptyBattle, rollOpening } from '../../rules/battle/start';
import { rollLevelHitPoints } from '../../rules/characters/levels';
import { hasTrait } from '../../rules/combat/status';
import { classOf } from '../../rules/model/lookups';
import { rollHitPoints } from '../../rules/monsters/statistics';
import { combatantsOf } from '../combat/combatant-sources';
import type { Deployment, Unit } from './sides';

function rerollHitPoints({ ruleset, options, dice }: Battle, participant: Participant): void {
  const { character, profile } = participant;
  if (character === null) {
    if (!hasTrait(participant, 'heads')) participant.maxHitPoints = rollHitPoints(profile.hitDice, dice);
  } else {
    const record = classOf(ruleset, character.class);
    const { constitution } = character.abilities;
    const hitPointsByLevel = times(character.level, (index) =>
      rollLevelHitPoints(ruleset, dice, { record, level: index + 1, constitution, options }),
    );
    participant.character = { ...character, hitPointsByLevel };
    participant.maxHitPoints = sum(hitPointsByLevel);
  }
  participant.hitPoints = participant.maxHitPoints;
}

/** Whatever the input leaves to chance is rolled again, so that no one roll of hit points colors every trial. */
function addAfresh(battle: Battle, { input, members }: Unit): void {
  const given = (input.group ?? input.character) !== undefined;
  const monster = members[0]?.monster;
  const remade = !given && (monster?.spells ?? monster?.sizeOf) !== undefined ? combatantsOf(battle, input) : undefined;
  const rolled = !given && (input.hitPoints ?? input.maxHitPoints) === undefined;
  members.forEach((member, index) => {
    const combatant = remade?.[index];
    const { key, home: side, position, defaultOrder, departure } = member;
    const fresh = combatant
      ? copyParticipant({
          ...participantFrom(battle.ruleset, { side, combatant, position, defaultOrder, departure }),
          key,
        })
      : copyParticipant(member);
    if (rolled && combatant === undefined) rerollHitPoints(battle, fresh);
    battle.creatures.push(fresh);
  });
}

/** The battle as it stands before its first round, with no events kept. */
export function openTrial({ battle: model, units }: Deployment, dice: Dice, distance: number | undefined): Battle {
  const battle = emptyBattle({ ruleset: model.ruleset, options: model.options, dice }, model.surroundings);
  battle.sides = model.sides;
  battle.events = null;
  for (const unit of units) addAfresh(battle, unit);
  rollOpening(battle, distance);
  return battle;
}

/** A simulation is priced for ordinary fights, and stops early once its trials average more rounds than this. */
export const ROUNDS_ALLOWED = 30;

/** Of one trial among so many. Each looks the others over for a target, so large battles cost more a head. */
export function trialCost(combatants: number): number {
  return 1 + combatants * (1.5 + combatants / 25);
}
