import { required } from '../core/errors';
import { capitalized, counted, grouped } from '../core/words';
import type { LoggedRoll, Throw } from '../dice/dice';
import { evaluate } from '../dice/notation/evaluate';
import type { Expression } from '../dice/notation/expression';
import { print, printPool } from '../dice/notation/print';
import type { Block, Card, View } from './card';

const MOST_LINES = 12;
const MOST_ROLLS_A_LINE = 8;
const MOST_FACES = 20;

/** These pick from lists that no book prints, so a face tells a reader nothing. They stay in the log of rolls. */
const PICKS: ReadonlySet<string> = new Set([
  ...['name', 'class', 'language', 'spell', 'valuableName', 'size', 'target', 'limb', 'relocation'],
  ...['dungeonName', 'scenario', 'setting', 'specialMonster', 'layout', 'detail', 'twist', 'wanderingList'],
]);

interface RollAccount {
  readonly seed: string;
  readonly rolls: readonly LoggedRoll[];
  readonly rollsOmitted: number;
}

/** A card that shows its dice in its own way does so under this heading, and gets no second account of them. */
export const DICE_HEADING = 'Dice';

/** An action's card, with its dice and its seed. Players see neither the seed nor any sign of a secret roll. */
export function withDice(card: Card, { seed, rolls, rollsOmitted }: RollAccount, view: View): Card {
  const shown = rolls.filter(({ label, secret }) => !PICKS.has(label) && !(secret && view === 'PLAYER'));
  const dice = diceBlock(shown, view === 'PLAYER' ? 0 : rollsOmitted);
  const blocks = card.blocks.some(({ heading }) => heading === DICE_HEADING) ? card.blocks : [...card.blocks, dice];
  if (view === 'PLAYER') return { ...card, blocks };
  return { ...card, blocks, footer: card.footer ? `${card.footer} · Seed: ${seed}` : `Seed: ${seed}` };
}

/** A roll with each pool's faces in place: `1d8 [5] + 2d6 [1, 4] fire + 3`. */
export function workingsText(expression: Expression, { faces }: Throw): string {
  let next = 0;
  const replay = { draw: (): number => required(faces[next++], 'face') };
  return print(expression, {
    pool: (pool) => `${printPool(pool)} ${facesText(evaluate(pool, replay))}`,
    operator: (operator) => ` ${operator === '*' ? '×' : operator} `,
    label: (label) => ` ${label}`,
  });
}

/** `[6, 5, (1), 3]`: a face in parentheses does not count. */
function facesText({ faces, dropped }: Throw): string {
  const shown = faces.slice(0, MOST_FACES).map((face, index) => (dropped.includes(index) ? `(${face})` : String(face)));
  const rest = faces.length - shown.length;
  return `[${shown.join(', ')}${rest > 0 ? `, and ${grouped(rest)} more` : ''}]`;
}

/** A line for each label, in the order that they were first rolled. */
function diceBlock(rolls: readonly LoggedRoll[], omitted: number): Block {
  const lines = new Map<string, LoggedRoll[]>();
  let unshown = omitted;
  for (const roll of rolls) {
    if (!lines.has(roll.label) && lines.size < MOST_LINES) lines.set(roll.label, []);
    const line = lines.get(roll.label);
    if (line !== undefined && line.length < MOST_ROLLS_A_LINE) line.push(roll);
    else unshown++;
  }
  const items = Array.from(lines, ([label, line]) => `${labelText(label)}: ${line.map(rollText).join('; ')}`);
  return { heading: DICE_HEADING, items: unshown > 0 ? [...items, `and ${counted(unshown, 'more roll')}`] : items };
}

/** `hitPoints` gives `Hit points`. */
function labelText(label: string): string {
  return capitalized(label.replace(/[A-Z]/g, ' $&').toLowerCase());
}

/** The roller and the notation are left out where they are those of the roll before. */
function rollText(roll: LoggedRoll, index: number, line: readonly LoggedRoll[]): string {
  const before = line[index - 1];
  const actor = roll.actor === null || before?.actor === roll.actor ? '' : `${roll.actor} `;
  const notation = before?.notation === roll.notation ? '' : `${roll.notation} `;
  const total = roll.faces.length === 1 && roll.faces[0] === roll.total ? '' : ` = ${grouped(roll.total)}`;
  return actor + notation + facesText(roll) + total;
}
