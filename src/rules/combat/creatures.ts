import { capitalized } from '../../core/words';
import type { CharacterState } from '../characters/state';
import { maxHitPoints } from '../characters/statistics';
import type { RulesContext } from '../model/context';
import { isDeadCharacter } from '../model/dying';
import { MOST_CONDITIONS, type Condition } from '../model/effects/condition';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import { keyOf, type Combatant, type Member } from '../monsters/combatant';
import { storedConditions, withRounds } from './condition-copies';
import type { Creature, Profile } from './creature';
import { impaired } from './impaired';
import { profileOf } from './profile';
import { statusOf } from './status';

function profileUnder(
  ruleset: Ruleset,
  origin: Combatant,
  monster: Monster | null,
  conditions: readonly Condition[],
): Profile {
  const profile = profileOf(ruleset, origin, monster, conditions);
  return impaired(ruleset, profile, { origin, monster }, conditions);
}

/** `goblin-2` is Goblin 2. */
function nameOf({ name, key }: Member, monster: Monster | null): string {
  if (name !== undefined) return name;
  if (monster === null) return capitalized(key.replaceAll('-', ' '));
  const number = /^(?:-\d+)+$/.exec(key.startsWith(monster.id) ? key.slice(monster.id.length) : '')?.[0];
  return number === undefined ? monster.name : `${monster.name} ${number.slice(1)}`;
}

/** By the book, which is enough to read its figures. The ids in the combatant must have been checked. */
export function creatureFrom(ruleset: Ruleset, origin: Combatant, side = 0): Creature {
  const monsterId = 'character' in origin ? undefined : origin.monsterId;
  const monster = monsterId === undefined ? null : ruleset.monsters.get(monsterId);
  const own =
    'character' in origin
      ? { ...origin.character, maxHitPoints: maxHitPoints(origin.character), spells: origin.character.preparedSpells }
      : { ...origin, name: nameOf(origin, monster) };
  const { name, hitPoints, conditions = [], spells = [] } = own;
  const profile = profileUnder(ruleset, origin, monster, conditions);
  return {
    key: keyOf(origin),
    name,
    monster,
    origin,
    character: 'character' in origin ? origin.character : null,
    profile,
    status: statusOf(profile, conditions),
    side,
    hitPoints,
    maxHitPoints: own.maxHitPoints,
    deathAt: 0,
    conditions: conditions.flatMap((each) => (each.kind === 'BOTH_HANDS' ? [] : withRounds(each, each.rounds))),
    bothHands: conditions.some(({ kind }) => kind === 'BOTH_HANDS'),
    spells,
    splinter: undefined,
    deathReported: hitPoints <= 0,
    dyingReported: false,
    engaged: false,
    gone: false,
    struck: false,
    disturbed: false,
  };
}

/** As the table's options have it. Whatever may hurt or heal a character starts from this. */
export function creatureIn({ ruleset, options }: Omit<RulesContext, 'dice'>, origin: Combatant, side = 0): Creature {
  const creature = creatureFrom(ruleset, origin, side);
  const { deathAt = 0 } = options;
  if (deathAt === 0 || creature.character === null) return creature;
  const isDead = isDeadCharacter(options, creature.character);
  const hitPoints = isDead ? Math.min(deathAt, creature.hitPoints) : creature.hitPoints;
  return { ...creature, hitPoints, deathAt, deathReported: isDead, dyingReported: hitPoints <= 0 && !isDead };
}

/** Its sheet as it now stands. */
export function characterOf({ character, hitPoints, conditions, bothHands, spells }: Creature): CharacterState | null {
  if (character === null) return null;
  const stored = storedConditions(conditions);
  if (bothHands && hitPoints > 0 && stored.length < MOST_CONDITIONS) stored.push({ kind: 'BOTH_HANDS' });
  return { ...character, hitPoints, conditions: stored, preparedSpells: [...spells] };
}

/** Its state as it now stands. */
export function combatantOf(creature: Creature): Combatant {
  const { origin, hitPoints, conditions, spells } = creature;
  if ('character' in origin) return { ...origin, character: characterOf(creature) ?? origin.character };
  const { conditions: _conditions, spells: _spells, ...member } = origin;
  return {
    ...member,
    hitPoints,
    maxHitPoints: creature.maxHitPoints,
    ...(conditions.length > 0 && { conditions: storedConditions(conditions) }),
    ...(spells.length > 0 && { spells: [...spells] }),
  };
}

/** Works a creature's figures out again, after its level or gear has changed. */
export function refreshProfile(ruleset: Ruleset, creature: Creature): void {
  creature.profile = profileUnder(ruleset, combatantOf(creature), creature.monster, creature.conditions);
  creature.status = statusOf(creature.profile, creature.conditions);
}
