import { sumBy } from '../../../src/core/math';
import { NO_DICE } from '../../../src/dice/roller';
import { attackOdds } from '../../../src/operations/combat';
import { attackRequest } from '../../../src/operations/combat/attack-input';
import { SentRoster } from '../../../src/operations/combat/sent-roster';
import { prepare } from '../../../src/operations/define/prepare';
import { makeAttack } from '../../../src/rules/combat/declare-attack';
import { openFight } from '../../../src/rules/combat/fight';
import { inFight, isDead, isHelpless } from '../../../src/rules/combat/status';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { hero, worn } from '../../support/characters';
import { everyRoll } from './every-roll';

const ALL = { deathAt: -2, criticalHits: 'DOUBLE_DAMAGE', splinterShields: true };
const TWO_BLOWS = { hitPoints: 5, thac0: 24, attacks: [{ count: 2, damage: '1d2+1' }] };

function bearer(hitPoints: number, plus?: number): object {
  return { character: hero({ hitPoints, equipment: [worn('shield', { plus })] }) };
}

test.each([
  ['a shield lost to the second blow or the first', { attacker: TWO_BLOWS, target: bearer(4), options: ALL }],
  [
    'a magic shield',
    { attacker: TWO_BLOWS, target: bearer(2, 1), options: { ...ALL, criticalHits: 'MAXIMUM_DAMAGE' } },
  ],
  ['a shield given up at once', { attacker: TWO_BLOWS, target: bearer(3), options: ALL, splinter: 'ALWAYS' }],
  ['poison behind a shield', { attacker: { monster: 'pit viper', hitPoints: 5 }, target: bearer(4), options: ALL }],
  [
    'paralysis, which is no death',
    {
      attacker: { monster: 'gelatinous cube', hitPoints: 5, thac0: 24, attacks: [{ name: 'touch', damage: '1d3' }] },
      target: bearer(3),
      options: ALL,
    },
  ],
  ['a backstab', { attacker: { class: 'THIEF' }, weapon: 'dagger', backstab: true, target: bearer(4), options: ALL }],
  ['a target that is dying', { attacker: TWO_BLOWS, target: bearer(0), options: { ...ALL, deathAt: -6 } }],
])('attackOdds equals every roll of the dice, for %s', (_, sent) => {
  const { input, options } = prepare(attackOdds, sent);
  const context = { ruleset: RULESETS.BASIC, options, dice: NO_DICE };
  const roster = new SentRoster(context);
  const pair = [roster.one(input.attacker, 'attacker', 0), roster.one(input.target!, 'target', 1)] as const;
  const request = attackRequest(roster.fight, pair[0], input);
  const ways = everyRoll((dice) => {
    const [attacker, target] = [{ ...pair[0] }, { ...pair[1] }];
    const fight = openFight({ ...context, dice }, [attacker, target]);
    makeAttack(fight, attacker, target, request);
    return { target, damage: sumBy(fight.events!, ({ kind, amount }) => (kind === 'DAMAGE' ? amount! : 0)) };
  });
  const chanceThat = (holds: (result: (typeof ways)[number]['result']) => boolean): unknown =>
    expect.closeTo(
      sumBy(ways, ({ chance, result }) => (holds(result) ? chance : 0)),
      9,
    );
  const totals = [...new Set(ways.map(({ result }) => result.damage))].sort((one, other) => one - other);
  expect(call(attackOdds, sent)).toMatchObject({
    dropChance: chanceThat(({ target }) => !inFight(target) || isHelpless(target)),
    deathChance: chanceThat(({ target }) => isDead(target)),
    damage: { outcomes: totals.map((total) => ({ total, chance: chanceThat(({ damage }) => damage === total) })) },
  });
});
