import { NO_DICE } from '../../../src/dice/roller';
import { combatantsFrom } from '../../../src/operations/combat/combatant-request';
import { attack } from '../../../src/rules/combat/attack';
import { applyAura } from '../../../src/rules/combat/auras';
import { creatureFrom } from '../../../src/rules/combat/creatures';
import { openFight } from '../../../src/rules/combat/fight';
import { namedRoutine } from '../../../src/rules/combat/routines';
import { inFight, traitsOf } from '../../../src/rules/combat/status';
import { endRound, startRound } from '../../../src/rules/combat/time';
import { RULESETS } from '../../../src/rulesets';
import { scripted, type Script } from '../../support/dice';

/** A fighter of level 5 with Armor Class 9 and 40 hit points: THAC0 17, and saves of 10, 11, 12, 13 and 14. */
export const HERO = { class: 'FIGHTER', level: 5, armorClass: 9, hitPoints: 40 };

/** The first combatant against the rest. Each step takes the faces that it may roll, and must use them all. */
export function arena(inputs: object[], { ruleset: id = 'BASIC', options = {}, surroundings = [] } = {}) {
  const ruleset = RULESETS[id];
  const creatures = combatantsFrom({ ruleset, options, dice: NO_DICE }, inputs).map((each, index) =>
    creatureFrom(ruleset, each, Math.min(index, 1)),
  );
  const fight = openFight({ ruleset, options, dice: scripted() }, creatures, surroundings);
  const [one, other] = creatures;
  const rolling = (script: Script = {}) => Object.assign(fight, { dice: scripted(script) });
  return {
    fight,
    one,
    other,
    rolling,
    strike: (script: Script, situation = {}, name?: string) =>
      attack(
        rolling(script),
        one,
        creatures.slice(1),
        name ? namedRoutine(one, name) : one.profile.routines[0],
        situation,
      ),
    strikeBack: (script: Script, situation = {}) =>
      attack(rolling(script), other, [one], other.profile.routines[0], situation),
    nextRound(script: Script = {}, distance = 5) {
      endRound(rolling(script));
      fight.round++;
      startRound(fight);
      for (const owner of creatures) {
        const foes = creatures.filter((each) => each.side !== owner.side && inFight(each));
        for (const aura of traitsOf(owner).aura)
          if (distance <= aura.range && inFight(owner)) applyAura(fight, owner, aura, foes);
      }
    },
  };
}

export function kinds(creature): string[] {
  return creature.conditions.map(({ kind }) => kind);
}
