import { resolveDuel } from '../../../src/operations/blackmoor';
import { awardExperience, hireRetainer } from '../../../src/operations/campaign';
import { characterSheet, rollCharacter } from '../../../src/operations/characters';
import { castSpell, resolveAttack, rollSavingThrow, useMagicItem, usePower } from '../../../src/operations/combat';
import { times } from '../../../src/core/math';
import { call, refusal } from '../../support/call';
import { assassin, hero, monk, sheet, worn, type Typed } from '../../support/characters';
import { supplied, type Script } from '../../support/dice';
import { post, round, start, told } from '../battle/support';
import { kinds, rolled, VICTIM } from './support';

const breaches = (character: Typed) =>
  call(characterSheet, { character }).violations.filter(({ kind }) => kind === 'EQUIPMENT').length;

describe('the two classes', () => {
  test.each(['MONK', 'ASSASSIN'])('a %s is human, so a werewolf’s mauling makes a lycanthrope of it', (name) => {
    const input = { attacker: { monster: 'werewolf' }, target: { class: name, hitPoints: 9 } };
    expect(kinds(rolled(resolveAttack, input, { attack: [20], damage: [4, 4] }).target)).toContain('LYCANTHROPY');
  });

  test('a monk stops at level 16', () => {
    const characters = [monk({ level: 16, xp: 2_500_000 })];
    const [after] = rolled(awardExperience, { characters, treasureValue: 900_000 }).characters;
    expect([after.level, after.nextLevelXp]).toEqual([16, null]);
    expect(refusal(rollCharacter, { class: 'MONK', level: 17 }).path).toBe('level');
  });

  test('an assassin’s levels take these XP, and a d6 each', () => {
    const made = times(13, (index) => call(rollCharacter, { class: 'ASSASSIN', level: index + 1, kit: [] }).result);
    expect(made.map(({ xp }) => xp / 500)).toEqual([0, 3, 6, 12, 24, 48, 96, 200, 350, 550, 800, 1_100, 1_500]);
    expect(made[12]!.hitDice).toMatch(/^13d6/);
  });

  test.each([
    ['two-handed-sword', 0, 0],
    ['long-bow', 0, 0],
    ['sword-plus-1', 0, 0],
    ['shield', 1, 0],
    ['leather-armor', 1, 0],
    ['chain-mail', 1, 1],
  ])('holding a %s breaks %i rules of a monk’s, and %i of an assassin’s', (itemId, ...expected) => {
    expect([monk, assassin].map((make) => breaches(make({ equipment: [worn(itemId)] })))).toEqual(expected);
  });

  test.each([
    ['ring of invisibility', true, true],
    ['elven cloak', true, true],
    ['potion of healing', false, true],
    ['scroll of protection from undead', false, true],
    ['crystal ball', false, false],
    ['wand of paralyzation', false, false],
  ])('monk-magic-items: the %s serves a monk (%s) and an assassin (%s)', (item, ...allowed) => {
    ['MONK', 'ASSASSIN'].forEach((name, index) => {
      const input = { user: { class: name }, item };
      if (allowed[index]) expect(rolled(useMagicItem, input).events[0].kind).toBe('ITEM');
      else expect(refusal(useMagicItem, input).message).toMatch(/cannot use/);
    });
  });

  test('bm-follower-limit: a monk of level 6 and Charisma 10 has room for ten followers', () => {
    const party = (hired: number) => [
      monk({ level: 6 }),
      ...times(hired, (index) => hero({ key: `man-${index}`, retainer: { employer: 'hero', morale: 7 } })),
    ];
    expect(rolled(hireRetainer, { characters: party(9) }).retainer).toMatchObject({ level: 1 });
    expect(refusal(hireRetainer, { characters: party(10) }).message).toMatch(/10 followers/);
  });

  test.each([
    ['MONK', 4, /animals/],
    ['MONK', 8, /plants/],
    ['MONK', 6, /own order/],
    ['MONK', 6, /hirelings for one errand/],
    ['MONK', 7, /knows where to find/],
    ['MONK', 7, /first chance, as if under a geas/],
    ['ASSASSIN', 1, /only guild of a large city/],
    ['ASSASSIN', 1, /as many hirelings as its Charisma/],
    ['ASSASSIN', 1, /food or drink/],
    ['ASSASSIN', 14, /one guild and no more/],
    ['ASSASSIN', 14, /stronghold/],
  ])('%s: from level %i the sheet tells the referee of %p', (name, first, note) => {
    const tells = (level: number) =>
      sheet(hero({ class: name, level })).powers.some(({ description }) => note.test(description));
    expect([first > 1 && tells(first - 1), tells(first)]).toEqual([false, true]);
  });
});

