import { NO_DICE } from '../../../src/dice/roller';
import { orderFrom, orderInputOf } from '../../../src/operations/battle/orders';
import { battleFrom } from '../../../src/rules/battle/battle';
import { orderChoices } from '../../../src/rules/battle/choices';
import type { Order } from '../../../src/rules/battle/order';
import { RULESETS } from '../../../src/rulesets';
import { post, soldier, start } from './support';

describe.each(Object.values(RULESETS))('under $id, orderFrom undoes orderInputOf', (ruleset) => {
  const battleOf = (one: object[], distance = 5) => {
    const { state } = start(one, [post('b'), post('c')], { ruleset: ruleset.id, distance });
    return battleFrom({ ruleset, options: {}, dice: NO_DICE }, state);
  };

  test('for every spell, either way round, held beside one of the other list', () => {
    const battle = battleOf([soldier('a')]);
    const caster = battle.creatures[0]!;
    for (const { id: spellId, class: list, name, reversed: form } of ruleset.spells.all) {
      const other = ruleset.spells.all.find((each) => each.class !== list && each.name !== name)!;
      caster.spells = [{ spellId: other.id }, { spellId }];
      for (const more of form === undefined ? [{}] : [{}, { reversed: true }]) {
        const order: Order = { kind: 'CAST', spellId, targets: ['b', 'c'], eyes: 'AVERTED', ...more };
        expect(orderFrom(battle, caster, orderInputOf(battle, caster, order))).toEqual(order);
      }
    }
  });

  test.each([5, 30])('for every choice of every monster, at %i feet', (distance) => {
    const battle = battleOf(
      ruleset.monsters.all.map(({ id }) => ({ monster: id })),
      distance,
    );
    for (const actor of battle.creatures) {
      const orders = orderChoices(battle, actor).map(({ order }) => order);
      expect(orders.map((order) => orderFrom(battle, actor, orderInputOf(battle, actor, order)))).toEqual(orders);
    }
  });
});
