import { carried, worn } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  conditions,
  DAY,
  described,
  dungeon,
  EAST,
  enter,
  type Game,
  gold,
  keys,
  LEAVE,
  member,
  play,
  playAll,
  referee,
  rest,
  row,
  type RulesetId,
  RULESETS,
  type Setup,
  slay,
  someone,
  start,
  stock,
  TAKE,
  TURN,
  wealth,
  whyNot,
} from './support';

const DIVIDE: Command = { kind: 'DIVIDE' };
const GO: Command = { kind: 'GO' };
const town = (party: Setup['party'], ruleset: RulesetId = 'BASIC') => start({ ruleset, party, inTown: true });
const afflicted = (game: Game, kind: string) =>
  referee(game, { adjustments: [{ combatant: 'bo', addConditions: [{ kind }] }] });

describe.each(RULESETS)('dividing under %s', (ruleset) => {
  /** Ann brings back rubies worth so much in all, one for each of the party. */
  const home = (value: number, party = [ann(), bo()], count = party.length) =>
    playAll(
      enter({ ruleset, party, rooms: [{ treasure: { gems: [{ name: 'Ruby', value: value / count, count }] } }] }),
      TAKE,
      LEAVE,
    );

  test('comes before all else', () => {
    const game = home(100);
    expect(game.choices[0]?.command.kind).toBe('DIVIDE');
    for (const command of [GO, { kind: 'SLEEP' } as const]) expect(whyNot(game, command)).toContain('DIVIDE');
  });

  test('shares XP for monsters and gold evenly, with the prime requisite’s bonus', () => {
    const game = play(referee(home(100, [ann(), bo({ abilities: { strength: 16 } })]), { xp: 100 }), DIVIDE);
    expect(game.players.party).toMatchObject([
      { xp: 100, wealth: 50 },
      { xp: 110, wealth: 50 },
    ]);
  });

  test('with "keep" moves no treasure', () => {
    const game = play(home(100), { kind: 'DIVIDE', keep: true });
    expect(game.players.party).toMatchObject([
      { xp: 50, wealth: 100 },
      { xp: 50, wealth: 0 },
    ]);
  });

  test('makes a fighter level 2 at 2,000 XP, and never two levels at once', () => {
    expect(play(home(1999, [ann()]), DIVIDE).players.party).toMatchObject([{ level: 1 }]);
    const risen = play(home(2000, [ann()]), DIVIDE, { hitPoints: [5] });
    expect(risen.players.party).toMatchObject([{ level: 2, hitPoints: { max: 13 } }]);
    expect(play(home(9000, [ann()]), DIVIDE).players.party).toMatchObject([{ level: 2, xp: 3999 }]);
  });
});

describe('rest in town', () => {
  test.each([
    ['BASIC', 4],
    ['BX', 3],
  ] as const)('under %s heals up to %i a day, and costs nothing', (ruleset, face) => {
    const game = play(
      town([ann({ hitPoints: 1, ...gold(9) })], ruleset),
      { kind: 'REST', days: 1 },
      { healing: [face] },
    );
    expect([member(game).hitPoints, game.state.clock, wealth(game)]).toEqual([1 + face, DAY, [9]]);
  });

  test('lasts until all are well', () => {
    const game = play(town([ann({ hitPoints: 3 })]), { kind: 'REST' }, { healing: [2, 2, 1] });
    expect([member(game).hitPoints, game.state.clock]).toEqual([8, 3 * DAY]);
  });

  test('is by days, and underground by turns', () => {
    expect(whyNot(town([ann()]), rest(1))).toContain('"days"');
    expect(whyNot(start(), { kind: 'REST', days: 1 })).toContain('"turns"');
  });

  test('PREPARE changes spells over a night, to those in the book', () => {
    const caster = someone('Mab', { class: 'MAGIC_USER', spellBook: ['light', 'sleep'], preparedSpells: ['light'] });
    const game = play(town([caster]), { kind: 'PREPARE', character: 'mab', spells: ['sleep'] });
    expect([game.players.party[0]?.spells, game.state.clock]).toEqual([['Sleep'], 48 * TURN]);
    expect(whyNot(game, { kind: 'PREPARE', character: 'mab', spells: ['shield'] })).toMatch(/book/);
  });
});

