import { aftermathOf } from '../../../src/rules/battle/aftermath';
import { startBattle } from '../../../src/rules/battle/deploy';
import { fightRound } from '../../../src/rules/battle/fight';
import { xpEarned } from '../../../src/rules/battle/outcome';
import { characterStateSchema } from '../../../src/rules/characters/state';
import { stockRoom } from '../../../src/rules/dungeon/room';
import { battleRequestOf, beginEncounter } from '../../../src/rules/exploration/encounter';
import { RULESETS } from '../../../src/rulesets';
import { hero } from '../../support/characters';
import { scripted, seeded } from '../../support/dice';

test('a stocked room leads to an encounter, a battle and its groups again, with no operation between', () => {
  const ruleset = RULESETS.BASIC;
  const under = (dice) => ({ ruleset, options: {}, dice });
  const fighter = characterStateSchema.parse(hero({ equipment: [{ key: 'sword', itemId: 'sword', equipped: true }] }));
  const party = { partyLevel: 1, partySize: 1, characters: [fighter] };

  const placed = { room: 1, monster: ruleset.monsters.get('goblin'), count: 2, lair: false };
  const room = stockRoom(under(seeded('room', { hitPoints: [3, 6] })), { ...party, dungeonLevel: 1 }, 1, placed);

  const meeting = scripted({ 'surprise:party': [6], 'surprise:monsters': [1], reaction: [1, 1] });
  const encounter = beginEncounter(under(meeting), room, party, { distance: '5' });
  expect(encounter).toMatchObject({ monstersSurprised: true, reaction: { outcome: 'ATTACKS' } });

  // The goblins have their hit points, and the encounter has settled distance and surprise, so nothing is rolled.
  const battle = startBattle(under(scripted()), battleRequestOf(encounter, [fighter]));
  const orders = new Map([['hero', { kind: 'ATTACK' as const, targets: ['goblin-1'] }]]);
  fightRound(battle, scripted({ attack: [19], damage: [2] }), orders);

  // A goblin has 1-1 Hit Dice, and is worth 5 XP.
  const { characters, monsters, defeated } = aftermathOf(battle);
  expect(defeated).toMatchObject([
    { monsterId: 'goblin', members: [{ key: 'goblin-1', hitPoints: 0, maxHitPoints: 2 }] },
  ]);
  expect(monsters).toMatchObject([{ monsterId: 'goblin', members: [{ key: 'goblin-2', hitPoints: 5 }] }]);
  expect(characters).toEqual([fighter]);
  expect(xpEarned(battle, 0)).toBe(5);
});
