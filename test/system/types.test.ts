import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capitalized } from '../../src/core/words';
import { OPERATIONS } from '../../src/operations/list';
import { aimedAt, sample, useProject } from './support/manual';
import { useServer } from './support/server';
import { ROOT, run, tool } from './support/shell';

const CONSUMER = `
import * as tenfoot from 'tenfoot';

const options: tenfoot.OptionsInput = { hitLocation: 'EVERY_HIT' };
const input: tenfoot.RollCharacterInput = { class: 'DWARF', seed: 7, options };
const dwarf: tenfoot.RollCharacterAnswer = tenfoot.rollCharacter(input);
const character: tenfoot.CharacterState = dwarf.result.state;
const hoard: tenfoot.HoardState = tenfoot.generateHoard({ monster: 'troll' }).result.state;
declare const group: tenfoot.GroupState;
declare const battle: tenfoot.BattleState;
declare const expedition: tenfoot.ExpeditionState;
swing(character, { group });
tenfoot.resolveRound({ battle });
tenfoot.advanceTurn({ expedition });

// @ts-expect-error There is no such class.
const bard: tenfoot.RollCharacterInput = { class: 'BARD' };
// @ts-expect-error A hoard is not a character.
swing(hoard, { monster: 'troll' });
// @ts-expect-error There is no such field.
swing(character, { monstre: 'troll' });
// @ts-expect-error There is no such field.
dwarf.result.armourClass;`;

const DOCUMENT = `
mutation Roll($seed: Seed) { rollCharacter(input: { seed: $seed }) { result { state } } }
mutation Swing($attacker: CombatantInput!) { resolveAttack(input: { attacker: $attacker, target: {} }) { summary } }
mutation Round($battle: BattleState!) { resolveRound(input: { battle: $battle }) { result { state } } }
mutation Turn($expedition: ExpeditionState!) { advanceTurn(input: { expedition: $expedition }) { result { state } } }
mutation Hoard { generateHoard(input: { monster: "troll" }) { result { state } } }`;

const CLIENT = `
import { characterSheet } from 'tenfoot';
import type * as api from './operations.js';

declare const rolled: api.RollMutation;
declare const found: api.HoardMutation;
declare const fought: api.RoundMutation;
declare const explored: api.TurnMutation;
const character = rolled.rollCharacter!.result.state;
characterSheet({ character });
({ attacker: { character, hitDice: '3+1' } }) satisfies api.SwingMutationVariables;
({ battle: fought.resolveRound!.result.state }) satisfies api.RoundMutationVariables;
({ expedition: explored.advanceTurn!.result.state }) satisfies api.TurnMutationVariables;
({ seed: 7 }) satisfies api.RollMutationVariables;

// @ts-expect-error A hoard is not a character.
({ attacker: { character: found.generateHoard!.result.state } }) satisfies api.SwingMutationVariables;
// @ts-expect-error A character is not a group.
({ attacker: { group: character } }) satisfies api.SwingMutationVariables;
// @ts-expect-error A seed is text or a number.
({ seed: true }) satisfies api.RollMutationVariables;`;

const server = useServer();
const cwd = useProject();

function compile(code: string): Promise<string> {
  writeFileSync(join(cwd, 'consumer.mts'), code);
  return run(tool('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node', 'consumer.mts'], { cwd });
}

test('the library’s types take the manual’s sample and refuse misuse', async () => {
  expect(await compile(sample('docs/clients.md', 'Types', 'ts') + CONSUMER)).toBe('');
});

test('the library has a type for each operation, and for the inputs and scalars of GraphQL', async () => {
  const schema = readFileSync(join(ROOT, 'schema', 'schema.graphql'), 'utf8');
  const names = [
    ...schema.match(/(?<=^(input|scalar) )(?!JSON)\w+/gm)!,
    ...OPERATIONS.flatMap(({ name }) => [`${capitalized(name)}Input`, `${capitalized(name)}Answer`]),
  ];
  // A type that had decayed to any, unknown or never would take the symbol, or be taken for one.
  const checks = names.map((name) => `true satisfies Known<tenfoot.${name}>;`);
  const known = 'type Known<T> = symbol extends T ? false : [T] extends [symbol] ? false : true;';
  expect(await compile(["import type * as tenfoot from 'tenfoot';", known, ...checks].join('\n'))).toBe('');
});

test('the manual’s configuration of graphql-codegen gives types that compile and refuse misuse', async () => {
  writeFileSync(join(cwd, 'codegen.yml'), aimedAt(server, sample('docs/clients.md', 'A typed GraphQL client', 'yaml')));
  writeFileSync(join(cwd, 'game.graphql'), DOCUMENT);
  await run(tool('graphql-codegen'), [], { cwd });
  expect(await compile(CLIENT)).toBe('');
});
