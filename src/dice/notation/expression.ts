export type Operator = '+' | '-' | '*' | '/';

/** Both ends count. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Reroll extends Range {
  /** The second face stands, whatever it is. */
  readonly once: boolean;
}

/** `kh3` is `{ action: 'keep', end: 'highest', count: 3 }`. */
export interface Selection {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}

/** Like dice. Each is rerolled first and may then explode into another; the selection is made among them all. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: number;
  readonly reroll?: Reroll;
  /** The lowest face that explodes. */
  readonly explodeFrom?: number;
  /** A lower face counts as this. It is below any that explodes. */
  readonly floor?: number;
  readonly selection?: Selection;
  /** For the middle dice: so many of those that `selection` keeps are dropped after all. */
  readonly dropHighest?: number;
}

export type Expression =
  | Pool
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'negative'; readonly inner: Expression }
  | { readonly kind: 'labeled'; readonly inner: Expression; readonly label: string }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

/** Division rounds down, so every total is whole. Adding zero turns a negative zero into a plain one. */
export function operate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right + 0;
    case '/':
      return Math.floor(left / right) + 0;
  }
}

/** No reroll, explosion, minimum, keep or drop. */
export function isOrdinary({ reroll, explodeFrom, floor, selection }: Pool): boolean {
  return (reroll ?? explodeFrom ?? floor ?? selection) === undefined;
}

/** Which of `rolled` dice count. */
export function kept(selection: Selection, rolled: number): Pick<Selection, 'end' | 'count'> {
  if (selection.action === 'keep') return selection;
  return { end: selection.end === 'highest' ? 'lowest' : 'highest', count: rolled - selection.count };
}

/** The lowest and highest face that can stand after rerolls. */
export function standingFaces({ sides, reroll }: Pool): Range {
  if (reroll === undefined || reroll.once) return { min: 1, max: sides };
  return { min: reroll.min === 1 ? reroll.max + 1 : 1, max: reroll.max === sides ? reroll.min - 1 : sides };
}

/** In the order that they are rolled. */
export function poolsOf(expression: Expression): Pool[] {
  switch (expression.kind) {
    case 'pool':
      return [expression];
    case 'number':
      return [];
    case 'operation':
      return [...poolsOf(expression.left), ...poolsOf(expression.right)];
    default:
      return poolsOf(expression.inner);
  }
}
