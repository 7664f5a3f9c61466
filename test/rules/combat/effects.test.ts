import { sumBy } from '../../../src/core/math';
import { unloggedDice } from '../../../src/dice/roller';
import { attack } from '../../../src/rules/combat/attack';
import { addCondition } from '../../../src/rules/combat/conditions';
import { combatantOf } from '../../../src/rules/combat/creatures';
import { dealDamageAndReport, kill } from '../../../src/rules/combat/damage';
import { applyEffects } from '../../../src/rules/combat/effects/apply';
import { mostTargets, usePower, usesLeft } from '../../../src/rules/combat/effects/use';
import { armorClassOf, moraleOf, speedOf, strengthOf } from '../../../src/rules/combat/figures';
import { routineOdds } from '../../../src/rules/combat/odds';
import { mayAttack } from '../../../src/rules/combat/routines';
import { savingThrow } from '../../../src/rules/combat/save';
import { can, inFight } from '../../../src/rules/combat/status';
import { passTime } from '../../../src/rules/combat/time';
import { damage, referee, saveForHalf } from '../../../src/rules/model/effects/build';
import { CONDITIONS } from '../../../src/rules/model/effects/conditions';
import { rollRounds } from '../../../src/rules/model/effects/duration';
import { hitDiceOf, hitDiceRank, monsterLevel, parseHitDice } from '../../../src/rules/model/hit-dice';
import { combatantSchema } from '../../../src/rules/monsters/combatant';
import { monsterThac0, monsterXp, rollHitPoints } from '../../../src/rules/monsters/statistics';
import { RULESETS } from '../../../src/rulesets';
import { scripted, seeded } from '../../support/dice';
import { arena, HERO, kinds } from './arena';

const { BASIC, BX } = RULESETS;
const powerOf = (creature, word) => creature.profile.powers.find(({ name }) => name.toLowerCase().includes(word));

describe('Hit Dice', () => {
  test.each(['6+3*', '1/2', '1/2*', '1-1', '1 hp', '10**'])('%s prints as it was read', (text) => {
    const { count, modifier, specials } = parseHitDice(text);
    expect(hitDiceOf(count, modifier, specials).text).toBe(text);
  });

  test.each(['0', 'abc', '101', '2+', '-1'])('%s is refused', (text) => {
    expect(() => parseHitDice(text)).toThrow('is not Hit Dice');
  });

  test('they sort as 1 hp, 1/2, 1-1, 1, 1+1, 2, 10', () => {
    const sorted = ['10', '1+1', '1', '1/2', '2', '1 hp', '1-1']
      .map(parseHitDice)
      .sort((a, b) => hitDiceRank(a) - hitDiceRank(b));
    expect(sorted.map(({ text }) => text)).toEqual(['1 hp', '1/2', '1-1', '1', '1+1', '2', '10']);
  });

  test('ex-monster-level', () => {
    expect(['1', '2', '2*', '2+1', '1-1'].map((text) => monsterLevel(parseHitDice(text)))).toEqual([1, 2, 3, 2, 1]);
  });

  test('ex-monster-hp: 2+1 gives 3 to 17, and 1-1 at least 1', () => {
    const dice = scripted({ hitPoints: [1, 1, 8, 8, 1] });
    expect(['2+1', '2+1', '1-1'].map((text) => rollHitPoints(parseHitDice(text), dice))).toEqual([3, 17, 1]);
  });

  test('monster-hit-rows: a plus moves up a row, and the last row has no end', () => {
    const row = (ruleset) =>
      ['1-1', '1', '1+1', '4', '4+1', '9', '9+1', '22', '40'].map((text) => monsterThac0(ruleset, parseHitDice(text)));
    expect(row(BASIC)).toEqual([19, 19, 18, 16, 15, 11, 10, 4, 2]);
    expect(row(BX)).toEqual([19, 19, 18, 16, 15, 12, 11, 5, 5]);
  });

  test('XP follows each ruleset’s table, and goes on past its end', () => {
    const row = (ruleset) => ['1-1', '2*', '7+1', '10+1*', '23*'].map((text) => monsterXp(ruleset, parseHitDice(text)));
    expect(row(BASIC)).toEqual([5, 25, 550, 1_600, 5_500]);
    expect(row(BX)).toEqual([5, 25, 450, 1_600, 5_500]);
  });
});

