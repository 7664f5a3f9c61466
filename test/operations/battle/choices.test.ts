import { unloggedDice } from '../../../src/dice/roller';
import { resolveRound, startBattle } from '../../../src/operations/battle';
import type { Ruleset } from '../../../src/rules/model/ruleset';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../support/fuzzing';
import {
  BX,
  carrying,
  item,
  mage,
  post,
  round,
  sides,
  soldier,
  start,
  told,
  versus,
  who,
  type Battle,
} from './support';

const ADA = { class: 'FIGHTER', key: 'ada', name: 'Ada' };
const SWORD = item('sword', { equipped: true });
const GOBLINS = { monster: 'goblin', count: 2 };

const everyone = (battle: Battle) => battle.sides.flatMap(({ combatants }) => combatants);
const labels = (battle: Battle, key: string) => who(battle, key).choices.map(({ label }) => label);

describe('choices', () => {
  test('hand to hand, a fighter may strike each foe, change weapons or get away', () => {
    const battle = start([carrying(ADA, [item('dagger'), item('short-bow'), item('arrow'), SWORD])], [GOBLINS]);
    expect(labels(battle, 'ada')).toEqual([
      'Attack Goblin 1 with the sword',
      'Attack Goblin 2 with the sword',
      'Attack Goblin 1 with the dagger',
      'Withdraw',
      'Retreat',
      'Wait',
    ]);
    expect(who(battle, 'ada').choices[1]!.order).toStrictEqual({
      combatant: 'ada',
      kind: 'ATTACK',
      target: 'goblin-2',
      weapon: 'sword',
    });
  });

  test('from afar there are shots, oil, a charge and a set spear', () => {
    const gear = [item('spear', { equipped: true }), item('short-bow'), item('arrow'), item('oil')];
    const battle = start([carrying(ADA, gear, BX)], [{ monster: 'ogre' }], { ...BX, distance: 60 });
    expect(labels(battle, 'ada')).toEqual([
      'Attack Ogre with the spear',
      'Charge Ogre with the spear',
      'Set the spear against a charge',
      'Throw the spear at Ogre',
      'Fire the short bow at Ogre',
      'Throw the flask of oil at Ogre',
      'Pour a pool of oil',
      'Close with Ogre',
      'Withdraw',
      'Retreat',
      'Wait',
    ]);
  });

  test('a cleric heals only the hurt, the worst off first, and turns each kind of undead', () => {
    const cleric = { class: 'CLERIC', level: 2, key: 'odo', spells: ['cure light wounds'] };
    const friend = (name: string, hitPoints: number) => ({ class: 'FIGHTER', name, hitPoints, maxHitPoints: 8 });
    const battle = start(
      [cleric, friend('Ada', 6), friend('Bren', 8), friend('Cole', 2)],
      [{ monster: 'skeleton', count: 3 }, { monster: 'zombie' }, { monster: 'orc' }],
    );
    expect(labels(battle, 'odo').filter((label) => /^(Turn|Cast Cure)/.test(label))).toEqual([
      'Turn the skeletons',
      'Turn Zombie',
      'Cast Cure Light Wounds on Cole',
      'Cast Cure Light Wounds on Ada',
    ]);
  });

  test('a blast that would catch a friend says so, and a spell that is spent is offered no more', () => {
    const battle = start([post('front'), mage(['fire ball', 'shield'], { feetBehind: 30 })], [post('foe')]);
    const spells = (now: Battle) => labels(now, 'mage').filter((label) => label.startsWith('Cast'));
    expect(spells(battle).sort()).toEqual(['Cast Fire Ball, with friends in the way', 'Cast Shield']);
    const { order } = who(battle, 'mage').choices.find(({ label }) => label === 'Cast Shield')!;
    expect(spells(round(battle, {}, [order]))).toEqual(['Cast Fire Ball, with friends in the way']);
  });

  test('a crowd of 500 gives a handful of targets, with one of each kind', () => {
    const battle = start([soldier('a', { count: 250 })], [{ monster: 'goblin', count: 249 }, { monster: 'ogre' }]);
    expect(labels(battle, 'a-1').filter((label) => label.startsWith('Attack'))).toEqual([
      'Attack Goblin 1',
      'Attack Ogre',
      'Attack Goblin 2',
      'Attack Goblin 3',
    ]);
    expect(Math.max(...everyone(battle).map(({ choices }) => choices.length))).toBeLessThan(12);
  });

  test('there are none for the surprised, the helpless, or anyone once it is over', () => {
    const [us, them] = sides([soldier('a')], [post('b'), post('c', { conditions: [{ kind: 'PARALYZED' }] })]);
    const ambush = call(startBattle, { sides: [{ ...us, surprised: true }, them], distance: 5 }).result;
    const offered = (battle: Battle) => everyone(battle).map(({ choices }) => choices.length > 0);
    expect(offered(ambush)).toEqual([false, true, false]);
    expect(offered(call(resolveRound, { battle: ambush.state }).result)).toEqual([true, true, false]);
    const won = round(start([soldier('a')], [post('b', { hitPoints: 1 })]), { attack: [20], damage: [1] });
    expect(offered(won)).toEqual([false, false]);
  });

  test('a long name is cut to fit a button', () => {
    const [label] = labels(start([soldier('a')], [post('b', { name: 'x'.repeat(80) })]), 'a');
    expect(label).toBe(`Attack ${'x'.repeat(72)}…`);
  });

  test('an identified item is offered by name', () => {
    const known = { identified: true };
    const gear = [
      item('wand-of-cold', { ...known, charges: 2 }),
      item('wand-of-fear', { ...known, charges: 0 }),
      item('potion-of-speed', known),
    ];
    const battle = start([carrying(mage([]), gear, BX)], [GOBLINS], { ...BX, distance: 30 });
    expect(labels(battle, 'mage').filter((label) => /^(Use|Drink)/.test(label))).toEqual([
      'Use the wand of cold',
      'Drink the potion of speed',
    ]);
  });

  test('they tell nothing of unidentified items, or of a monster’s hit points and immunities', () => {
    const offered = (gear: object[], foe: object) => {
      const elf = { class: 'ELF', level: 3, key: 'ada', spells: ['sleep', 'charm person'] };
      return who(start([carrying(elf, gear)], [{ key: 'it', name: 'It', ...foe }], { distance: 20 }), 'ada').choices;
    };
    const plain = offered([SWORD, item('potion-of-healing')], { monster: 'orc', hitPoints: 1 });
    const blade = item('sword', { key: 'sword-plus-2', plus: 2, equipped: true });
    expect(plain.map(({ label }) => label)).toContain('Cast Charm Person on It');
    expect(offered([blade, item('potion-of-poison')], { monster: 'wight', hitPoints: 20 })).toEqual(plain);
  });
});

