import { describeGame, playGame, rollParty, startGame } from '../../../src';
import { expectPostable } from '../../support/discord';
import { controlsOf } from '../../support/discord-components';

function begin(size: number, seed: string, names: readonly string[] = []) {
  const { characters } = rollParty({ count: size, level: 4, seed }).result;
  const states = characters.map(({ state }, index) => ({ ...state, name: names[index] ?? state.name }));
  return startGame({ characters: states, rooms: 8, seed, view: 'PLAYER' });
}

function inBattle(size: number) {
  const command = { kind: 'REFEREE', monsters: [{ monster: 'orc', count: 6 }], reaction: 'UNCERTAIN' } as const;
  const { state } = playGame({ game: begin(size, 'gate').result.state, command }).result;
  return playGame({ game: state, command: { kind: 'ATTACK' }, view: 'PLAYER' });
}

test.each(['well', 'gate'])('every scene of game %s has all of its choices, and can be played by them', (seed) => {
  let answer = begin(4, seed, ['**@everyone**', `Sir ${'a'.repeat(70)}`]);
  const phases = new Set<string>();
  for (let step = 0; step < 60 && answer.result.phase !== 'ENDED'; step++) {
    const { choices, state, phase } = answer.result;
    const { components, ...message } = playGame.format(answer, 'discord');
    const controls = controlsOf(components);
    expectPostable(message);
    expect(JSON.stringify(message)).not.toContain('What now?');
    expect(controls.map(({ key }) => key).sort()).toEqual(choices.map(({ key }) => key).sort());
    expect(controls[0]).toEqual({ key: choices[0]!.key, label: choices[0]!.label });
    phases.add(phase);
    answer = playGame({ game: state, choice: controls[0]!.key, view: 'PLAYER' });
  }
  expect([...phases]).toEqual(expect.arrayContaining(['EXPLORING', 'BATTLE']));
});

test('in a battle, each of a small party has a menu of its own', () => {
  const answer = inBattle(3);
  const menus = controlsOf(playGame.format(answer, 'discord').components).flatMap(
    ({ menu }) => menu?.placeholder ?? [],
  );
  expect([...new Set(menus)]).toEqual(answer.result.players.party.map(({ name }) => `${name}…`));
});

test('a party too large for one message is told how many choices are left off', () => {
  const answer = inBattle(20);
  const { components, content } = playGame.format(answer, 'discord');
  const unshown = answer.result.choices.length - controlsOf(components).length;
  expect(content).toBe(`There is no room here for ${unshown} more choices.`);
});

test('a game that has ended has no buttons', () => {
  const answer = playGame({ game: begin(2, 'well').result.state, command: { kind: 'REFEREE', ended: true } });
  expect(playGame.format(answer, 'discord').components).toEqual([]);
});

test('a short message is not cut, and only the referee’s has the monsters’ figures', () => {
  const game = inBattle(2).result.state;
  const shown = (view: 'PLAYER' | 'REFEREE') =>
    JSON.stringify(describeGame.format(describeGame({ game }), 'discord', view).embeds);
  expect(shown('PLAYER')).not.toMatch(/…|AC 6/);
  expect(shown('REFEREE')).toMatch(/Orc 6\*\* \d+\/\d+ hp, AC 6/);
});
