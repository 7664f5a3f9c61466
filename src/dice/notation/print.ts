import type { Expression, Operator, Pool, Range } from './expression';

const BINDING: Readonly<Record<Operator, number>> = { '+': 1, '-': 1, '*': 2, '/': 2 };
const NEGATIVE = 3;
const LABELED = 4;
const TERM = 5;

/** How to write the parts of an expression. Pools are visited in the order that they are rolled. */
interface PrintStyle {
  pool(pool: Pool): string;
  operator(operator: Operator): string;
  label(label: string): string;
}

const NOTATION: PrintStyle = { pool: printPool, operator: (operator) => operator, label: (label) => `[${label}]` };

/** The normal form: it parses back to the same expression, with no more parentheses than that needs. */
export function print(expression: Expression, changes?: Partial<PrintStyle>): string {
  const style = { ...NOTATION, ...changes };
  const part = (inner: Expression, least: number): string =>
    binding(inner) < least ? `(${print(inner, style)})` : print(inner, style);
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'pool':
      return style.pool(expression);
    case 'negative':
      return `-${part(expression.inner, LABELED)}`;
    case 'labeled':
      return part(expression.inner, TERM) + style.label(expression.label);
    case 'operation': {
      const { operator, left, right } = expression;
      return part(left, BINDING[operator]) + style.operator(operator) + part(right, BINDING[operator] + 1);
    }
  }
}

function binding(expression: Expression): number {
  if (expression.kind === 'operation') return BINDING[expression.operator];
  if (expression.kind === 'negative') return NEGATIVE;
  return expression.kind === 'labeled' ? LABELED : TERM;
}

export function printPool({ count, sides, reroll, explodeFrom, floor, selection, dropHighest }: Pool): string {
  let text = `${count}d${sides}`;
  if (reroll !== undefined) text += (reroll.once ? 'ro' : 'rr') + printFaces(reroll);
  if (explodeFrom !== undefined) text += explodeFrom === sides ? '!' : `!>${explodeFrom - 1}`;
  if (floor !== undefined) text += `min${floor}`;
  if (selection === undefined) return text;
  // As two drops, since some rollers would keep both ends for two keeps.
  if (dropHighest !== undefined) return `${text}dl${count - selection.count}dh${dropHighest}`;
  return `${text}${selection.action.charAt(0)}${selection.end.charAt(0)}${selection.count}`;
}

function printFaces({ min, max }: Range): string {
  if (min === max) return String(min);
  return min === 1 ? `<${max + 1}` : `>${min - 1}`;
}