describe('a monk in a fight', () => {
  const hale = (level: number) => ({ class: 'MONK', level, hitPoints: 50 });

  test('may use magic in the duel for a level', () => {
    const challenger = monk({ level: 7, xp: 100_000, provisional: true, equipment: [worn('sword-plus-1')] });
    const { rounds } = rolled(resolveDuel, { challenger }, { initiative: [6, 1], 'attack:hero': [20] });
    expect(told(rounds[0])).toMatch(/sword: 20\+1/);
  });

  test('does not stun with a weapon, and adds its bonus to an arrow', () => {
    const hit = (weapon: string, distance: number) =>
      rolled(resolveAttack, { attacker: hale(8), target: VICTIM, weapon, distance }, { attack: [20], damage: [1] });
    expect([hit('sword', 5), hit('long bow', 50)]).toMatchObject(
      times(2, () => ({ damage: 5, target: { conditions: [] } })),
    );
  });

  test.each(['BASIC', 'BX'])(
    'monk-esp: under %s, ESP gets through on 10 at level 6, and 1 less each level',
    (ruleset) => {
      const isShutOut = (level: number, script: Script) => {
        const input = { ruleset, spell: 'esp', caster: { class: 'MAGIC_USER', level: 3 }, targets: [hale(level)] };
        return told(rolled(castSpell, input, script)).includes('shuts ESP out');
      };
      expect([isShutOut(5, {}), isShutOut(16, {})]).toEqual([false, true]);
      expect([10, 11].map((face) => isShutOut(6, { chance: [face] }))).toEqual([false, true]);
      expect([8, 9].map((face) => isShutOut(8, { chance: [face] }))).toEqual([false, true]);
    },
  );

  test.each(['medallion of esp', 'potion of esp', 'helm of telepathy'])('monk-esp: shuts out the %s too', (item) => {
    const input = { user: { class: 'FIGHTER' }, item, targets: [hale(6)] };
    expect(told(rolled(useMagicItem, input, { chance: [11] }))).toMatch(/Monk shuts .* out/);
  });

  test('dodges a boulder as any other missile', () => {
    const input = { attacker: { monster: 'stone giant' }, attack: 'boulder', distance: 50, target: hale(5) };
    expect([9, 8].map((save) => rolled(resolveAttack, input, { attack: [20], save: [save] }).damage > 0)).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    [7, 20, 0],
    [7, 1, 40],
    [8, 1, 20],
  ])('at level %i, saving on %i, takes %i of 40 from a breath or any other hazard', (level, save, taken) => {
    const breath = { user: { monster: 'red dragon', hitPoints: 40 }, power: 'fire breath', targets: [hale(level)] };
    expect(rolled(usePower, breath, { save: [save] }).targets[0].damage).toBe(taken);
    const hazard = { combatant: hale(level), save: 'breath', damage: '40' };
    expect(rolled(rollSavingThrow, hazard, { save: [save] }).damage).toBe(taken);
  });
});

