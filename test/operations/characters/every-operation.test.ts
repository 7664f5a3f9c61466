import { TenfootError } from '../../../src/core/errors';
import { isRecord } from '../../../src/core/is-record';
import { OPERATIONS } from '../../../src/operations/list';
import { call } from '../../support/call';

type State = Readonly<Record<string, unknown>>;

function withCharacters(value: unknown, change: (state: State) => State): unknown {
  if (Array.isArray(value)) return value.map((entry) => withCharacters(entry, change));
  if (!isRecord(value)) return value;
  if (value.kind === 'CHARACTER') return change(value);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, withCharacters(field, change)]));
}

function charactersIn(value: unknown): State[] {
  const found: State[] = [];
  withCharacters(value, (state) => (found.push(state), state));
  return found;
}

const TAKERS = OPERATIONS.filter(({ example }) => charactersIn(example).length > 0).map(
  (operation) => [operation.name, operation] as const,
);

// In an inheritance the chalk changes hands.
test.each(TAKERS.filter(([name]) => name !== 'inherit'))(
  '%s keeps a character’s notes, chalk and class, and takes its total of hit points',
  (_, operation) => {
    const typed = ({ hitPointsByLevel, ...state }: State): State => ({
      ...state,
      maxHitPoints: (hitPointsByLevel as number[]).reduce((total, gain) => total + gain),
      classId: `${String(state.class)} errant`,
      equipment: [...((state.equipment ?? []) as unknown[]), 'chalk'],
      notes: 'Left-handed.',
    });
    const sent = charactersIn(operation.example);
    const classes = [...new Set(sent.map((state) => state.class))].map((base) => ({
      name: `${String(base)} errant`,
      basedOn: base,
    }));
    const input = { ...(withCharacters(operation.example, typed) as object), packs: [{ id: 'errantry', classes }] };
    for (const state of charactersIn(call(operation, input)).filter(({ key }) =>
      sent.some((each) => each.key === key),
    )) {
      expect(state).toMatchObject({
        classId: expect.stringMatching(/-errant$/),
        equipment: expect.arrayContaining([{ key: 'chalk', itemId: 'chalk', name: 'Chalk', quantity: 1 }]),
        notes: 'Left-handed.',
      });
    }
  },
);

test.each(TAKERS)('%s takes a normal human, or says by which rule it cannot', (_, operation) => {
  const humbled = (state: State): State => ({ ...state, level: 0, xp: 0, hitPointsByLevel: [3], hitPoints: 3 });
  try {
    call(operation, withCharacters(operation.example, humbled) as object);
  } catch (error) {
    expect(error instanceof TenfootError ? error.code : error).toBe('RULE_VIOLATION');
  }
});
