interface Modifier {
  readonly source: string;
  readonly value: number;
}

/** A running total that remembers its parts only when someone will read them. */
export class Modifiers {
  total = 0;
  readonly parts: Modifier[] = [];

  constructor(private readonly itemized: boolean) {}

  add(source: string, value: number | undefined): void {
    if (value === undefined || value === 0) return;
    this.total += value;
    if (this.itemized) this.parts.push({ source: source.toLowerCase(), value });
  }
}