describe('the market', () => {
  test('sells at the list price, by the bundle', () => {
    const game = play(town([bo(gold(10))]), { kind: 'BUY', character: 'bo', item: 'torch', count: 2 });
    expect([stock(game, 'torch', 'bo'), wealth(game)]).toEqual([12, [8]]);
    expect(game.events).toMatchObject([{ kind: 'TRADE', amount: -200 }]);
  });

  test('gives no credit, and is not underground', () => {
    const buy: Command = { kind: 'BUY', character: 'bo', item: 'plate mail' };
    expect(whyNot(town([bo(gold(59))]), buy)).toContain('60 gp');
    expect(whyNot(start({ party: [bo(gold(60))] }), buy)).toMatch(/town/);
  });

  test('buys at half price', () => {
    const game = play(town([ann()]), { kind: 'SELL', character: 'ann', item: 'sword' });
    expect([stock(game, 'sword'), wealth(game)]).toEqual([0, [5]]);
  });
});

describe('retainers', () => {
  const HIRE: Command = { kind: 'HIRE', class: 'FIGHTER', name: 'Wat' };

  test('under BASIC one of level 1 always takes service, and can be dismissed', () => {
    const game = play(town([ann({ level: 3 })]), HIRE);
    expect(game.state.characters[1]).toMatchObject({
      name: 'Wat',
      class: 'FIGHTER',
      level: 1,
      retainer: { employer: 'ann' },
    });
    const alone = play(game, { kind: 'DISMISS', character: 'Wat' });
    expect(keys(alone)).toEqual(['ann']);
    expect(whyNot(alone, { kind: 'DISMISS', character: 'ann' })).toMatch(/no retainer/);
  });

  test('under BASIC a party of six has none', () => {
    expect(whyNot(town(['A', 'B', 'C', 'D', 'E', 'F'].map((name) => someone(name))), HIRE)).toMatch(/retainer/);
  });

  test('under BX the offer is taken on 9 and refused on 5', () => {
    const size = (reaction: number[]) => keys(play(town([ann()], 'BX'), HIRE, { reaction })).length;
    expect([size([4, 5]), size([2, 3])]).toEqual([2, 1]);
  });

  test('under BX an insult counts against the next offer', () => {
    const insulted = play(town([ann()], 'BX'), HIRE, { reaction: [1, 1] });
    expect(keys(play(insulted, HIRE, { reaction: [3, 3] }))).toHaveLength(1);
    expect(insulted.state.insults).toBe(1);
  });
});

describe.each(RULESETS)('the temple under %s', (ruleset) => {
  const rich = (traits = {}) => town([ann(gold(2000)), bo(traits)], ruleset);
  const temple = (service: 'HEALING' | 'CURE' | 'CURSE' | 'STONE' | 'RAISING'): Command => ({
    kind: 'TEMPLE',
    character: 'bo',
    service,
  });

  test('temple-services: heals 1d6+1 for 25 gp, which the whole party pays', () => {
    const game = play(town([ann(gold(20)), bo({ hitPoints: 1, ...gold(10) })], ruleset), temple('HEALING'), {
      healing: [3],
    });
    expect([member(game, 'bo').hitPoints, wealth(game)]).toEqual([5, [5, 0]]);
    expect(whyNot(game, temple('HEALING'))).toContain('25 gp');
  });

  test.each([
    ['CURE', 'DISEASED', 150],
    ['CURSE', 'CURSED', 250],
    ['STONE', 'PETRIFIED', 1000],
  ] as const)('temple-services: %s mends the %s for %i gp, and is not sold to the well', (service, kind, price) => {
    const game = play(afflicted(rich(), kind), temple(service));
    expect([conditions(game, 'bo'), wealth(game)]).toEqual([[], [2000 - price, 0]]);
    expect(whyNot(game, temple(service))).toMatch(/nothing/);
  });

  test('temple-services: raises the dead for 1,500 gp, for 12 days', () => {
    const after = (days: number) => play(slay(rich(), 'bo'), { kind: 'REST', days });
    const raised = play(after(12), temple('RAISING'));
    expect(raised.players.party).toMatchObject([{ wealth: 500 }, { dead: false, hitPoints: { current: 1 } }]);
    expect(whyNot(after(13), temple('RAISING'))).toMatch(/dead/);
  });

  test('temple-services: charges the referee’s prices', () => {
    const game = referee(rich({ hitPoints: 1 }), { templePrices: { HEALING: 100 } });
    expect(wealth(play(game, temple('HEALING')))).toEqual([1900, 0]);
  });
});

