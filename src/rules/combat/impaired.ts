import { sumBy } from '../../core/math';
import { abilityModifier } from '../characters/statistics';
import { AVERAGE_SCORE } from '../model/basics';
import type { Condition } from '../model/effects/condition';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import { scoreOf } from '../monsters/combatant';
import { recordWith } from '../monsters/own-record';
import type { Creature, Profile } from './creature';

/** A monster's speeds, by its stat line or its record. */
export function movementOf({ origin, monster }: Pick<Creature, 'monster' | 'origin'>): Monster['movement'] | undefined {
  return 'character' in origin ? undefined : recordWith(origin, monster).movement;
}

const LOWEST_SCORE = 3;

const unimpaired = new WeakMap<Profile, Profile>();

/** Before any crippling. A creature with no scores counts as average. */
// ruling: location-dexterity
export function dexterityOf({ origin }: Pick<Creature, 'origin'>): number {
  return scoreOf(origin, 'dexterity') ?? AVERAGE_SCORE;
}

/** The score that wounds have left it. */
export function woundedDexterity(creature: Pick<Creature, 'origin'>, conditions: readonly Condition[]): number {
  const points = sumBy(conditions, ({ kind, amount = 1 }) => (kind === 'CRIPPLED' ? amount : 0));
  return Math.max(LOWEST_SCORE, dexterityOf(creature) - points);
}

/** A profile with the Dexterity and speed that wounds have left it. */
export function impaired(
  ruleset: Ruleset,
  profile: Profile,
  creature: Pick<Creature, 'monster' | 'origin'>,
  conditions: readonly Condition[],
): Profile {
  if (!conditions.some(({ kind }) => CONDITIONS[kind].impairs)) return profile;
  const dexterity = abilityModifier(ruleset, woundedDexterity(creature, conditions));
  const left = (feet: number, loss: ConditionKind): number => {
    const { amount = 100 } = conditions.find(({ kind }) => kind === loss) ?? { amount: 0 };
    return Math.max(0, Math.floor((feet * (100 - amount)) / 100));
  };
  const modes = creature.origin.movement === undefined ? movementOf(creature) : undefined;
  const { walk = 0, swim = 0, burrow = 0, fly = 0, glide = 0 } = modes ?? { walk: profile.speed };
  const lessened = {
    ...profile,
    armorClass: profile.armorClass === null ? null : profile.armorClass + profile.bonuses.dexterity - dexterity,
    bonuses: { ...profile.bonuses, dexterity },
    speed: Math.max(left(Math.max(walk, swim, burrow), 'LAMED'), left(Math.max(fly, glide), 'GROUNDED')),
  };
  unimpaired.set(lessened, profile);
  return lessened;
}

/** After an impairment has come or gone. It is far quicker than working out the whole profile again. */
export function reimpair(ruleset: Ruleset, creature: Creature): void {
  creature.profile = impaired(
    ruleset,
    unimpaired.get(creature.profile) ?? creature.profile,
    creature,
    creature.conditions,
  );
}
