import type { Battle } from '../operations/battle/support';
import { useService } from '../support/service';

const service = useService();

const START = `mutation ($input: StartBattleInput!) {
  startBattle(input: $input) { result { state sides { combatants { choices { label order } } } } } }`;
const ROUND = 'mutation ($input: ResolveRoundInput!) { resolveRound(input: $input) { result { round } } }';

test('both transports offer the same choices, and take each back as it came', async () => {
  const elf = { class: 'ELF', level: 2, spells: ['magic missile', 'sleep'] };
  const sides = [elf, { monster: 'ogre' }].map((one) => ({ surprised: false, combatants: [one] }));
  const input = { seed: 'gate', distance: 20, sides };
  const choicesIn = (battle: Battle) => battle.sides[0]!.combatants[0]!.choices;
  const battle: Battle = (await service.graphql(START, { input })).body.data.startBattle.result;
  expect(choicesIn(battle)).toEqual(choicesIn((await service.post('/v1/battles/start', input)).body.result));
  expect(choicesIn(battle).map(({ label }) => label)).toContain('Cast Magic Missile on Ogre');
  for (const { order } of choicesIn(battle)) {
    const next = { battle: battle.state, orders: [order] };
    expect((await service.graphql(ROUND, { input: next })).body).toEqual({
      data: { resolveRound: { result: { round: 1 } } },
    });
    expect((await service.post('/v1/battles/resolve-round', next)).status).toBe(200);
  }
});
