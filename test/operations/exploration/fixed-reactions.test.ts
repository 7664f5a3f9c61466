import { advanceTurn, rollEncounter, rollReaction, startExpedition } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { hero } from '../../support/characters';
import { supplied } from '../../support/dice';

const BEST = supplied({ reaction: [6, 6] });
const ATTACKS = { outcome: 'ATTACKS', settled: true, fixed: true, totals: [] };

describe.each(['BASIC', 'BX'] as const)('fixed-reactions under %s', (ruleset) => {
  const [human, dwarf] = [hero({ ruleset }), hero({ ruleset, key: 'dwarf', class: 'DWARF' })];
  const react = (input: object) => call(rollReaction, { ruleset, dice: BEST, ...input }).result;
  const meet = (monster: string, characters: object[]) =>
    call(rollEncounter, { ruleset, wanderingMonsters: [{ monster }], characters, dice: BEST }).result.reaction;

  test.each(['skeleton', 'zombie', 'troglodyte', 'minotaur', 'giant scorpion'])(
    'a %s attacks with no roll',
    (monster) => {
      expect(call(rollReaction, { ruleset, monster, charisma: 18, modifier: 12 })).toMatchObject({
        result: ATTACKS,
        rolls: [],
      });
      expect(meet(monster, [human])).toMatchObject(ATTACKS);
    },
  );

  test('goblins attack a party with a living dwarf, and roll for any other', () => {
    expect(meet('goblin', [human, dwarf])).toMatchObject(ATTACKS);
    expect(react({ monster: 'goblin', character: human, characters: [dwarf] })).toMatchObject(ATTACKS);
    const rolled = { outcome: 'FRIENDLY', fixed: false, note: null };
    expect(meet('goblin', [human])).toMatchObject(rolled);
    expect(meet('goblin', [human, { ...dwarf, hitPoints: 0 }])).toMatchObject(rolled);
  });

  test('with no party known, the hatred is a note', () => {
    expect(react({ monster: 'goblin' })).toMatchObject({ outcome: 'FRIENDLY', note: expect.stringMatching(/dwar/) });
  });

  test('kobolds attack a party that has a gnome along', () => {
    expect(react({ monster: 'kobold', character: human, companions: ['gnome'] })).toMatchObject(ATTACKS);
    expect(react({ monster: 'kobold', character: human, companions: ['mule'] }).fixed).toBe(false);
  });

  test('wandering skeletons attack', () => {
    const setup = { ruleset, wanderingChance: 6, wanderingMonsters: [{ monster: 'skeleton' }] };
    const expedition = call(startExpedition, setup).result.state;
    expect(call(advanceTurn, { expedition, turns: 2, dice: BEST }).result.encounter?.reaction).toMatchObject(ATTACKS);
  });
});

test('of several habits, the first that fits holds', () => {
  const met = { ruleset: 'BX', monster: 'neanderthal', character: hero({ ruleset: 'BX', class: 'DWARF' }) };
  expect(call(rollReaction, met).result).toMatchObject({ outcome: 'FRIENDLY', fixed: true });
  expect(call(rollReaction, { ...met, companions: ['ogre'] }).result).toMatchObject(ATTACKS);
});

test('a monster is no party of NPCs', () => {
  expect(refusal(rollReaction, { npcParty: true, monster: 'orc' }).path).toBe('monster');
});
