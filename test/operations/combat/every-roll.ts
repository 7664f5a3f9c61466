import { createRoller } from '../../../src/dice/roller';
import { FaceQueues } from '../../../src/dice/supplied';
import type { Dice } from '../../../src/dice/dice';

/** Counts through every run of faces that some rules can ask for, as an odometer does. */
class Odometer extends FaceQueues {
  private readonly wheels: { face: number; readonly sides: number }[] = [];
  private place = 0;

  override take(_label: string, _actor: string | null, sides: number): number {
    return (this.wheels[this.place++] ??= { face: 1, sides }).face;
  }

  get chance(): number {
    return this.wheels.reduce((chance, { sides }) => chance / sides, 1);
  }

  /** False once every run has been made. */
  advance(): boolean {
    this.place = 0;
    for (let wheel = this.wheels.pop(); wheel !== undefined; wheel = this.wheels.pop()) {
      if (wheel.face < wheel.sides) return this.wheels.push({ ...wheel, face: wheel.face + 1 }) > 0;
    }
    return false;
  }
}

/** What `play` gives for each way that its dice can fall, and the chance of that way. */
export function everyRoll<Result>(play: (dice: Dice) => Result): { chance: number; result: Result }[] {
  const odometer = new Odometer([]);
  const ways = [];
  do {
    const result = play(createRoller('every', odometer).dice);
    ways.push({ chance: odometer.chance, result });
  } while (odometer.advance());
  return ways;
}
