import { describeGame, playGame } from '../../../src/operations/all';
import { call, refusal } from '../../support/call';
import { carried } from '../../support/characters';
import { ann, bo, type Command, enter, type Game, gold, orcs, play, referee, slay, someone, start } from './support';

const party = [ann(gold(30)), bo({ equipment: [carried('dagger')] })];

function keyOf({ choices }: Game, label: RegExp): string {
  return choices.find((each) => label.test(each.label))!.key;
}

function choose(game: Game, choice: string, actingAs?: string[]): Game {
  return { ...game, ...call(playGame, { game: game.state, choice, actingAs }).result };
}

function battle(members = party): Game {
  const met = enter({ party: members, rooms: [orcs(2, 'UNCERTAIN'), {}] });
  return play(met, { kind: 'ATTACK' });
}

describe('a choice by its key', () => {
  test('does what its command does', () => {
    const game = start({ party });
    for (const { key, command } of game.choices) expect(choose(game, key).state).toEqual(play(game, command).state);
  });

  test('serves once, even where the same choice is offered again', () => {
    const town = start({ party, inTown: true });
    const choice = keyOf(town, /^Sleep/);
    const after = choose(town, choice);
    expect(keyOf(after, /^Sleep/)).not.toBe(choice);
    expect(refusal(playGame, { game: after.state, choice })).toMatchObject({
      code: 'RULE_VIOLATION',
      message: expect.stringContaining('moved on'),
    });
  });

  test('outlasts what changes nothing that the players see', () => {
    const game = start({ party });
    const later = referee(play(game, { kind: 'ACT', text: 'We wait' }), { alarm: true });
    expect(later.choices).toEqual(game.choices);
  });

  test('an order serves while others give theirs, but not twice or in the next round', () => {
    const first = battle();
    const [anns, bos] = [keyOf(first, /^Ann: wait/), keyOf(first, /^Bo: wait/)];
    const waiting = choose(first, anns);
    expect(waiting.players.party.map(({ hasOrder }) => hasOrder)).toEqual([true, false]);
    expect(refusal(playGame, { game: waiting.state, choice: anns }).code).toBe('RULE_VIOLATION');
    const second = choose(waiting, bos);
    expect(second.state.battle?.round).toBe(1);
    expect(refusal(playGame, { game: second.state, choice: bos }).code).toBe('RULE_VIOLATION');
  });

  test.each([{}, { choice: 'rest-0', command: { kind: 'REST' } }])('%j is bad input', (more) => {
    expect(refusal(playGame, { game: start().state, ...more }).code).toBe('BAD_INPUT');
  });
});

describe('actingAs', () => {
  const whyNot = ({ state }: Game, command: Command, actingAs = ['ann']) =>
    refusal(playGame, { game: state, command, actingAs }).message;
  const accepted = ({ state }: Game, command: Command, actingAs = ['ann']) =>
    call(playGame, { game: state, command, actingAs }).result;

  test.each<Command>([
    { kind: 'DROP', character: 'bo' },
    { kind: 'GIVE', character: 'BO', to: 'ann' },
    { kind: 'ACT', character: 'bo', text: 'I jump' },
  ])('keeps a player from another’s character: $kind', (command) => {
    expect(whyNot(start({ party }), command)).toContain('You do not play Bo.');
    expect(accepted(start({ party }), command, ['Bo']).state.steps).toBe(2);
  });

  test('anyone in the party may move it, and nobody else', () => {
    const game = start({ party });
    expect(accepted(game, { kind: 'LEAVE' }, ['gone', 'bo']).phase).toBe('TOWN');
    for (const actingAs of [[], ['gone']]) expect(whyNot(game, { kind: 'LEAVE' }, actingAs)).toContain('no character');
  });

  test('keeps the referee’s commands and fields from players', () => {
    const town = slay(start({ party, inTown: true }), 'ann');
    const dungeon = call(describeGame, { game: town.state }).dungeon;
    expect(whyNot(town, { kind: 'REFEREE', xp: 1_000 })).toContain('referee');
    expect(whyNot(town, { kind: 'REPLACE', character: 'ann', with: someone('Cy') })).toContain('referee');
    expect(whyNot(town, { kind: 'NEW_DUNGEON', dungeon })).toContain('referee');
  });

  test('a player commands their own retainers, and may take from the dead', () => {
    const hired = start({ party: [ann(), bo({ retainer: { employer: 'ann', morale: 7 } }), someone('Cy', gold(5))] });
    expect(accepted(hired, { kind: 'ACT', character: 'bo', text: 'I wait' }).notes).toHaveLength(1);
    const looted = accepted(slay(hired, 'cy'), { kind: 'GIVE', character: 'cy', to: 'ann' });
    expect(looted.players.party[0]?.wealth).toBe(5);
  });

  test('in a battle, nobody fights or runs for another', () => {
    const game = battle();
    const bosOrder = { combatant: 'bo', kind: 'WAIT' } as const;
    expect(whyNot(game, { kind: 'ORDER', order: bosOrder })).toContain('You do not play Bo.');
    for (const kind of ['ROUND', 'FIGHT', 'FLEE'] as const) expect(whyNot(game, { kind })).toContain('decide for Bo');
    const ordered = play(game, { kind: 'ORDER', order: bosOrder });
    expect(whyNot(ordered, { kind: 'ROUND', orders: [bosOrder] })).toContain('decide for Bo');
    expect(accepted(ordered, { kind: 'ROUND' }).state.steps).toBe(ordered.state.steps + 1);
    expect(accepted(slay(game, 'bo'), { kind: 'FIGHT' }).phase).not.toBe('BATTLE');
  });

  test('describeGame offers a player only what is theirs', () => {
    const game = referee(battle(), { say: 'Well?' });
    const { choices } = call(describeGame, { game: game.state, actingAs: ['bo'] });
    expect(choices).toEqual(game.choices.filter(({ character }) => character === 'bo'));
    expect(choices.length).toBeGreaterThan(0);
  });
});
