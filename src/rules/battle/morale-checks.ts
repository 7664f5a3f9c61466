import { moraleOf, roleOf } from '../combat/figures';
import { hasCondition, hasTrait, inFight, isDead, isHelpless } from '../combat/status';
import type { Battle, Participant } from './battle';
import { runOrSurrender } from './flight';
import { checksMorale, rollMorale, type MoraleCheck } from './morale';
import { collectiveName } from './names';
import { isFoe } from './positions';
import type { MoraleTrigger } from './state';

type Reason = MoraleTrigger | 'SKITTISH';

/** One roll that is due, for all of a kind on one side. */
export interface DueMoraleCheck {
  readonly members: Participant[];
  readonly reason: Reason;
  made: boolean;
}

const OCCASIONS: Readonly<Record<Reason, string>> = {
  FIRST_HIT: 'after the first blow',
  BADLY_HURT: 'when badly hurt',
  FIRST_DEATH: 'at the first death',
  HALF_OUT: 'with half of the side out of action',
  SKITTISH: 'as in every round',
};

interface Losses {
  readonly started: number[];
  readonly out: number[];
  death: boolean;
}

function lossesOf(battle: Battle): Losses {
  const losses = { started: battle.sides.map(() => 0), out: battle.sides.map(() => 0), death: false };
  for (const creature of battle.creatures) {
    const { home, departure } = creature;
    if (departure === 'LEFT') continue;
    losses.started[home] = (losses.started[home] ?? 0) + 1;
    if (inFight(creature) && !isHelpless(creature)) continue;
    losses.out[home] = (losses.out[home] ?? 0) + 1;
    losses.death ||= isDead(creature);
  }
  return losses;
}

function isSkittish(creature: Participant): boolean {
  return hasTrait(creature, 'skittish') && roleOf(creature) !== 'SUMMONED';
}

// ruling: morale-triggers
function applies(reason: Reason, creature: Participant, { started, out, death }: Losses): boolean {
  if (reason === 'SKITTISH') return isSkittish(creature);
  const size = started[creature.home] ?? 0;
  const badlyHurt = creature.hitPoints * 4 <= creature.maxHitPoints && creature.struck;
  if (creature.character?.retainer !== undefined) return reason === 'BADLY_HURT' && badlyHurt;
  if (size === 1) return reason === 'FIRST_HIT' ? creature.struck : reason === 'BADLY_HURT' && badlyHurt;
  return reason === 'FIRST_DEATH' ? death : reason === 'HALF_OUT' && 2 * (out[creature.home] ?? 0) >= size;
}

function mayCheckMorale(creature: Participant): boolean {
  if (creature.fanatic || creature.profile.morale === null || creature.side !== creature.home) return false;
  return inFight(creature) && !isHelpless(creature) && !hasCondition(creature, 'DOZING') && !creature.running;
}

// ruling: morale-by-kind
function isAlike(one: Participant, other: Participant): boolean {
  if (one.home !== other.home || one.character !== null || other.character !== null) return false;
  return one.monster === other.monster && one.profile.morale === other.profile.morale;
}

const REASONS: readonly Reason[] = ['FIRST_HIT', 'BADLY_HURT', 'FIRST_DEATH', 'HALF_OUT', 'SKITTISH'];

/** Worked out as a round begins, so that what happens in one round is checked for in the next. */
export function moraleChecksDue(battle: Battle): DueMoraleCheck[] {
  const due: DueMoraleCheck[] = [];
  if (battle.options.ignoreMorale === true) return due;
  const losses = lossesOf(battle);
  for (const creature of battle.creatures) {
    if (!mayCheckMorale(creature)) continue;
    for (const reason of REASONS) {
      if (!applies(reason, creature, losses) || (reason !== 'SKITTISH' && creature.faced.includes(reason))) continue;
      const check = due.find((each) => each.reason === reason && each.members[0] && isAlike(each.members[0], creature));
      if (check === undefined) due.push({ members: [creature], reason, made: false });
      else check.members.push(creature);
    }
  }
  return due;
}

function verdict({ roll, outcome }: MoraleCheck, score: number): string {
  if (outcome === 'FANATIC') return `a natural ${roll}, and no more checks in this fight`;
  return `${roll} against ${score}, and it ${outcome === 'HOLDS' ? 'holds' : 'breaks'}`;
}

function makeCheck(battle: Battle, check: DueMoraleCheck): void {
  const { reason } = check;
  const members = check.members.filter(mayCheckMorale);
  const [first] = members;
  check.made = true;
  if (first === undefined) return;
  if (reason !== 'SKITTISH') for (const creature of members) creature.faced = [...creature.faced, reason];
  const score = moraleOf(battle, first);
  if (!checksMorale(score)) return;
  const result = rollMorale(battle.dice.secretly(), score, first.key);
  battle.events?.push({
    kind: 'MORALE',
    text: `Morale of ${collectiveName(members)}, ${OCCASIONS[reason]}: ${verdict(result, score)}.`,
    actor: first.key,
    amount: result.roll ?? undefined,
    success: result.outcome !== 'BREAKS',
    secret: true,
  });
  for (const creature of members) {
    if (result.outcome === 'FANATIC') creature.fanatic = true;
    if (result.outcome === 'BREAKS') runOrSurrender(battle, creature);
  }
}

/** Nobody runs from foes who are all helpless, or running themselves. */
function isThreatened(battle: Battle, creature: Participant): boolean {
  return battle.creatures.some((other) => isFoe(creature, other) && !other.running && !isHelpless(other));
}

/** The morale step for the batch that is about to act. */
export function makeMoraleChecks(battle: Battle, due: readonly DueMoraleCheck[], acting: readonly Participant[]): void {
  const now = due.filter(({ made, members }) => {
    const member = made ? undefined : members.find((creature) => acting.includes(creature));
    return member !== undefined && isThreatened(battle, member);
  });
  for (const check of now) makeCheck(battle, check);
}