describe('the creatures', () => {
  const MARK = { armorClass: 9, hitPoints: 999 };

  test.each([
    ['merman-blackmoor', '1d8 1d4 1d4'],
    ['giant-toad-blackmoor', '1d10'],
    ['giant-frog', '1d10'],
    ['giant-leech-blackmoor', '2d6'],
    ['giant-beaver', '4d6 1d8 1d8'],
    ['giant-otter', '3d6 2d6 2d6'],
    ['giant-wasp', '1d8'],
    ['stag-beetle', '3d4 1d10 1d10'],
    ['rhinoceros-beetle', '4d4 2d8'],
    ['bombardier-beetle', '1d12'],
    ['fire-beetle-blackmoor', '3d8'],
    ['boring-beetle', '3d6'],
    ['fire-lizard', '4d4 1d8 1d8'],
    ['minotaur-lizard', '4d8 2d10 2d10'],
    ['mosasaurus', '6d8'],
    ['plesiosaurus', '8d10'],
    ['giant-shark', '6d4'],
    ['giant-eel', '4d4'],
    ['lamprey', '1d4'],
    ['sea-horse', '1d6'],
  ])('the %s strikes for %s', (monster, expected) => {
    const dice = supplied({ attack: [20, 20, 20] });
    const { rolls } = call(resolveAttack, { attacker: { monster }, target: MARK, dice });
    expect(rolls.filter(({ label }) => label === 'damage').map(({ notation }) => notation)).toEqual(
      expected.split(' '),
    );
  });

  test.each([
    ['giant-octopus-blackmoor', 1, 'bite'],
    ['giant-squid-blackmoor', 6, 'beak'],
  ])('attack-tentacles: the %s that rolls %i strikes with that many arms, and its %s', (monster, arms, last) => {
    const { attacks } = rolled(resolveAttack, { attacker: { monster }, target: MARK }, { number: [arms] });
    expect(attacks.map(({ name }) => name)).toEqual([...times(arms, () => 'tentacle'), last]);
  });

  const SPLITS = [
    ['giant-crocodile-blackmoor', 'tail', 30],
    ['elasmosaurus', 'butt', 20],
    ['whale-blackmoor', 'flukes', 45],
  ] as const;

  test.each(SPLITS)('attack-percent-split: in a battle the %s uses its %s on %i or less', (monster, name, percent) => {
    const battle = start([{ monster }], [post('mark', MARK)]);
    const used = (face: number) => told(round(battle, { chance: [face] })).match(/\((\w+): /g);
    expect([percent, percent + 1].map(used)).toEqual([[`(${name}: `], ['(bite: ']]);
  });

  test.each(SPLITS)(
    'a single attack by the %s tells the referee of its %s, %i times in 100',
    (monster, name, percent) => {
      const { notes } = rolled(resolveAttack, { attacker: { monster }, target: MARK });
      expect(notes).toEqual([expect.stringMatching(new RegExp(`${percent}.*${name}|${name}.*${percent}`))]);
    },
  );

  test('the toad’s bite kills on a failed save', () => {
    const input = { attacker: { monster: 'giant-toad-blackmoor' }, target: VICTIM };
    expect([9, 10].map((save) => rolled(resolveAttack, input, { attack: [20], save: [save] }).target.dead)).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['giant-octopus-blackmoor', 'tentacles'],
    ['giant-squid-blackmoor', 'tentacles'],
    ['giant-leech-blackmoor', 'drain'],
    ['giant-wasp', 'sting'],
    ['bombardier-beetle', 'blast'],
    ['fire-lizard', 'breath'],
    ['giant-shark', 'bite'],
    ['giant-eel', 'jolt'],
    ['lamprey', 'drain'],
  ])('attack-lost-notes: a fight with the %s leaves its %s to the referee', (monster, special) => {
    const note = [expect.stringContaining(`its ${special} as special`)];
    expect(rolled(resolveAttack, { attacker: { monster } }).notes).toEqual(note);
    expect(start([{ monster }], [post('mark')]).notes).toEqual(note);
  });

  test.each([
    ['giant-frog', 1],
    ['stag-beetle', 1],
    ['lamprey', 2],
  ])('a ring of animal control, aimed at two of the %s, takes %i', (monster, taken) => {
    const input = { user: { class: 'FIGHTER' }, item: 'ring of animal control', targets: [{ monster, count: 2 }] };
    const { targets } = call(useMagicItem, { ...input, dice: supplied({ number: [6] }) }).result;
    expect(targets.filter((each) => kinds(each).includes('CHARMED'))).toHaveLength(taken);
  });
});
