import { describeGame, gameMapSvg, playGame } from '../../../src/operations/all';
import { EXAMPLE_GAME } from '../../../src/operations/game/example';
import { call } from '../../support/call';
import { checkReplay, newTally, playAtRandom } from '../../support/games/client';
import { checkLedger } from '../../support/games/ledger';

const STEPS = 50;

describe('clients that know no rules', () => {
  const tally = newTally();

  // Even numbers are BASIC and odd ones BX. The first has a pack and Blackmoor's classes.
  test.each([0, 1, 2, 3])('are never refused or stuck, see no secret, and can replay game %i', (number) => {
    checkReplay(playAtRandom(number, STEPS, tally));
  });

  test('have been in every phase between them, and have been refused a stale command', () => {
    expect(Object.keys(tally.phases).sort()).toEqual(['BATTLE', 'ENCOUNTER', 'EXPLORING', 'TOWN']);
    expect(tally.refused).toBeGreaterThan(0);
  });
});

describe('the checks that they make', () => {
  const { state } = call(describeGame, { game: EXAMPLE_GAME });
  const rest = { kind: 'REST' } as const;

  test('notice a coin that is made, and an item that is lost', () => {
    const after = call(playGame, { game: state, command: rest }).result;
    const [first, ...others] = after.state.characters;
    const withFirst = (change) => ({
      ...after,
      state: { ...after.state, characters: [{ ...first, ...change }, ...others] },
    });
    expect(() => checkLedger(state, rest, after)).not.toThrow();
    expect(() => checkLedger(state, rest, withFirst({ coins: { ...first!.coins, cp: 1 } }))).toThrow('money');
    expect(() => checkLedger(state, rest, withFirst({ equipment: first!.equipment.slice(1) }))).toThrow('sword');
  });

  test('compare a map that does change with what the party has seen', () => {
    const inside = call(playGame, { game: state, command: { kind: 'GO', exit: 'east' } }).result.state;
    expect(call(gameMapSvg, { game: inside }).body).not.toBe(call(gameMapSvg, { game: state }).body);
  });
});
