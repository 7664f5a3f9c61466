import type { Dice, LoggedRoll } from '../../src/dice/dice';
import { createRoller, type Roller } from '../../src/dice/roller';
import { FaceQueues } from '../../src/dice/supplied';

/** Faces by label, or by `label:actor` for one actor's rolls. */
export type Script = Readonly<Record<string, readonly number[]>>;

type TestDice = Dice & { readonly rolls: readonly LoggedRoll[] };

class StrictQueues extends FaceQueues {
  override take(label: string, actor: string | null, sides: number): number {
    const face = super.take(label, actor, sides);
    if (face !== undefined) return face;
    throw this.fault ?? new Error(`No face is scripted for the d${sides} of "${label}"${actor ? ` by ${actor}` : ''}`);
  }
}

const unchecked: Roller[] = [];

afterEach(() => {
  const leftOver = unchecked.splice(0).flatMap((roller) => roller.log().unusedDice);
  if (leftOver.length > 0) throw new Error(`Scripted faces were left over: ${JSON.stringify(leftOver)}`);
});

/** A script as an action's `dice` input. */
export function supplied(script: Script): { label: string; actor?: string; faces: number[] }[] {
  return Object.entries(script).map(([key, faces]) => {
    const [label = key, ...actor] = key.split(':');
    return { label, ...(actor.length > 0 && { actor: actor.join(':') }), faces: [...faces] };
  });
}

/** Dice that fail at once when a face is missing, and at the end of the test when one is left over. */
export function scripted(script: Script = {}): TestDice {
  return checked(createRoller('scripted', new StrictQueues(supplied(script))));
}

/** Dice from a seed. Any scripted faces come first, and must all be used. */
export function seeded(seed: string | number, script?: Script): TestDice {
  if (script === undefined) return withRolls(createRoller(String(seed)));
  return checked(createRoller(String(seed), new FaceQueues(supplied(script))));
}

function checked(roller: Roller): TestDice {
  unchecked.push(roller);
  return withRolls(roller);
}

function withRolls(roller: Roller): TestDice {
  return Object.assign(roller.dice, { rolls: roller.log().rolls });
}
