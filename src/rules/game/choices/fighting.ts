import { required } from '../../../core/errors';
import { orderChoices } from '../../battle/choices';
import { printGold } from '../../treasure/coins';
import { dwellerCount } from '../dwellers';
import { bandOf, encounterOf } from '../encounter';
import type { Game } from '../game';
import { awaitingOrders } from '../orders';
import { areWitless } from '../parley';
import { choice, when, type Choice } from './choice';
import { unloadChoices } from './gear';

const GOLD_A_HEAD = [10, 50];

export function encounterChoices(game: Game): readonly Choice[] {
  const { outcome, unaware = false } = encounterOf(game);
  const band = bandOf(game);
  const witless = areWitless(game, band);
  const isAttacked = !unaware && outcome === 'ATTACKS';
  const isHunted = isAttacked || (!unaware && outcome === 'HOSTILE');
  const sums = GOLD_A_HEAD.map((gold) => gold * dwellerCount(band));
  return [
    choice(witless ? (unaware ? 'Show yourselves' : 'Keep still, and wait') : unaware ? 'Hail them' : 'Talk', {
      kind: 'TALK',
    }),
    choice('Leave them be, and go on', { kind: 'PASS' }),
    choice(isAttacked ? 'Stand and fight' : unaware ? 'Attack by surprise' : 'Attack', { kind: 'ATTACK' }),
    ...when(!unaware && !witless, ...sums.map((gold) => choice(`Offer ${printGold(gold)}`, { kind: 'BRIBE', gold }))),
    ...when(!unaware && witless, choice('Offer food', { kind: 'BRIBE', food: true })),
    choice(isHunted ? 'Run' : unaware ? 'Slip away' : 'Back away', { kind: 'FLEE' }),
    ...when(isHunted && witless, choice('Run, and drop food', { kind: 'FLEE', bait: 'FOOD' })),
    ...when(isHunted && !witless, choice('Run, and drop half of your coins', { kind: 'FLEE', bait: 'TREASURE' })),
    ...unloadChoices(game),
  ];
}

export function battleChoices(game: Game): readonly Choice[] {
  const battle = required(game.battle, 'battle');
  const orders = awaitingOrders(game).flatMap((member) =>
    orderChoices(battle, member).map(({ label, order }) =>
      choice(
        `${member.name}: ${label.charAt(0).toLowerCase()}${label.slice(1)}`,
        { kind: 'ORDER', combatant: member.key, order },
        member,
      ),
    ),
  );
  return [
    choice(`Fight round ${battle.round + 1}`, { kind: 'ROUND' }),
    choice('Fight to the end', { kind: 'FIGHT' }),
    choice('Run', { kind: 'FLEE' }),
    ...orders,
  ];
}