describe('what a hit does', () => {
  test('poison kills on a failed save, and not on one that is made', () => {
    const { other, strike } = arena([{ monster: 'pit viper' }, HERO]);
    strike({ attack: [15], damage: [2], save: [10] });
    expect(other.hitPoints).toBe(38);
    strike({ attack: [15], damage: [2], save: [9] });
    expect(other.hitPoints).toBe(0);
  });

  test('under the optional rule it does 1d6 a Hit Die instead', () => {
    const { other, strike } = arena([{ monster: 'pit viper' }, HERO], { options: { poisonDamage: true } });
    strike({ attack: [15], damage: [2, 6, 5], save: [9] });
    expect(other.hitPoints).toBe(27);
  });

  test('slow poison kills when its time is up, and not before', () => {
    const { other, strike, rolling } = arena([{ monster: 'crab spider' }, HERO]);
    strike({ attack: [15], damage: [1], save: [7], duration: [2] });
    passTime(rolling(), 119);
    expect(other.hitPoints).toBe(39);
    passTime(rolling(), 1);
    expect(other.hitPoints).toBe(0);
  });

  test('routine-at-once: paralysis spares no roll this round, and every roll the next', () => {
    const { other, strike } = arena([{ monster: 'ghoul' }, HERO]);
    strike({ attack: [15, 1, 1], damage: [1], save: [11], duration: [1, 2] });
    expect(other.conditions).toMatchObject([{ kind: 'PARALYZED', rounds: 180 }]);
    strike({ damage: [1, 1, 1], save: [20, 20, 20] });
    expect(other.hitPoints).toBe(36);
  });

  test('an elf needs no save against a ghoul', () => {
    const { other, strike } = arena([{ monster: 'ghoul' }, { ...HERO, class: 'ELF' }]);
    strike({ attack: [15, 1, 1], damage: [1] });
    expect(kinds(other)).toEqual([]);
  });

  test('attacks left over when a foe drops go to the next', () => {
    const { fight, strike } = arena([{ monster: 'troll' }, { hitPoints: 1 }, HERO]);
    strike({ attack: [15, 15, 15], damage: [1, 2, 3] });
    expect(fight.creatures.slice(1).map((each) => each.hitPoints)).toEqual([0, 35]);
  });

  test('petrification takes the victim out of the fight', () => {
    const { other, strike } = arena([{ monster: 'cockatrice' }, HERO]);
    strike({ attack: [15], damage: [1], save: [11] });
    expect([kinds(other), inFight(other)]).toEqual([['PETRIFIED'], false]);
  });

  test('a monster drained of a Hit Die loses its share of hit points and a hit row', () => {
    const { other, strike } = arena([{ monster: 'wight' }, { monster: 'ogre', hitPoints: 20 }]);
    strike({ attack: [20] });
    expect([other.profile.hitDice.text, other.hitPoints, other.profile.thac0]).toEqual(['3+1', 15, 16]);
  });

  test('Strength is drained a point a hit, comes back in 8 turns, and at 0 is fatal', () => {
    const { other, strike, rolling } = arena([{ monster: 'shadow' }, { ...HERO, abilities: { strength: 3 } }]);
    const hit = () => strike({ attack: [15], damage: [1] });
    hit();
    hit();
    expect(strengthOf(other)).toBe(1);
    passTime(rolling(), 480);
    expect(strengthOf(other)).toBe(3);
    [1, 2, 3].forEach(hit);
    expect(other.hitPoints).toBe(0);
  });

  test('a rat’s disease takes a chance, a save and another chance', () => {
    const { other, strike } = arena([{ monster: 'giant rat' }, HERO]);
    strike({ attack: [15], damage: [1], chance: [6] });
    strike({ attack: [15], damage: [1], chance: [5, 26], save: [2] });
    expect(other.conditions).toMatchObject([{ kind: 'BEDRIDDEN', rounds: 30 * 8_640 }]);
  });

  test.each([
    ['FIGHTER', 'LYCANTHROPY'],
    ['DWARF', 'DISEASED'],
  ])('a %s who loses more than half to a werewolf gets %s', (name, kind) => {
    const { other, strike } = arena([{ monster: 'werewolf' }, { ...HERO, class: name, hitPoints: 16 }]);
    strike({ attack: [15], damage: [4, 4] });
    expect(kinds(other)).not.toContain(kind);
    strike({ attack: [15], damage: [1, 1], duration: [3, 4] });
    expect(other.conditions).toContainEqual(expect.objectContaining({ kind, rounds: 7 * 8_640 }));
  });

  test('a hug needs both claws', () => {
    const { other, strike } = arena([{ monster: 'owl bear' }, HERO]);
    strike({ attack: [15, 1, 1], damage: [1] });
    strike({ attack: [15, 15, 1], damage: [1, 1, 5, 6] });
    expect(other.hitPoints).toBe(26);
  });

  test('a scorpion’s sting has +2 once a claw has hit', () => {
    const { strike } = arena([{ monster: 'giant scorpion' }, HERO]);
    expect(strike({ attack: [1, 1, 1] })[2].figures.hit.total).toBe(0);
    expect(strike({ attack: [15, 1, 1], damage: [1] })[2].figures.hit.total).toBe(2);
  });

  test('a stirge dives at +2, then drinks without a roll until it dies', () => {
    const { fight, one, other, strike } = arena([{ monster: 'stirge' }, HERO]);
    expect(strike({ attack: [8], damage: [1] })[0].hit).toBe(true);
    strike({ damage: [3] });
    expect([other.hitPoints, kinds(other), speedOf(other)]).toEqual([36, ['GRABBED'], 0]);
    kill(fight, one);
    expect(kinds(other)).toEqual([]);
  });

  test('a stirge that is put to sleep lets go', () => {
    const { fight, one, other, strike } = arena([{ monster: 'stirge' }, HERO]);
    strike({ attack: [20], damage: [1] });
    addCondition(fight, one, { kind: 'ASLEEP' });
    expect(kinds(other)).toEqual([]);
  });

  test('what a rhagodessa’s leg has caught is bitten without a roll', () => {
    const { other, strike } = arena([{ monster: 'rhagodessa' }, HERO]);
    strike({ attack: [15, 1] });
    strike({ damage: [4, 4] });
    expect(other.hitPoints).toBe(32);
  });

  test('a worm swallows on a margin of 4, and digests each round', () => {
    const { fight, one, other, strike, nextRound } = arena([{ monster: 'purple worm' }, HERO], { ruleset: 'BX' });
    strike({ attack: [5, 1], damage: [1, 1] });
    expect(kinds(other)).toEqual([]);
    strike({ attack: [6, 1], damage: [1, 1] });
    nextRound({ damage: [2, 2, 2] });
    expect([other.hitPoints, kinds(other), mayAttack(fight, other, one, other.profile.routines[0])]).toEqual([
      30,
      ['SWALLOWED'],
      true,
    ]);
  });

  test('a charge doubles the dice', () => {
    const { other, strike } = arena([{ monster: 'gorgon' }, HERO]);
    strike({ attack: [15], damage: [3, 4] }, { charging: true });
    expect(other.hitPoints).toBe(26);
  });

  test('a killer bee dies of its own sting', () => {
    const { one, strike } = arena([{ monster: 'killer bee' }, HERO], { ruleset: 'BX' });
    strike({ attack: [15], damage: [1], save: [20] });
    expect(one.hitPoints).toBe(0);
  });

  test('a bronze golem’s blood burns whoever wounds it', () => {
    const { other, strikeBack } = arena([{ monster: 'bronze golem' }, { ...HERO, weapon: 'sword +1' }]);
    strikeBack({ attack: [20], damage: [1, 3, 4], save: [2] });
    expect(other.hitPoints).toBe(33);
  });

  test('ex-hydra: seven heads less 18 damage make five attacks', () => {
    const { fight, one, strike } = arena([{ monster: 'hydra-7-heads' }, HERO]);
    dealDamageAndReport(fight, one, 18);
    expect([one.maxHitPoints, strike({ attack: [1, 1, 1, 1, 1] }).length]).toEqual([56, 5]);
  });

  test('a manticore has 24 spikes', () => {
    const { strike } = arena([{ monster: 'manticore' }, HERO]);
    for (let volley = 0; volley < 4; volley++) strike({ attack: [1, 1, 1, 1, 1, 1] }, {}, 'spike');
    expect(strike({}, {}, 'spike')).toEqual([]);
  });

  test('twelve rats make two attacks between them', () => {
    const { fight, one, rolling } = arena([HERO, { monster: 'rat', count: 12 }]);
    rolling({ attack: [1, 1] });
    const swings = fight.creatures.slice(1).flatMap((rat) => attack(fight, rat, [one], rat.profile.routines[0]));
    expect(swings).toHaveLength(2);
  });
});

