import { required } from '../../../core/errors';
import { orderChoices } from '../../battle/choices';
import type { Creature } from '../../combat/creature';
import { printGold } from '../../treasure/coins';
import { dwellerCount } from '../dwellers';
import { bandOf, encounterOf } from '../encounter';
import type { Game } from '../game';
import { hasLight } from '../light';
import { agreeing } from '../moods';
import { awaitingOrders } from '../orders';
import { areWitless } from '../parley';
import { ableMembers } from '../party';
import { choice, when, type Choice } from './choice';
import { unloadChoices } from './gear';
import { aidChoices } from './magic';
import { oddsAgainst, shouldRun } from './prospects';

const GOLD_A_HEAD = [10, 50];
/** Against no more than these odds, magic is better kept. */
const EASY_ODDS = 1 / 2;

export function encounterChoices(game: Game): readonly Choice[] {
  const { outcome, unaware = false } = encounterOf(game);
  const band = bandOf(game);
  const them = agreeing(band, 'it', 'them');
  const witless = areWitless(game, band);
  const isAttacked = !unaware && outcome === 'ATTACKS';
  const isHunted = isAttacked || (!unaware && outcome === 'HOSTILE');
  const sums = GOLD_A_HEAD.map((gold) => gold * dwellerCount(band));
  const stand = [
    choice(witless ? (unaware ? 'Show yourselves' : 'Keep still, and wait') : unaware ? `Hail ${them}` : 'Talk', {
      kind: 'TALK',
    }),
    choice(isAttacked ? 'Stand and fight' : unaware ? 'Attack by surprise' : 'Attack', { kind: 'ATTACK' }),
    ...when(!unaware && !witless, ...sums.map((gold) => choice(`Offer ${printGold(gold)}`, { kind: 'BRIBE', gold }))),
    ...when(!unaware && witless, choice('Offer food', { kind: 'BRIBE', food: true })),
  ];
  const leave = [
    choice(isHunted ? 'Run' : unaware ? 'Slip away' : 'Back away', { kind: 'FLEE' }),
    ...when(isHunted && witless, choice('Run, and drop food', { kind: 'FLEE', bait: 'FOOD' })),
    ...when(isHunted && !witless, choice('Run, and drop half of your coins', { kind: 'FLEE', bait: 'TREASURE' })),
  ];
  return [
    choice(`Leave ${them} be, and go on`, { kind: 'PASS' }),
    ...(shouldRun(game) ? [...leave, ...stand] : [...stand, ...leave]),
    ...when(!isAttacked && !hasLight(game), choice('Strike a light', { kind: 'LIGHT' })),
    ...(unaware ? aidChoices(game) : []),
    ...unloadChoices(game),
  ];
}

function hasMagicToSpend({ spells, character }: Creature): boolean {
  return spells.some(({ cast }) => cast !== true) || character?.equipment.some(({ identified }) => identified) === true;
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
  const odds = oddsAgainst(game);
  const thrifty = when(
    ableMembers(game).some(hasMagicToSpend),
    choice(`Fight round ${battle.round + 1}, and save your magic`, { kind: 'ROUND', tactics: 'THRIFTY' }),
    choice('Fight to the end, and save your magic', { kind: 'FIGHT', tactics: 'THRIFTY' }),
  );
  const standard = [
    choice(`Fight round ${battle.round + 1}`, { kind: 'ROUND', tactics: 'STANDARD' }),
    choice('Fight to the end', { kind: 'FIGHT', tactics: 'STANDARD' }),
  ];
  const fight = odds <= EASY_ODDS ? [...thrifty, ...standard] : [...standard, ...thrifty];
  const run = choice('Run', { kind: 'FLEE' });
  return [
    ...(battle.round > 0 && shouldRun(game) ? [run, ...fight] : [...fight, run]),
    choice('Leave them lying', { kind: 'PASS' }),
    ...orders,
  ];
}
