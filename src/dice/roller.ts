import { required } from '../core/errors';
import { LIMITS } from '../core/limits';
import { sum, times } from '../core/math';
import { type Band, bandFor, type Dice, type LoggedRoll, type Notation, type Throw } from './dice';
import { evaluate, type FaceSource } from './notation/evaluate';
import { parseNotation, type PlainDice } from './notation/formula';
import { Stream } from './stream';
import type { FaceQueues, UnusedFaces } from './supplied';

const NONE: readonly never[] = Object.freeze([]);

/** The dice's part of an action's envelope. */
export interface RollLog {
  readonly rolls: readonly LoggedRoll[];
  readonly rollsOmitted: number;
  readonly unusedDice: readonly UnusedFaces[];
}

export interface Roller {
  readonly dice: Dice;
  /**
   * The log so far. A supplied face that its die cannot show is refused here rather than where it was rolled, so that
   * the error's path is the face's own and not that of whatever input was being worked on.
   */
  log(): RollLog;
}

interface Ledger {
  readonly rolls: LoggedRoll[];
  readonly queues: FaceQueues | undefined;
  omitted: number;
}

/** The dice of one action: faces come from `queues` while they last, and from the seed after that. */
export function createRoller(seed: string, queues?: FaceQueues): Roller {
  const ledger: Ledger = { rolls: [], queues, omitted: 0 };
  return {
    dice: new LoggedDice(Stream.of(seed), ledger, false),
    log() {
      if (queues?.fault !== undefined) throw queues.fault;
      return { rolls: ledger.rolls, rollsOmitted: ledger.omitted, unusedDice: queues?.unused() ?? NONE };
    },
  };
}

/** The same faces as `createRoller(seed).dice`, with no log and a draw limit of their own. */
export function unloggedDice(seed: string): Dice {
  return new BareDice(Stream.of(seed));
}

/** What `evaluate` would give, for the kind of formula that most rolls are: the roller throws `3d6` 10% faster. */
function throwPlain({ count, sides, bonus }: PlainDice, source: FaceSource): Throw {
  const faces = new Array<number>(count);
  let total = bonus;
  for (let index = 0; index < count; index++) total += faces[index] = source.draw(sides);
  return { faces, dropped: NONE, total };
}

class BareDice implements Dice {
  constructor(protected readonly source: Stream) {}

  stream(name: string): Dice {
    return new BareDice(this.source.child(name));
  }

  secretly(): Dice {
    return this;
  }

  die(_label: string, sides: number, _actor?: string): number {
    return this.source.draw(sides);
  }

  faces(_label: string, count: number, sides: number, _actor?: string): number[] {
    return times(count, () => this.source.draw(sides));
  }

  roll(label: string, notation: Notation, actor?: string): number {
    return this.rollInFull(label, notation, actor).total;
  }

  rollInFull(_label: string, notation: Notation, _actor?: string): Throw {
    return evaluate(parseNotation(notation).expression, this.source);
  }

  percent(label: string, percent: number, actor?: string): boolean {
    if (percent <= 0 || percent >= 100) return percent > 0;
    return this.die(label, 100, actor) <= percent;
  }

  pick<T>(label: string, entries: readonly T[], actor?: string): T {
    // A list may hold null or undefined as an entry, so `required` cannot stand in for the cast.
    return entries[entries.length === 1 ? 0 : this.die(label, entries.length, actor) - 1] as T;
  }

  row<T extends Band>(label: string, rows: readonly T[], actor?: string): T {
    return bandFor(rows, this.die(label, required(rows.at(-1), 'table rows').upTo, actor));
  }
}

class LoggedDice extends BareDice {
  /** Whether the entry being rolled has used a supplied face. */
  private supplied = false;

  constructor(
    source: Stream,
    private readonly ledger: Ledger,
    private readonly secret: boolean,
  ) {
    super(source);
  }

  override stream(name: string): Dice {
    return new LoggedDice(this.source.child(name), this.ledger, this.secret);
  }

  override secretly(): Dice {
    return new LoggedDice(this.source, this.ledger, true);
  }

  override die(label: string, sides: number, actor?: string): number {
    const total = this.face(label, sides, actor);
    this.record(label, actor, `1d${sides}`, { faces: [total], dropped: NONE, total });
    return total;
  }

  override faces(label: string, count: number, sides: number, actor?: string): number[] {
    const faces = times(count, () => this.face(label, sides, actor));
    // The log has a copy, since the caller may sort what it is given.
    this.record(label, actor, `${count}d${sides}`, { faces: [...faces], dropped: NONE, total: sum(faces) });
    return faces;
  }

  override rollInFull(label: string, notation: Notation, actor?: string): Throw {
    const { expression, text, plain } = parseNotation(notation);
    const source =
      this.ledger.queues === undefined ? this.source : { draw: (sides: number) => this.face(label, sides, actor) };
    const thrown = plain === undefined ? evaluate(expression, source) : throwPlain(plain, source);
    this.record(label, actor, text, thrown);
    return thrown;
  }

  // The stream advances even when a face is supplied, so that no other roll moves.
  private face(label: string, sides: number, actor: string | undefined): number {
    const drawn = this.source.draw(sides);
    const supplied = this.ledger.queues?.take(label, actor ?? null, sides);
    if (supplied === undefined) return drawn;
    this.supplied = true;
    return supplied;
  }

  private record(label: string, actor: string | undefined, notation: string, { faces, dropped, total }: Throw): void {
    const { ledger, secret, supplied } = this;
    this.supplied = false;
    if (faces.length === 0) return;
    if (ledger.rolls.length === LIMITS.loggedRolls) ledger.omitted++;
    else ledger.rolls.push({ label, actor: actor ?? null, notation, faces, dropped, total, supplied, secret });
  }
}

function refuse(label: string): never {
  throw new Error(`"${label}" was rolled where nothing may be left to chance`);
}

/** For code that must give one answer every time. Any roll is a bug, and throws. */
export const NO_DICE: Dice = {
  stream: () => NO_DICE,
  secretly: () => NO_DICE,
  die: refuse,
  faces: refuse,
  roll: refuse,
  rollInFull: refuse,
  percent: refuse,
  pick: refuse,
  row: refuse,
};