describe('defenses', () => {
  test.each([
    ['wight', 'sword', 0],
    ['wight', 'silver dagger', 4],
    ['wraith', 'silver dagger', 2],
    ['wraith', 'dagger +1', 5],
    ['specter', 'silver dagger', 0],
    ['mummy', 'dagger +1', 2],
    ['mummy', 'torch', 2],
  ])('a %s hit by a %s for a 4 takes %d', (monster, weapon, taken) => {
    const { other, strike } = arena([
      { ...HERO, weapon },
      { monster, hitPoints: 20 },
    ]);
    strike({ attack: [20], damage: [4] });
    expect(other.hitPoints).toBe(20 - taken);
  });

  test('displacement is -2 to be hit and +2 on saves', () => {
    const { other, strike, rolling } = arena([HERO, { monster: 'displacer beast' }]);
    expect(strike({ attack: [14] })[0]).toMatchObject({ hit: false, figures: { needed: 13, hit: { total: -2 } } });
    expect(savingThrow(rolling({ save: [12] }), other, 'spells').success).toBe(true);
  });

  test('pudding-split: a blow sheds a pudding of 2 Hit Dice, and fire does not', () => {
    const { fight, other, strike, rolling } = arena([HERO, { monster: 'black pudding', hitPoints: 50 }]);
    strike({ attack: [20], damage: [8] });
    expect([other.profile.level, other.hitPoints]).toEqual([8, 40]);
    expect(fight.arrivals).toMatchObject([
      { side: 1, member: { hitDice: '2', hitPoints: 10, attacks: [{ damage: '1d8' }] } },
    ]);
    applyEffects(rolling(), other, [damage('5', 'FIRE')], { name: 'fire' });
    expect([other.hitPoints, fight.arrivals.length]).toEqual([35, 1]);
  });

  test('a jelly falls into 1d4+1 pieces, which split no further', () => {
    const { fight, other, strike } = arena([HERO, { monster: 'ochre jelly', hitPoints: 20 }]);
    strike({ attack: [20], damage: [8], number: [3] });
    strike({ attack: [20], damage: [8] });
    expect([other.hitPoints, ...fight.arrivals.map(({ member }) => member.hitPoints)]).toEqual([5, 5, 5, 5]);
  });

  test('a troll regenerates from the third round after a wound, but not what fire did', () => {
    const { fight, one, nextRound } = arena([{ monster: 'troll', hitPoints: 30 }, HERO]);
    dealDamageAndReport(fight, one, 5);
    dealDamageAndReport(fight, one, 4, ['FIRE']);
    const course = [1, 2, 3, 4, 5].map(() => (nextRound(), one.hitPoints));
    expect(course).toEqual([21, 21, 24, 26, 26]);
    expect(moraleOf(fight, one)).toBe(8);
  });

  test('a felled troll rises again, unless it is burned', () => {
    const { one, other, rolling } = arena([{ monster: 'troll', hitPoints: 30, count: 2 }]);
    dealDamageAndReport(rolling({ duration: [1, 2] }), one, 30);
    dealDamageAndReport(rolling(), other, 30, ['FIRE']);
    passTime(rolling(), 3);
    expect([one.hitPoints, other.hitPoints]).toEqual([3, 0]);
  });

  test('a vampire at 0 hit points gets away', () => {
    const { fight, one } = arena([{ monster: 'vampire-7-hd' }]);
    dealDamageAndReport(fight, one, 100);
    expect([one.hitPoints, inFight(one)]).toEqual([1, false]);
  });

  test('subduing blows leave a dragon’s hit points, and so its breath, whole', () => {
    const { other, strike } = arena([HERO, { monster: 'white dragon', hitPoints: 12 }]);
    strike({ attack: [20], damage: [8] }, { subduing: true });
    expect(can(other, 'ACT')).toBe(true);
    strike({ attack: [20], damage: [4] }, { subduing: true });
    expect([other.hitPoints, kinds(other)]).toEqual([12, ['BATTERED', 'SUBDUED']]);
  });

  test('resistances-do-not-stack: each die of fire is 1 less, and at least 1', () => {
    const { one, rolling } = arena([{ ...HERO, conditions: [{ kind: 'RESISTS_FIRE' }, { kind: 'RESISTS_FIRE' }] }]);
    applyEffects(rolling({ damage: [1, 4, 6] }), one, [damage('3d6', 'FIRE', 'MAGIC')], { name: 'blast' });
    applyEffects(rolling(), one, [damage('3d6', 'FIRE')], { name: 'bonfire' });
    expect(one.hitPoints).toBe(31);
  });

  test('minimum-damage: half of 1 is 1', () => {
    const { one, rolling } = arena([HERO]);
    applyEffects(rolling({ save: [20] }), one, [saveForHalf('breath', damage('1'))], { name: 'spark' });
    expect(one.hitPoints).toBe(39);
  });

  test('a ward bars an enchanted creature until its owner strikes one', () => {
    const { fight, one, other, strike } = arena([
      { ...HERO, conditions: [{ kind: 'ENCHANTED_BARRED' }] },
      { monster: 'gargoyle' },
    ]);
    expect(mayAttack(fight, other, one, other.profile.routines[0])).toBe(false);
    strike({ attack: [1] });
    expect(mayAttack(fight, other, one, other.profile.routines[0])).toBe(true);
  });

  test.each([
    ['BASIC', 1],
    ['BX', 0],
  ])('under %s, a hit and a miss leave %d of two mirror images', (ruleset, left) => {
    const { other, strike } = arena([{}, { ...HERO, conditions: [{ kind: 'MIRROR_IMAGES', amount: 2 }] }], { ruleset });
    strike({ attack: [20] });
    strike({ attack: [1] });
    expect([other.hitPoints, other.conditions[0]?.amount ?? 0]).toEqual([40, left]);
  });

  test('shield-spell-ac: the better Armor Class stands', () => {
    const { one, other } = arena([9, 3].map((armorClass) => ({ armorClass, conditions: [{ kind: 'SHIELDED' }] })));
    expect([one, other].flatMap((each) => [armorClassOf(each, ['MELEE']), armorClassOf(each, ['MISSILE'])])).toEqual([
      4, 2, 3, 2,
    ]);
  });

  test('the invisible are hit at -4 until they attack', () => {
    const { strike, strikeBack } = arena([HERO, { conditions: [{ kind: 'INVISIBLE' }] }]);
    expect(strike({ attack: [1] })[0].figures.hit.total).toBe(-4);
    strikeBack({ attack: [1] });
    expect(strike({ attack: [1] })[0].figures.hit.total).toBe(0);
  });
});