describe('replacing the dead', () => {
  const bereaved = (traits = {}) =>
    slay(town([ann(), bo({ level: 3, ...gold(90), equipment: [worn('mace')], ...traits }), someone('Cy')]), 'bo');

  test('game-heirs: a newcomer of level 1 takes its place in the order, and its gear is stored', () => {
    const game = play(bereaved(), { kind: 'REPLACE', character: 'bo', class: 'THIEF', name: 'Wat' });
    expect(game.state.characters).toMatchObject([
      { key: 'ann' },
      { name: 'Wat', class: 'THIEF', level: 1 },
      { key: 'cy' },
    ]);
    expect(game.players.items).toMatchObject([{ name: 'Mace' }]);
  });

  test('game-heirs: its money is shared among the living, and a retainer has no successor', () => {
    const game = play(bereaved({ retainer: { employer: 'ann', morale: 7 } }), { kind: 'REPLACE', character: 'bo' });
    expect([keys(game), wealth(game)]).toEqual([
      ['ann', 'cy'],
      [45, 45],
    ]);
  });

  test('takes a character that is sent, and loses no money', () => {
    const game = play(bereaved(), {
      kind: 'REPLACE',
      character: 'bo',
      with: someone('Di', { level: 2, equipment: [carried('rope')] }),
    });
    expect([keys(game), member(game, 'di').level]).toEqual([['ann', 'di', 'cy'], 2]);
    expect(wealth(game).reduce((sum, each) => sum + each)).toBe(90);
  });

  test('is not for the living', () => {
    expect(whyNot(bereaved(), { kind: 'REPLACE', character: 'cy' })).toMatch(/alive/);
  });
});

describe('setting out', () => {
  test('finds the dungeon as it was left', () => {
    const taken = playAll(enter({ rooms: [{}, { treasure: gold(100) }] }), EAST, { kind: 'TAKE', coins: { gp: 30 } });
    const back = playAll(taken, LEAVE, DIVIDE, GO, { kind: 'GO', to: 2 });
    expect(back.room).toBe(2);
    expect(back.players.text).toContain('70 gp');
  });

  test('with "bank" leaves all but 50 gp at the inn, until the party is back', () => {
    const party = [ann({ ...gold(3000), gems: [{ name: 'Ruby', value: 500 }] }), bo(gold(20))];
    expect(whyNot(town(party), GO)).toContain('DROP');
    const below = play(town(party), { kind: 'GO', bank: true });
    expect(wealth(below)).toEqual([50, 20]);
    const back = play(below, LEAVE);
    expect(wealth(back)).toEqual([3500, 20]);
    expect(whyNot(back, DIVIDE)).toMatch(/no treasure/);
  });

  test('a new dungeon that is sent takes the place of the old, and of all that was known of it', () => {
    const next = { ...dungeon([row([{ name: 'Gatehouse' }, {}])]), name: 'The Keep' };
    const game = playAll(enter(), EAST, LEAVE, { kind: 'NEW_DUNGEON', dungeon: next } as Command, GO);
    expect(whyNot(game, { kind: 'GO', to: 2 })).toMatch(/no place/);
    expect(play(game, EAST).players).toMatchObject({ place: 1, title: expect.stringContaining('Gatehouse') });
  });

  test('a new dungeon is generated as asked, at the party’s level', () => {
    const game = play(town([ann({ level: 3 })]), { kind: 'NEW_DUNGEON', rooms: 4, floors: 2, setting: 'MINE' });
    const { setting, floors } = described(game).dungeon;
    expect([game.phase, setting]).toEqual(['TOWN', 'MINE']);
    expect(floors.map(({ rooms, dungeonLevel }) => [rooms.length, dungeonLevel])).toEqual([
      [4, 3],
      [4, 4],
    ]);
  });
});

describe('game-retainers', () => {
  const hired = () =>
    play(start({ inTown: true, party: [ann(gold(5))] }), { kind: 'HIRE', class: 'FIGHTER', name: 'Wat' });
  const dismiss: Command = { kind: 'DISMISS', character: 'Wat' };

  test('one who has been stripped is not let go unpaid', () => {
    expect(whyNot(play(hired(), { kind: 'GIVE', character: 'Wat', to: 'ann' }), dismiss)).toMatch(/is owed/);
  });

  test('one who has lent a backpack is paid its 5 gp', () => {
    const lent = play(hired(), { kind: 'GIVE', character: 'Wat', to: 'ann', item: 'backpack' });
    expect([wealth(lent)[0], wealth(play(lent, dismiss))]).toEqual([5, [0]]);
  });

  test('no two have one name', () => {
    expect(whyNot(hired(), { kind: 'HIRE', name: 'wat' })).toMatch(/already/);
  });
});

test('game-haul: a gem that will not divide is sold', () => {
  const found = enter({
    party: [ann(), bo()],
    rooms: [{ treasure: { gems: [{ name: 'Opal', value: 500, count: 1 }] } }],
  });
  expect(wealth(playAll(found, { kind: 'TAKE' }, LEAVE, { kind: 'DIVIDE' }))).toEqual([250, 250]);
});
