import { capitalized } from '../../core/words';
import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import { maxHitPoints } from '../characters/statistics';
import { isDeadCharacter } from '../model/dying';
import { MOST_CONDITIONS, type Condition } from '../model/effects/condition';
import type { Options } from '../model/options';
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
  options: Options,
): Profile {
  const profile = profileOf(ruleset, origin, monster, conditions, options);
  return impaired(ruleset, profile, { origin, monster }, conditions);
}

/** `goblin-2` is Goblin 2. */
function nameOf({ name, key }: Member, monster: Monster | null): string {
  if (name !== undefined) return name;
  if (monster === null) return capitalized(key.replaceAll('-', ' '));
  const number = /^(?:-\d+)+$/.exec(key.startsWith(monster.id) ? key.slice(monster.id.length) : '')?.[0];
  return number === undefined ? monster.name : `${monster.name} ${number.slice(1)}`;
}

/** With no `options` it is by the book, which is enough to read a monster's figures. The ids in the combatant must have been checked. */
export function creatureFrom(ruleset: Ruleset, origin: Combatant, side = 0, options: Options = {}): Creature {
  const monsterId = 'character' in origin ? undefined : origin.monsterId;
  const monster = monsterId === undefined ? null : ruleset.monsters.get(monsterId);
  const own = 'character' in origin ? origin.character : origin;
  const { conditions = [] } = own;
  const deathAt = 'character' in origin ? (options.deathAt ?? 0) : 0;
  const isDead = 'character' in origin ? isDeadCharacter(options, origin.character) : own.hitPoints === 0;
  const hitPoints = isDead ? Math.min(deathAt, own.hitPoints) : own.hitPoints;
  const profile = profileUnder(ruleset, origin, monster, conditions, options);
  return {
    key: keyOf(origin),
    name: 'character' in origin ? origin.character.name : nameOf(origin, monster),
    monster,
    options,
    origin,
    character: 'character' in origin ? origin.character : null,
    profile,
    status: statusOf(profile, conditions),
    side,
    hitPoints,
    maxHitPoints: 'character' in origin ? maxHitPoints(origin.character) : origin.maxHitPoints,
    deathAt,
    conditions: conditions.flatMap((each) => (each.kind === 'BOTH_HANDS' ? [] : withRounds(each, each.rounds))),
    bothHands: conditions.some(({ kind }) => kind === 'BOTH_HANDS'),
    spells: 'character' in origin ? origin.character.preparedSpells : (origin.spells ?? []),
    splinter: undefined,
    deathReported: isDead,
    dyingReported: hitPoints <= 0 && !isDead,
    engaged: false,
    gone: false,
    struck: false,
    disturbed: false,
  };
}

/** As the table's options have it. Whatever may hurt, heal or move a character starts from this. */
export function creatureIn({ ruleset, options }: Rules, origin: Combatant, side = 0): Creature {
  return creatureFrom(ruleset, origin, side, options);
}

/** Its sheet as it now stands. */
export function characterOf(creature: Creature): CharacterState | null {
  const { character, hitPoints, deathAt, conditions, bothHands, spells } = creature;
  if (character === null) return null;
  const stored = storedConditions(conditions);
  if (bothHands && hitPoints > 0 && stored.length < MOST_CONDITIONS) stored.push({ kind: 'BOTH_HANDS' });
  // Hit points of 0 or less mean nothing without the rule that they came by, so the state keeps it.
  const options = hitPoints <= 0 && deathAt < 0 ? { ...character.options, deathAt } : character.options;
  return { ...character, options, hitPoints, conditions: stored, preparedSpells: [...spells] };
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
  creature.profile = profileUnder(
    ruleset,
    combatantOf(creature),
    creature.monster,
    creature.conditions,
    creature.options,
  );
  creature.status = statusOf(creature.profile, creature.conditions);
}
