import * as all from '../../../src/operations/all';
import { sumBy } from '../../../src/core/math';
import type { Character } from '../../../src/operations/characters/character-shape';
import type { Operation } from '../../../src/operations/define';
import type { AnswerOf } from '../../../src/operations/define/signature';
import type { CharacterState } from '../../../src/rules/characters/state';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { useService } from '../../support/service';

const service = useService();

/** A seed whose orc lair is rich enough to bring levels. */
const SEED = 'low-ford';

type ResultOf<O extends Operation> = AnswerOf<O> extends { result: infer Result } ? Result : never;

async function act<O extends Operation>(operation: O, input: unknown): Promise<ResultOf<O>> {
  const { status, body } = await service.post(`${operation.route}?seed=${SEED}`, input as object);
  expect([operation.name, status, body.detail]).toEqual([operation.name, 200, undefined]);
  return body.result;
}

test.each(RULESET_IDS)('a whole evening under %s, on nothing but returned states', async (ruleset) => {
  const party = new Map<string, Character>();
  const update = (...characters: Character[]) => characters.forEach((each) => party.set(each.key, each));
  const living = () => [...party.values()].filter(({ hitPoints }) => hitPoints.current > 0);
  const states = (characters = [...party.values()]): CharacterState[] => characters.map(({ state }) => state);
  const most = (measure: (character: Character) => number) => living().sort((a, b) => measure(b) - measure(a))[0]!;
  const wealth = () => sumBy([...party.values()], (each) => each.wealth);
  const torches = () =>
    sumBy(
      [...party.values()].flatMap(({ equipment }) => equipment),
      (item) => (item.itemId === 'torch' ? item.quantity : 0),
    );

  update(...(await act(all.rollParty, { ruleset, count: 4, options: { fullHitPointsAtLevel1: true } })).characters);

  const [goldBefore, torchesBefore] = [wealth(), torches()];
  update(
    (await act(all.buyEquipment, { character: most(({ gold }) => gold).state, items: [{ item: 'torches' }] }))
      .character,
  );
  expect([wealth(), torches()]).toEqual([goldBefore - 1, torchesBefore + 6]);

  update((await act(all.hireRetainer, { characters: states(), class: 'FIGHTER', modifier: 6 })).retainer!);
  const [goldAtDusk, torchesAtDusk] = [wealth(), torches()];

  const wanderingMonsters = [{ monster: 'orc', number: '2' }];
  const trip = await act(all.startExpedition, { characters: states(), wanderingMonsters });
  const { encounter } = await act(all.advanceTurn, { expedition: trip.state, turns: 48 });
  expect(encounter!.monsters).toMatchObject([{ monsterId: 'orc', count: 2 }]);

  const battle = await act(all.resolveBattle, encounter!.battleInput);
  update(...battle.characters);
  expect(battle).toMatchObject({ outcome: 'VICTORY', winner: 0 });
  expect(torches()).toBeLessThan(torchesAtDusk);

  const lair = await act(all.generateHoard, { ruleset, monster: 'orc', lair: true });
  const bearer = most(({ hitPoints }) => hitPoints.current);
  const haul = await act(all.takeLoot, { character: bearer.state, hoard: lair.state, keepMovement: 30 });
  expect(haul.character.movement).toBeGreaterThanOrEqual(30);
  expect(haul.moved.totalValue + haul.hoard.totalValue).toBeCloseTo(lair.totalValue);

  const { coins, gems, jewelry, items } = haul.moved.state;
  const table = await act(all.dropLoot, {
    character: haul.character.state,
    coins,
    valuables: [...gems, ...jewelry.map((pieces) => ({ ...pieces, kind: 'JEWELRY' }))],
    items: items.map(({ key, quantity }) => ({ item: key, quantity })),
  });
  update(table.character);
  expect(table.character.state).toEqual(bearer.state);
  const division = await act(all.divideTreasure, {
    characters: states(living()),
    hoard: table.hoard.state,
    dealItems: true,
  });
  update(...division.characters);
  expect(wealth() + division.remainder.totalValue).toBeCloseTo(goldAtDusk + haul.moved.totalValue);

  const award = await act(all.awardExperience, {
    characters: states(),
    defeated: battle.defeated.map(({ state }) => ({ group: state })),
    personal: division.shares.map(({ key, value }) => ({ key, treasureValue: value })),
  });
  update(...award.characters);
  expect(award.monsterXp).toBe(battle.sides[0]!.xp);
  expect(living().filter(({ level }) => level === 2).length).toBeGreaterThanOrEqual(2);

  update(...(await act(all.restCharacters, { characters: states(), untilHealed: true })).characters);
  for (const { state, hitPoints } of living()) {
    expect(hitPoints.current).toBe(hitPoints.max);
    const { body } = await service.post(all.characterSheet.route, { character: state });
    expect([state.ruleset, body.violations]).toEqual([ruleset, []]);
  }
});
