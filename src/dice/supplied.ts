import { badInput, type TenfootError } from '../core/errors';
import { listed, quoted } from '../core/words';
import type { Labels, SuppliedFaces } from './dice';

export interface UnusedFaces {
  readonly label: string;
  readonly actor: string | null;
  readonly faces: readonly number[];
}

interface Queue extends UnusedFaces {
  readonly position: number;
  used: number;
}

/** The faces that a caller rolled for itself, waiting by label and actor. */
export class FaceQueues {
  private readonly queues: Queue[];
  /** By label, then actor; the next queue to use is last. */
  private readonly waiting = new Map<string, Map<string | null, Queue[]>>();
  /** The first face that its die could not show. */
  fault: TenfootError | undefined;

  constructor(supplied: readonly SuppliedFaces[]) {
    this.queues = supplied.map(({ label, actor = null, faces }, position) => ({
      label,
      actor,
      faces,
      position,
      used: 0,
    }));
    for (const queue of this.queues.toReversed()) {
      if (queue.faces.length === 0) continue;
      const byActor = this.waiting.get(queue.label) ?? new Map<string | null, Queue[]>();
      this.waiting.set(queue.label, byActor.set(queue.actor, [...(byActor.get(queue.actor) ?? []), queue]));
    }
  }

  /** The next face for this die. An actor's own faces go before those that name no actor. */
  take(label: string, actor: string | null, sides: number): number | undefined {
    const byActor = this.waiting.get(label);
    if (byActor === undefined) return undefined;
    const own = byActor.get(actor);
    const line = own !== undefined && own.length > 0 ? own : byActor.get(null);
    const queue = line?.at(-1);
    if (queue === undefined) return undefined;
    const index = queue.used++;
    if (queue.used === queue.faces.length) line?.pop();
    const face = queue.faces[index] ?? 0;
    if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
    this.fault ??= badInput(
      `The next ${quoted(label)} die is a d${sides}, which cannot show ${face}. Supply a face from 1 to ${sides}.`,
      `dice.${queue.position}.faces.${index}`,
    );
    return undefined;
  }

  unused(): UnusedFaces[] {
    return this.queues
      .filter((queue) => queue.used < queue.faces.length)
      .map(({ label, actor, faces, used }) => ({ label, actor, faces: faces.slice(used) }));
  }
}

/** Refuses faces under a label that the action never rolls. */
export function checkLabels(supplied: readonly SuppliedFaces[], labels: Labels): void {
  supplied.forEach(({ label }, position) => {
    if (Object.hasOwn(labels, label)) return;
    const known = Object.keys(labels);
    const wayOut = known.length === 0 ? 'It rolls no dice: leave out `dice`.' : `Use ${listed(known, 'or')}.`;
    throw badInput(`This action rolls nothing under the label ${quoted(label)}. ${wayOut}`, `dice.${position}.label`);
  });
}
