import { ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import { spoken } from '../../core/words';
import type { CombatRules } from '../model/edition/combat';
import type { Condition } from '../model/effects/condition';
import { CONDITION_KINDS, type ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import type { Power } from '../model/schemas/power';
import type { TraitKind } from '../model/schemas/trait';
import type { Capacity, ConditionTraits, Creature, HeldTrait, Profile, Status, Strike, TraitIndex } from './creature';

const NONE = [] as const;

export function heldTraits(powers: readonly Power[], itemKey?: string): HeldTrait[] {
  const held: HeldTrait[] = [];
  for (const { name, traits = NONE, charged } of powers) {
    for (const trait of traits) held.push({ source: name, chargesKey: charged && itemKey, ...trait });
  }
  return held;
}

/** Every index has every kind, in one order, which lets the engine read them all as one shape. */
const NO_TRAITS: TraitIndex = {
  immune: NONE,
  harmedOnlyBy: NONE,
  resist: NONE,
  autoSave: NONE,
  dodge: NONE,
  evasion: NONE,
  armorClass: NONE,
  thac0: NONE,
  imbued: NONE,
  strength: NONE,
  giantStrength: NONE,
  fist: NONE,
  eachRound: NONE,
  shuns: NONE,
  spawns: NONE,
  dispellable: NONE,
  hunts: NONE,
  light: NONE,
  guard: NONE,
  speed: NONE,
  fly: NONE,
  slowFall: NONE,
  backstab: NONE,
  retaliate: NONE,
  heads: NONE,
  pack: NONE,
  initiative: NONE,
  surprises: NONE,
  alert: NONE,
  morale: NONE,
  reaction: NONE,
  skill: NONE,
  load: NONE,
  skittish: NONE,
  subduable: NONE,
  escapes: NONE,
  lycanthropy: NONE,
  ward: NONE,
  spellTurning: NONE,
  invisible: NONE,
  seesInvisible: NONE,
  echolocation: NONE,
  unaffected: NONE,
  modifier: NONE,
  onHit: NONE,
  aura: NONE,
  regenerate: NONE,
  split: NONE,
};

export function indexTraits(traits: readonly HeldTrait[], base = NO_TRAITS): TraitIndex {
  if (traits.length === 0) return base;
  const index: Record<TraitKind, readonly HeldTrait[]> = { ...base };
  for (const trait of traits) index[trait.kind] = [...index[trait.kind], trait];
  return index as TraitIndex;
}

export const conditionTraitsOf = memoized(
  ({ conditionTraits }: CombatRules): ConditionTraits =>
    new Map(
      CONDITION_KINDS.map((kind) => [
        kind,
        (conditionTraits[kind] ?? CONDITIONS[kind].traits)?.map((trait) => ({
          source: spoken(kind),
          condition: kind,
          ...trait,
        })),
      ]),
    ),
);

function withCondition(profile: Profile, before: Status, kind: ConditionKind): Status {
  const rule = CONDITIONS[kind];
  if (rule.yieldsTo !== undefined && profile.unaffected.traits[rule.yieldsTo].length > 0) return before;
  const helpless = before.helpless || rule.helpless === true;
  const out = before.out || rule.out === true;
  const stops = new Set([...before.stops, ...(rule.stops ?? NONE)]);
  if (helpless || out) stops.add('ACT').add('MOVE');
  if (stops.has('ACT')) stops.add('ATTACK').add('CAST').add('CONCENTRATE');
  const added = profile.conditionTraits.get(kind) ?? NONE;
  const traits = added.length === 0 ? before.traits : indexTraits(added, before.traits);
  const fragile = before.fragile || (rule.endsOn ?? rule.endsWhenAttacked ?? rule.bound) !== undefined;
  const isSame = traits === before.traits && stops.size === before.stops.length && fragile === before.fragile;
  if (isSame && helpless === before.helpless && out === before.out && kind !== 'SILENCED') return before;
  return {
    traits:
      kind === 'SILENCED' ? { ...traits, aura: traits.aura.filter((aura) => !aura.nature?.includes('SOUND')) } : traits,
    stops: [...stops],
    helpless,
    out,
    fragile,
    next: new Map(),
  };
}

export function unaffectedStatus(traits: TraitIndex): Status {
  return { traits, stops: [], helpless: false, out: false, fragile: false, next: new Map() };
}

export function statusOf(profile: Profile, conditions: readonly Condition[]): Status {
  let status = profile.unaffected;
  for (const { kind } of conditions) {
    let next = status.next.get(kind);
    if (next === undefined) {
      next = withCondition(profile, status, kind);
      status.next.set(kind, next);
    }
    status = next;
  }
  return status;
}

export function setConditions(creature: Creature, conditions: readonly Condition[]): void {
  creature.conditions = conditions;
  creature.status = statusOf(creature.profile, conditions);
}

export function traitsOf(creature: Creature): TraitIndex {
  return creature.status.traits;
}

/** Those of the weapon behind an attack. */
export function weaponTraits({ wielded }: Strike): TraitIndex {
  return wielded?.traits ?? NO_TRAITS;
}

export function hasTrait(creature: Creature, kind: TraitKind): boolean {
  const { traits } = creature.status;
  return traits !== NO_TRAITS && traits[kind].length > 0;
}

export function conditionOf(creature: Creature, kind: ConditionKind, cause?: string): Condition | undefined {
  for (const condition of creature.conditions) {
    if (condition.kind === kind && (cause === undefined || condition.cause === cause)) return condition;
  }
  return undefined;
}

export function hasCondition(creature: Creature, kind: ConditionKind, cause?: string): boolean {
  return conditionOf(creature, kind, cause) !== undefined;
}

/** What the conditions of one kind count, all together. */
export function amountOf(creature: Creature, kind: ConditionKind, cause?: string): number {
  if (!hasCondition(creature, kind, cause)) return 0;
  return sumBy(creature.conditions, (each) =>
    each.kind === kind && (cause === undefined || each.cause === cause) ? (each.amount ?? 1) : 0,
  );
}

/** The damage that it would take to bring it down, borrowed hit points included. */
export function hitPointsLeft(creature: Creature): number {
  return creature.hitPoints + amountOf(creature, 'BOLSTERED');
}

export function isDead(creature: Creature): boolean {
  return creature.hitPoints <= creature.deathAt;
}

/** Down, but not dead. Only a character can be, under the `deathAt` option. */
export function isDying(creature: Creature): boolean {
  return creature.hitPoints <= 0 && creature.hitPoints > creature.deathAt;
}

/** Up and still there: a target, though perhaps a helpless one. */
export function inFight(creature: Creature): boolean {
  return creature.hitPoints > 0 && !creature.gone && !creature.status.out;
}

/** In the fight, or lying there dying: one who can still be hurt or helped. */
export function isPresent(creature: Creature): boolean {
  return !isDead(creature) && !creature.gone && !creature.status.out;
}

export function isHelpless(creature: Creature): boolean {
  return creature.status.helpless || isDying(creature);
}

export function can(creature: Creature, capacity: Capacity): boolean {
  const { stops } = creature.status;
  const isFit = creature.hitPoints > 0 ? !creature.gone : capacity === 'HEAL' && !isDead(creature);
  return isFit && (stops.length === 0 || !stops.includes(capacity));
}

/** Why it cannot, to finish "The ogre is ...". */
export function hindrance(creature: Creature, capacity: Capacity): string {
  if (isDead(creature)) return 'dead';
  if (isDying(creature) && capacity !== 'HEAL') return 'dying';
  const cause = creature.conditions.find((each) => statusOf(creature.profile, [each]).stops.includes(capacity));
  return cause === undefined ? 'out of the fight' : CONDITIONS[cause.kind].text;
}

export function checkCapacity(creature: Creature, capacity: Capacity, verb: string, path: string): void {
  if (!can(creature, capacity))
    throw ruleViolation(`${creature.name} is ${hindrance(creature, capacity)}, and cannot ${verb}.`, path);
}

export function checkAlive(target: Creature): void {
  if (isDead(target)) throw ruleViolation(`${target.name} is already dead. Choose another target.`, 'target');
}