describe('auras and powers', () => {
  test('a gaze calls for a save each round, unless the foe looks away', () => {
    const { fight, other, strike, strikeBack, nextRound } = arena([{ monster: 'basilisk' }, HERO]);
    nextRound({ save: [12] });
    nextRound({}, 30);
    addCondition(fight, other, { kind: 'AVERTING_EYES' });
    nextRound();
    expect([strike({ attack: [1] })[0].figures.hit.total, strikeBack({ attack: [1] })[0].figures.hit.total]).toEqual([
      2, -4,
    ]);
  });

  test('a mirror can turn a basilisk to stone', () => {
    const { one, nextRound } = arena([{ monster: 'basilisk' }, { ...HERO, conditions: [{ kind: 'USING_MIRROR' }] }]);
    nextRound({ chance: [2] });
    nextRound({ chance: [1], save: [3] });
    expect(kinds(one)).toEqual(['PETRIFIED']);
  });

  test('a stench is faced once, from the whole band', () => {
    const { nextRound, strike } = arena([HERO, { monster: 'troglodyte', count: 3 }]);
    nextRound({ save: [9] });
    nextRound();
    expect(strike({ attack: [1] })[0].figures.hit.parts).toEqual([{ source: 'nauseated', value: -2 }]);
  });

  test('a charm stops spells and blows against the charmer, and dies with it', () => {
    const { fight, one, other, nextRound } = arena([{ monster: 'harpy' }, HERO]);
    nextRound({ save: [13] });
    expect([can(other, 'CAST'), mayAttack(fight, other, one, other.profile.routines[0])]).toEqual([false, false]);
    kill(fight, one);
    expect(can(other, 'CAST')).toBe(true);
  });

  test('a dragon breathes for its present hit points, three times a day', () => {
    const { fight, one, other, strike } = arena([{ monster: 'red dragon', hitPoints: 11, maxHitPoints: 45 }, HERO]);
    for (const face of [12, 13, 13]) strike({ save: [face] }, {}, 'fire breath');
    expect([other.hitPoints, usesLeft(one, powerOf(one, 'breath'))]).toEqual([19, 0]);
    passTime(fight, 8_640);
    expect(usesLeft(one, powerOf(one, 'breath'))).toBe(3);
  });

  test('ex-resist-cold, breath-dice: +2 on the save, and 1 less for each Hit Die', () => {
    const { other, strike } = arena([
      { monster: 'white dragon', hitPoints: 30 },
      { ...HERO, conditions: [{ kind: 'RESISTS_COLD' }] },
    ]);
    strike({ save: [11] }, {}, 'breath');
    expect(other.hitPoints).toBe(28);
  });

  test('summoned-creatures: wolves come after a delay, and a summoned treant summons none', () => {
    const { fight, one, rolling } = arena([{ monster: 'werewolf' }]);
    const call = one.profile.powers.find(({ use }) => use?.effects[0].kind === 'summon');
    usePower(rolling({ number: [1], duration: [3], hitPoints: [4, 4] }), one, call, []);
    expect(fight.arrivals).toMatchObject([
      { rounds: 3, member: { monsterId: 'wolf', hitPoints: 10, role: 'SUMMONED' } },
    ]);
    const { one: treant } = arena([{ monster: 'treant' }], { ruleset: 'BX' });
    const animate = treant.profile.powers.find(({ use }) => use);
    expect([usesLeft(treant, animate), usesLeft({ ...treant, origin: { role: 'SUMMONED' } }, animate)]).toEqual([1, 0]);
  });

  test('a note for the referee carries its rolled figures, in secret', () => {
    const { fight, one, rolling } = arena([HERO]);
    applyEffects(rolling({ figure: [3] }), one, [referee('It rises.', { days: '1d4' })], { name: 'curse' });
    expect(fight.events).toMatchObject([
      { text: 'It rises. (days: 3)', figures: [{ name: 'days', value: 3 }], secret: true },
    ]);
  });

  test('haste doubles attacks, and slow undoes it', () => {
    const { fight, one, strike } = arena([{ ...HERO, conditions: [{ kind: 'HASTED' }] }, {}]);
    expect(strike({ attack: [1, 1] })).toHaveLength(2);
    addCondition(fight, one, { kind: 'SLOWED' });
    expect(kinds(one)).toEqual([]);
  });

  test('goblins are at -1 in daylight', () => {
    const { strike } = arena([{ monster: 'goblin' }, HERO], { surroundings: ['DAYLIGHT'] });
    expect(strike({ attack: [10] })[0].hit).toBe(false);
  });

  test('wolves lose heart once the pack is under half', () => {
    const { fight, other } = arena([HERO, { monster: 'wolf', count: 4 }]);
    const morale = fight.creatures.slice(2).map((wolf) => (kill(fight, wolf), moraleOf(fight, other)));
    expect(morale).toEqual([8, 8, 6]);
  });

  test('areas-without-a-grid: a fire ball catches 8, and a lightning bolt 4', () => {
    expect(['fire-ball', 'lightning-bolt'].map((id) => mostTargets(BASIC.spells.get(id).use))).toEqual([8, 4]);
  });
});

