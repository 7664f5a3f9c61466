/** How large a creature's token is, what it sees and what light it gives. */

import type { CharacterState } from '../../rules/characters/state';
import { classPowers } from '../../rules/characters/statistics';
import { workingItems } from '../../rules/characters/worn-magic';
import type { Profile } from '../../rules/combat/creature';
import { countsAs } from '../../rules/items/counts-as';
import { powersOf } from '../../rules/items/item';
import { classOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Power } from '../../rules/model/schemas/power';

/** In squares of ten feet, so that two can go abreast in a corridor. */
const MAN_SIZED = 0.5;
const LARGE = 1;
const HUGE = 1.5;
const USUAL_INFRAVISION = 60;

export interface TokenFigures {
  /** Its side, in squares. */
  readonly size: number;
  /** These two in feet; 0 for none. */
  readonly infravision: number;
  readonly light: number;
}

/** The part of a token that an actor keeps as its prototype. */
export interface PrototypeToken {
  readonly name: string;
  readonly width: number;
  readonly [key: string]: unknown;
}

/** A power gives infravision only in words, so its range is read from them. */
function infravisionOf(powers: readonly Power[], isBornWith: boolean): number {
  const power = powers.find(({ name }) => /infravision/i.test(name));
  if (power === undefined) return isBornWith ? USUAL_INFRAVISION : 0;
  return Number(/(\d{1,4})(?: feet|')/.exec(power.description)?.[1] ?? USUAL_INFRAVISION);
}

/** All see in the dark but humans and halflings. */
export function monsterToken({ size, tags, powers }: Profile): TokenFigures {
  const needsLight = tags.has('HUMAN') || (tags.has('DEMIHUMAN') && !tags.has('DWARF') && !tags.has('ELF'));
  return {
    size: tags.has('HUGE') ? HUGE : size === 'LARGE' ? LARGE : MAN_SIZED,
    infravision: infravisionOf(powers, !needsLight),
    light: 0,
  };
}

/** A torch or a filled lantern that it carries is taken to be lit. */
function lightOf(ruleset: Ruleset, character: CharacterState): number {
  const carries = (id: string): boolean => character.equipment.some((item) => countsAs(ruleset, item, id));
  const flames = Object.values(ruleset.exploration.lights).flatMap(({ fuelId, holderId = fuelId, radius }) =>
    carries(fuelId) && carries(holderId) ? radius : [],
  );
  const glows = workingItems(ruleset, character)
    .flatMap((item) => powersOf(ruleset, item))
    .flatMap(({ traits = [] }) => traits.flatMap((trait) => (trait.kind === 'light' ? trait.feet : [])));
  return Math.max(0, ...flames, ...glows);
}

export function characterToken(ruleset: Ruleset, character: CharacterState): TokenFigures {
  const isBornWith = ruleset.exploration.infravision.includes(classOf(ruleset, character).race);
  return {
    size: MAN_SIZED,
    infravision: infravisionOf(classPowers(ruleset, character), isBornWith),
    light: lightOf(ruleset, character),
  };
}

/** Without `sight.enabled`, a token's player is shown a black screen. */
export function prototypeToken(name: string, isCharacter: boolean, figures: TokenFigures): PrototypeToken {
  const { size, infravision, light } = figures;
  return {
    name,
    actorLink: isCharacter,
    disposition: isCharacter ? 1 : -1,
    bar1: { attribute: 'hp' },
    width: size,
    height: size,
    sight: { enabled: true, range: infravision, visionMode: infravision > 0 ? 'darkvision' : 'basic' },
    light: { bright: light, dim: light },
  };
}
