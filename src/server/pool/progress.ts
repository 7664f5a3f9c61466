const [WORK, STOPPED] = [0, 1];

/** Memory that a job shares with the event loop, since a thread that is working reads no messages. */
export class Progress {
  private readonly cells: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Int32Array(memory);
  }

  /** The units of work done so far. */
  get work(): number {
    return Atomics.load(this.cells, WORK);
  }

  set work(units: number) {
    Atomics.store(this.cells, WORK, units);
  }

  get stopped(): boolean {
    return Atomics.load(this.cells, STOPPED) === 1;
  }

  stop(): void {
    Atomics.store(this.cells, STOPPED, 1);
  }
}
