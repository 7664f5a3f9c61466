import { carried } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  conditions,
  enter,
  gold,
  keys,
  LEAVE,
  play,
  playAll,
  rest,
  RULESETS,
  SEARCH,
  someone,
  stock,
  TAKE,
  wealth,
  whyNot,
} from './support';

const DOUSE: Command = { kind: 'DOUSE' };
const LIGHT: Command = { kind: 'LIGHT' };
const rooms = [{ details: ['A mural of herons.'], treasure: gold(70) }];

describe.each(RULESETS)('the dark under %s', (ruleset) => {
  test('in-the-dark: blinds all but dwarves and elves, until something is lit', () => {
    const others = (['DWARF', 'ELF', 'HALFLING'] as const).map((each) => someone(each, { class: each }));
    const dark = play(enter({ ruleset, party: [ann(), ...others] }), DOUSE);
    expect(keys(dark).map((key) => conditions(dark, key))).toEqual([['BLINDED'], [], [], ['BLINDED']]);
    const lit = play(dark, LIGHT);
    expect(keys(lit).flatMap((key) => conditions(lit, key))).toEqual([]);
  });

  test('in-the-dark: hides treasure and details from a party with no infravision', () => {
    const game = enter({ ruleset, rooms, party: [bo()] });
    expect(game.room).toBe(1);
    expect(game.players.text).not.toMatch(/herons|70 gp/);
    expect(whyNot(game, TAKE)).toMatch(/nothing/);
  });

  test('in-the-dark: infravision shows them, but nobody can search', () => {
    const game = enter({ ruleset, rooms, party: [bo({ class: 'DWARF' })] });
    expect(game.players.text).toMatch(/herons.*70 gp/);
    expect(wealth(play(game, TAKE))).toEqual([70]);
    expect(whyNot(game, SEARCH)).toMatch(/dark/);
  });
});

describe('light', () => {
  test('fails when the last torch burns out', () => {
    const low = play(enter({ party: [bo({ equipment: [carried('torch')] })] }), rest(5));
    expect(conditions(low, 'bo')).toEqual([]);
    const dark = play(low, rest(1));
    expect([dark.state.trip.lights, conditions(dark, 'bo')]).toEqual([[], ['BLINDED']]);
    expect(whyNot(dark, LIGHT)).toMatch(/torch/);
  });

  test('a lantern burns a flask of oil in 24 turns', () => {
    const party = [ann({ equipment: [carried('lantern'), carried('oil', { quantity: 3 })] })];
    const dark = play(enter({ party }), DOUSE);
    const lit = play(dark, { kind: 'LIGHT', source: 'LANTERN' });
    expect(lit.state.trip.lights).toMatchObject([{ source: 'LANTERN', turnsLeft: 24 }]);
    expect(stock(lit, 'oil')).toBe(stock(dark, 'oil') - 1);
    expect(lit.players.light).toMatch(/lantern.*24/i);
  });

  test('that was put out stays out', () => {
    const dark = playAll(enter(), DOUSE, rest(7));
    expect([dark.state.trip.lights, stock(dark, 'torch')]).toEqual([[], 5]);
    expect(whyNot(dark, DOUSE)).toMatch(/burning/);
  });

  test('the blindness of the dark ends in town', () => {
    const town = playAll(enter(), DOUSE, LEAVE);
    expect([town.phase, conditions(town)]).toEqual(['TOWN', []]);
  });
});
