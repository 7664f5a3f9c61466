interface Slot<T> {
  readonly member: T;
  index: number;
}

/**
 * Members that come and go by the thousand, in no order. A `Set` would do, but for the garbage collector: each table
 * that it outgrows points to the next, so everything that passed through it survives into the old generation.
 */
export class Bag<T> {
  private readonly slots: Slot<T>[] = [];

  get size(): number {
    return this.slots.length;
  }

  get members(): T[] {
    return this.slots.map(({ member }) => member);
  }

  /** Gives back the way to take it out again. */
  add(member: T): () => void {
    const slot = { member, index: this.slots.length };
    this.slots.push(slot);
    return () => {
      const last = this.slots[slot.index] === slot ? this.slots.pop() : undefined;
      if (last !== undefined && last !== slot) this.slots[(last.index = slot.index)] = last;
    };
  }
}