describe('a monk', () => {
  const monk = (level, more = {}) => ({ class: 'MONK', level, hitPoints: 40, abilities: { strength: 12 }, ...more });

  test('monk-stun-kill: an open hand that hits by 5 stuns on 75 and kills on 76', () => {
    const { other, strike } = arena([monk(1), HERO]);
    strike({ attack: [14], damage: [1] }, {}, 'open hand');
    strike({ attack: [15], damage: [1], chance: [75], duration: [1, 2, 3] }, {}, 'open hand');
    expect(other.conditions).toMatchObject([{ kind: 'STUNNED', rounds: 6 }]);
    strike({ attack: [15], damage: [1], chance: [76] }, {}, 'open hand');
    expect(other.hitPoints).toBe(0);
  });

  test('monk-attack-rate: the extra attack of 3/2 falls in even rounds', () => {
    const { strike, nextRound } = arena([monk(4), HERO]);
    expect(strike({ attack: [1] }, {}, 'open hand')).toHaveLength(1);
    nextRound();
    expect(strike({ attack: [1, 1] }, {}, 'open hand')).toHaveLength(2);
  });

  test('monk-saves: dodges an arrow, takes nothing on a save, and from level 8 half without one', () => {
    const { other, strike, rolling } = arena([{ weapon: 'long bow' }, monk(8)]);
    expect(strike({ attack: [20], save: [9] })[0].hit).toBe(false);
    for (const face of [14, 13])
      applyEffects(rolling({ save: [face] }), other, [saveForHalf('breath', damage('10'))], { name: 'breath' });
    expect(other.hitPoints).toBe(35);
  });

  test('monk-quivering-palm: kills one of no more Hit Dice, where any plus is more', () => {
    const { fight, one, rolling } = arena([monk(13), { hitDice: '13+1' }, { hitDice: 13 }]);
    const [, tough, equal] = fight.creatures;
    usePower(rolling(), one, powerOf(one, 'palm'), [tough]);
    usePower(rolling({ attack: [15] }), one, powerOf(one, 'palm'), [equal]);
    expect([inFight(tough), inFight(equal)]).toEqual([true, false]);
  });
});

