import { at } from '../../core/errors';
import { adjust, type Adjustment } from '../combat/adjust';
import { depart, findParticipant, type Battle, type Participant } from './battle';
import { checkSide } from './check';
import { addUnits, giveStandingOrders, type UnitRequest } from './deploy';
import { formRanks } from './formation';
import { admitArrivals, announce } from './join';
import { distanceText, frontOf, standApart } from './positions';
import { concludeIfOver } from './round';
import { checkRoom } from './size';
import type { Departure } from './state';

const MOVES = { LEFT: 'leaves the fight', FLED: 'flees', SURRENDERED: 'surrenders' } as const;

const LAST_STEP = 1_000_000_000;

interface ParticipantAdjustment extends Adjustment, Pick<UnitRequest, 'standingOrder' | 'tactics'> {
  /** A key, or a name that only one has. It may be a newcomer's. */
  readonly combatant: string;
  readonly returns?: boolean | undefined;
  /** A function, since what may be worn and held is a later topic's to say. */
  readonly changeGear?: ((participant: Participant) => void) | undefined;
  readonly clearDefaultOrder?: boolean | undefined;
  readonly leaves?: keyof typeof MOVES | undefined;
}

interface Reinforcement {
  readonly side: number;
  readonly combatants: readonly UnitRequest[];
}

/** What the referee changes between two rounds, in this order. */
interface BattleAdjustment {
  readonly join: readonly Reinforcement[];
  readonly adjustments: readonly ParticipantAdjustment[];
  readonly distance?: number | undefined;
}

function sendOff(battle: Battle, participant: Participant, departure: Departure & keyof typeof MOVES): void {
  const kind = departure === 'SURRENDERED' ? departure : 'FLED';
  battle.events?.push({ kind, text: `${participant.name} ${MOVES[departure]}.`, actor: participant.key });
  depart(battle, participant, departure);
}

function adjustParticipant(battle: Battle, adjustment: ParticipantAdjustment): void {
  const { combatant, returns, standingOrder, clearDefaultOrder, tactics, leaves } = adjustment;
  const participant = at('combatant', () => findParticipant(battle, combatant));
  if (returns && participant.gone) {
    participant.gone = false;
    participant.gaveUp = false;
    participant.departure = undefined;
    announce(battle, participant);
  }
  adjust(battle, participant, adjustment);
  adjustment.changeGear?.(participant);
  if (clearDefaultOrder) participant.defaultOrder = undefined;
  if (standingOrder) participant.defaultOrder = at('defaultOrder', () => standingOrder(battle, participant));
  if (tactics !== undefined) participant.tactics = tactics;
  if (leaves !== undefined) sendOff(battle, participant, leaves);
}

function reinforce(battle: Battle, { side, combatants }: Reinforcement, path: string): void {
  at(path, () => checkSide(battle, side));
  const units = at(`${path}.combatants`, () => addUnits(battle, side, combatants, frontOf(battle, side)));
  giveStandingOrders(battle, units);
  for (const member of units.flatMap(({ members }) => members)) announce(battle, member);
  at(path, () => checkRoom(battle));
}

export function applyAdjustment(battle: Battle, { join, adjustments, distance }: BattleAdjustment): void {
  battle.adjustments = (battle.adjustments + 1) % LAST_STEP;
  battle.dice = battle.dice.stream(`adjustment-${battle.adjustments}`);
  join.forEach((reinforcement, index) => reinforce(battle, reinforcement, `join.${index}`));
  adjustments.forEach((each, index) => at(`adjustments.${index}`, () => adjustParticipant(battle, each)));
  admitArrivals(battle, 0);
  formRanks(battle);
  if (distance !== undefined) {
    battle.pools = [];
    standApart(battle.creatures, distance);
    battle.events?.push({ kind: 'MOVE', text: distanceText(distance), amount: distance });
  }
  concludeIfOver(battle);
}