test('two offers that clash do not undo the round: a wand is shut in by a friend’s scroll', () => {
  const reader = carrying(ADA, [item('scroll-of-protection-from-magic', { identified: true })], BX);
  const owner = carrying(mage([]), [item('wand-of-cold', { identified: true, charges: 2 })], BX);
  const battle = start([reader, owner], [post('b')], { ...BX, distance: 30 });
  const orders = ['ada', 'mage'].map((key) => who(battle, key).choices.find(({ order }) => order.item)!.order);
  const after = round(battle, {}, orders);
  expect(told(after)).toContain('is cut off from all spells');
  expect(after.characters[1]!.state.equipment).toMatchObject([{ charges: 2 }]);
});

const CLASSES = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'ELF', 'DWARF', 'HALFLING', 'MONK', 'ASSASSIN'];
const MOST_ROUNDS = 8;

/** Four characters with gear of every sort, against a few monsters. */
function randomBattle({ id: ruleset, magicItems, monsters, spells, equipment }: Ruleset, seed: string): Battle {
  const dice = unloggedDice(seed);
  const any = <T>(list: readonly T[]): T => dice.pick('any', list);
  const options = any([{}, { deathAt: -10 }, { individualInitiative: true }]);
  const party = [0, 1, 2, 3].map((index) => {
    const combatant = { class: any(CLASSES), level: any([1, 3, ruleset === 'BX' ? 8 : 4]), key: `hero-${index}` };
    const { state } = start([combatant], [post('post')], { ruleset, options, seed }).characters[0]!;
    const magic = [0, 1, 2, 3, 4].map((place) => {
      const { id, category } = any(magicItems.all);
      const held = /spell/.test(id) && ['SCROLL', 'RING'].includes(category) && { spellIds: [any(spells.all).id] };
      return item(id, { key: `magic-${place}`, identified: any([true, true, false]), ...held });
    });
    const gear = ['oil', 'torch', 'holy-water', any(equipment.all).id].map((id, place) =>
      item(id, { key: `gear-${place}` }),
    );
    const overrides = { movement: any([120, 120, 0]) };
    return { character: { ...state, equipment: [...state.equipment, ...magic, ...gear] }, ...overrides };
  });
  const foes = [0, 1, 2].map(() => ({ monster: any(monsters.all).id, count: any([1, 2]) }));
  const opening = { distance: any([5, 20, 60, 200]), surroundings: any([[], [], ['OUTDOORS']]) };
  return call(startBattle, { ruleset, options, seed, sides: versus(party, foes), ...opening }).result;
}

describe.each(Object.values(RULESETS))('choices under $id', (rules) => {
  test(
    'clients that pick among them for everybody are never refused',
    () => {
      const kinds = new Set<string>();
      for (let run = 0; run < 2 * RUNS; run++) {
        const seed = `${SEED}-${run}`;
        const dice = unloggedDice(seed).stream('client');
        let battle = randomBattle(rules, seed);
        while (battle.outcome === 'ONGOING' && battle.round < MOST_ROUNDS) {
          const orders = everyone(battle).flatMap(({ choices }) => {
            // Or most would have left by the third round.
            const staying = choices.filter(({ order }) => order.kind !== 'RETREAT' || battle.round > 5);
            return staying.length === 0 ? [] : dice.pick('choice', staying).order;
          });
          for (const { kind } of orders) kinds.add(kind);
          battle = call(resolveRound, { battle: battle.state, orders, seed }).result;
        }
      }
      expect([...kinds]).toEqual(expect.arrayContaining(['ATTACK', 'FIRE', 'THROW', 'CAST', 'USE_ITEM', 'USE_POWER']));
    },
    FUZZ_TIMEOUT_MS,
  );
});