describe.each([BASIC, BX])('the data of $id', (ruleset) => {
  const works = ({ traits = [], use, casts }) => traits.length > 0 || casts !== undefined || use?.effects.length > 0;
  const isEffect = (power) => works(power) && !power.use?.effects.every(({ kind }) => kind === 'referee');
  const abilities = ruleset.monsters.all.flatMap(({ id, supplement, powers = [] }) =>
    powers.map((power) => ({ ...power, id, supplement })),
  );

  test('every ability, spell and item has an effect or is marked for the referee', () => {
    const spells = ruleset.spells.all.flatMap((spell) => [spell, ...(spell.reversed ? [spell.reversed] : [])]);
    const itemPowers = ruleset.magicItems.all.flatMap(({ powers = [] }) => powers);
    const bare = ruleset.magicItems.all.filter((item) => !item.powers?.length && !item.plus && !item.contents);
    const idle = [...abilities, ...spells, ...itemPowers].filter((each) => !works(each) && each.referee === undefined);
    expect([...idle, ...bare].map(({ name }) => name)).toEqual([]);
  });

  test('at least 90% of the monster abilities that bear on a fight are effects', () => {
    const bearing = abilities.filter((each) => each.referee !== 'OTHER' && each.supplement === undefined);
    expect(bearing.filter(isEffect).length / bearing.length).toBeGreaterThanOrEqual(0.9);
  });

  test('every routine of every monster can be rolled, has odds that add up, and leaves valid states', () => {
    const dice = unloggedDice('routines');
    for (const { id } of ruleset.monsters.all) {
      const { fight, one, other } = arena([{ monster: id }, { ...HERO, level: 1 }], { ruleset: ruleset.id });
      for (const routine of one.profile.routines) {
        const odds = routineOdds({ fight, attacker: one, situation: {} }, other, routine);
        expect(sumBy(odds.damage, ({ chance }) => chance)).toBeCloseTo(1, 9);
        attack({ ...fight, dice }, one, [other], routine, { toTheEnd: true });
      }
      for (const each of [one, other]) expect(combatantSchema.safeParse(combatantOf(each)).error).toBeUndefined();
    }
  });

  test('every duration can be rolled', () => {
    const json = JSON.stringify([
      ruleset.monsters.all,
      ruleset.spells.all,
      ruleset.magicItems.all,
      ruleset.classes.all,
      CONDITIONS,
    ]);
    const durations = [...json.matchAll(/"(?:lasts|onset|per|oncePerTarget)":"([^"]+)"/g)].map((match) => match[1]);
    const dice = seeded('durations');
    expect(durations.length).toBeGreaterThan(100);
    expect(durations.filter((duration) => !(rollRounds(duration, 1, dice) > 0))).toEqual([]);
  });
});
