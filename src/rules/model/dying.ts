import type { ConditionKind } from './effects/condition-kinds';
import type { Options } from './options';

/** What a character's hit points say of its life, under the `deathAt` option or without it. Monsters die at 0. */

interface Mortal {
  readonly hitPoints: number;
  readonly conditions: readonly { readonly kind: ConditionKind }[];
}

/** Only the dead bear these, so one who died before the table took up `deathAt`, or lowered it, stays dead. */
const MARKS_OF_DEATH: readonly ConditionKind[] = ['DECAYING', 'DESTROYED', 'ENVENOMED', 'RISING', 'RISEN'];

/** Dying or dead, and so unable to do anything. */
export function isDown({ hitPoints }: Pick<Mortal, 'hitPoints'>): boolean {
  return hitPoints <= 0;
}

export function isDeadCharacter({ deathAt = 0 }: Options, character: Mortal): boolean {
  if (character.hitPoints <= deathAt) return true;
  return isDown(character) && character.conditions.some(({ kind }) => MARKS_OF_DEATH.includes(kind));
}

export function isDyingCharacter(options: Options, character: Mortal): boolean {
  return isDown(character) && !isDeadCharacter(options, character);
}

/** For one who `isDown`, to finish "The fighter is ...". */
export function downText(options: Options, character: Mortal): 'dead' | 'dying' {
  return isDeadCharacter(options, character) ? 'dead' : 'dying';
}
