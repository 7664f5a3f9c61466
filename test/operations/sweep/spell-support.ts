import { adjustCharacter, castSpell, resolveAttack } from '../../../src/operations/combat';
import { RULESETS } from '../../../src/rulesets';
import { hero, type Traits } from '../../support/characters';
import type { Script } from '../../support/dice';
import { rolled } from './support';

export const EDITIONS = ['BASIC', 'BX'] as const;
export type Edition = (typeof EDITIONS)[number];

export const TURN = 60;
export const DAY = 144 * TURN;

export function spellsUnder(ruleset: Edition) {
  /** `id`, or `-id` for its reverse, cast at level 5 by a Neutral caster of its class. */
  const request = (id: string, targets: object[] = [], more: object = {}) => {
    const spell = RULESETS[ruleset].spells.get(id.replace(/^-/, ''));
    const caster = { class: spell.class, level: 5 };
    return { ruleset, spell: spell.id, reversed: id.startsWith('-'), caster, casterLevel: 5, targets, ...more };
  };
  const cast = (id: string, targets: object[] = [], script: Script = {}, more: object = {}) =>
    rolled(castSpell, request(id, targets, more), script);

  return {
    request,
    cast,
    /** At no target, by a home-made caster, who is quicker to make than one of a class. */
    castAlone: (id: string, script: Script = {}) => cast(id, [], script, { caster: {} }),
    /** An unarmored fighter of level 5 with 20 hit points, who saves against spells on 14. */
    person: (traits: Traits = {}) => ({ character: hero({ ruleset, level: 5, ...traits }) }),
    /** The character as the spell leaves it: the target, or with none the caster. */
    under(id: string, target?: object, script: Script = {}, more: object = {}) {
      const { caster, targets } = cast(id, target ? [target] : [], script, more);
      return { character: (target ? targets[0] : caster).state };
    },
    strike: (attacker: object, target: object, script: Script = {}, more: object = {}) =>
      rolled(resolveAttack, { ruleset, attacker, target, ...more }, script),
    later: (who: object, rounds: number, script: Script = {}) => ({
      character: rolled(adjustCharacter, { ...who, rounds }, script).character.state,
    }),
  };
}

export function monsters(...names: string[]): object[] {
  return names.map((monster) => ({ monster }));
}

export function reached({ targets }: { targets: { affected: boolean }[] }): boolean[] {
  return targets.map(({ affected }) => affected);
}

export function stateKinds({ character }: { character: { conditions?: { kind: string }[] } }): string[] {
  return (character.conditions ?? []).map(({ kind }) => kind);
}
