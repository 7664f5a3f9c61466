import { moraleOf, roleOf } from '../combat/figures';
import { hasCondition, inFight, isHelpless, traitsOf } from '../combat/status';
import type { MoraleRules } from '../model/edition/battle';
import type { Battle, Participant } from './battle';
import { runOrSurrender } from './flight';
import { checksMorale, moraleFrom, rollMoraleCheck, type MoraleCheck } from './morale';
import { collectiveName } from './names';
import { isFoe } from './positions';
import type { MoraleTrigger } from './state';

type Reason = MoraleTrigger | 'SKITTISH' | 'NEVER_FIGHTS';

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
  NEVER_FIGHTS: 'before any fight',
};

interface Losses {
  readonly started: number[];
  readonly out: number[];
  /** The sides on which someone has died, or lies dying. */
  readonly bereaved: number[];
}

function lossesOf(battle: Battle): Losses {
  const losses: Losses = { started: battle.sides.map(() => 0), out: battle.sides.map(() => 0), bereaved: [] };
  for (const creature of battle.creatures) {
    const { home, departure } = creature;
    if (departure === 'LEFT') continue;
    losses.started[home] = (losses.started[home] ?? 0) + 1;
    if (inFight(creature) && !isHelpless(creature)) continue;
    losses.out[home] = (losses.out[home] ?? 0) + 1;
    if (creature.hitPoints <= 0 && !losses.bereaved.includes(home)) losses.bereaved.push(home);
  }
  return losses;
}

function isSkittish(creature: Participant): boolean {
  return traitsOf(creature).skittish.length > 0 && roleOf(creature) !== 'SUMMONED';
}

/** Calls `found` with each reason that it has to check. */
// ruling: morale-triggers
function findReasons(
  rules: MoraleRules,
  creature: Participant,
  { started, out, bereaved }: Losses,
  found: (creature: Participant, reason: Reason) => void,
): void {
  const { home, struck } = creature;
  const isRetainer = creature.character?.retainer !== undefined;
  if (isRetainer && !rules.retainersCheck) return;
  const size = started[home] ?? 0;
  const ownLosses = rules.causes === 'OWN_LOSSES';
  if (creature.profile.morale === rules.neverFightsAt) found(creature, 'NEVER_FIGHTS');
  if (!ownLosses && (isRetainer || size === 1)) {
    if (struck && !isRetainer) found(creature, 'FIRST_HIT');
    if (struck && creature.hitPoints * 4 <= creature.maxHitPoints) found(creature, 'BADLY_HURT');
  } else {
    if (ownLosses ? bereaved.includes(home) : bereaved.length > 0) found(creature, 'FIRST_DEATH');
    if (2 * (out[home] ?? 0) >= size) found(creature, 'HALF_OUT');
  }
  if (isSkittish(creature)) found(creature, 'SKITTISH');
}

function mayCheckMorale(creature: Participant): boolean {
  if (creature.fanatic || creature.profile.morale === null || creature.side !== creature.home) return false;
  return inFight(creature) && !isHelpless(creature) && !hasCondition(creature, 'DOZING') && !creature.running;
}

// ruling: morale-by-kind
function isAlike(one: Participant, other: Participant): boolean {
  if (one === other) return true;
  if (one.home !== other.home || one.character !== null || other.character !== null) return false;
  return one.monster === other.monster && one.profile.morale === other.profile.morale;
}

/** Whether it is checked for once in a battle, and not in every round. */
function isTrigger(reason: Reason): reason is MoraleTrigger {
  return reason !== 'SKITTISH' && reason !== 'NEVER_FIGHTS';
}

function addChecksDue(battle: Battle, due: DueMoraleCheck[], creatures: readonly Participant[]): void {
  if (battle.options.ignoreMorale === true) return;
  const add = (creature: Participant, reason: Reason): void => {
    if (isTrigger(reason) && creature.faced.includes(reason)) return;
    const check = due.find((each) => each.reason === reason && each.members[0] && isAlike(each.members[0], creature));
    if (check === undefined) due.push({ members: [creature], reason, made: false });
    else if (!check.made && !check.members.includes(creature)) check.members.push(creature);
  };
  let losses: Losses | undefined;
  for (const creature of creatures) {
    if (mayCheckMorale(creature))
      findReasons(battle.ruleset.battle.morale, creature, (losses ??= lossesOf(battle)), add);
  }
}

/** Worked out as a round begins, where what happens in one round is checked for in the next. */
export function moraleChecksDue(battle: Battle): DueMoraleCheck[] {
  const due: DueMoraleCheck[] = [];
  if (battle.ruleset.battle.morale.timing === 'NEXT_ROUND') addChecksDue(battle, due, battle.creatures);
  return due;
}

function verdict({ roll, outcome }: MoraleCheck, score: number): string {
  if (roll === null) return `a score of ${score} never fights`;
  if (outcome === 'FANATIC') return `a natural ${roll}, and no more checks in this fight`;
  return `${roll} against ${score}, and it ${outcome === 'HOLDS' ? 'holds' : 'breaks'}`;
}

function makeCheck(battle: Battle, check: DueMoraleCheck): void {
  const { reason } = check;
  const rules = battle.ruleset.battle.morale;
  const members = check.members.filter(mayCheckMorale);
  const [first] = members;
  check.made = true;
  if (first === undefined) return;
  if (isTrigger(reason)) for (const creature of members) creature.faced = [...creature.faced, reason];
  const morale = moraleFrom(rules, first.profile.morale, moraleOf(battle, first));
  if (!checksMorale(morale.score)) return;
  const result = rollMoraleCheck(rules, battle.dice.secretly(), morale, first.key);
  battle.events?.push({
    kind: 'MORALE',
    text: `Morale of ${collectiveName(members)}, ${OCCASIONS[reason]}: ${verdict(result, morale.score)}.`,
    actor: first.key,
    amount: result.roll ?? undefined,
    success: result.outcome !== 'BREAKS',
    secret: true,
  });
  for (const creature of members) {
    if (result.outcome === 'BREAKS') runOrSurrender(battle, creature);
    else if (result.outcome === 'FANATIC' || creature.passedMorale) creature.fanatic = true;
    else creature.passedMorale = rules.twoPassesEndChecks;
  }
}

/** Nobody runs from foes who are all helpless, or running themselves. */
function isThreatened(battle: Battle, creature: Participant): boolean {
  return battle.creatures.some((other) => isFoe(creature, other) && !other.running && !isHelpless(other));
}

/** The morale step for the batch that is about to act. */
export function makeMoraleChecks(battle: Battle, due: DueMoraleCheck[], acting: readonly Participant[]): void {
  if (battle.ruleset.battle.morale.timing === 'NEXT_TURN') {
    // One roll serves all of a kind, even where each has a turn of its own.
    const kin = (one: Participant): boolean => acting.some((each) => isAlike(each, one));
    addChecksDue(battle, due, battle.options.individualInitiative === true ? battle.creatures.filter(kin) : acting);
  }
  if (due.length === 0) return;
  const now = due.filter(({ made, members }) => {
    const member = made ? undefined : members.find((creature) => acting.includes(creature));
    return member !== undefined && isThreatened(battle, member);
  });
  for (const check of now) makeCheck(battle, check);
}
