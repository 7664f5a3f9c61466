import { RULESETS } from '../../src/rulesets';
import { fingerprint, selectionOf } from './fingerprint';
import { answers, SEEDED, stored } from './vectors';

test.each(SEEDED.map((operation) => [operation.name, operation] as const))(
  '%s gives what it gave when its vectors were stored',
  (_name, operation) => {
    const { selections, vectors } = stored(operation);
    expect(vectors).not.toHaveLength(0);
    for (const { input, ruleset, revision, selection, fingerprints } of vectors) {
      const now = answers(operation, input, fingerprints.length).map((each) =>
        fingerprint(each, selections[selection]!),
      );
      expect({ input, revision: RULESETS[ruleset].revision, fingerprints: now }).toEqual({
        input,
        revision,
        fingerprints,
      });
    }
  },
);

test('a fingerprint moves with a rolled value, but not with a new field or new wording', () => {
  const answer = { summary: 'A hit', result: { attacks: [{ damage: 4, line: 'The orc is hit.' }], target: null } };
  const of = (result: object) => fingerprint({ summary: 'Hit', result }, selectionOf([answer]));
  expect(of({ target: null, attacks: [{ line: 'A hit!', damage: 4, location: 'HEAD' }] })).toBe(of(answer.result));
  expect(of({ target: null, attacks: [{ damage: 5 }] })).not.toBe(of(answer.result));
  expect(of({ target: null, attacks: [{ damage: 4 }, { damage: 4 }] })).not.toBe(of(answer.result));
  expect(of({ target: {}, attacks: [{ damage: 4 }] })).not.toBe(of(answer.result));
});
