import { at } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { slug } from '../../core/words';
import { unloggedDice } from '../../dice/roller';
import { checkLevel } from '../characters/class';
import { meanHitDie } from '../characters/hit-points';
import { plainCharacter } from '../characters/roll';
import type { CharacterState } from '../characters/state';
import { abilityModifier } from '../characters/statistics';
import { hasDice, inSecret, type RulesContext } from '../model/context';
import { parseHitDice } from '../model/hit-dice';
import { classedAs, classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Monster } from '../model/schemas/monster';
import { checkOwn } from '../monsters/check';
import { isMember, type Combatant, type Member } from '../monsters/combatant';
import { pickSize } from '../monsters/dwellers';
import { leaderKey, rollLeader } from '../monsters/leaders';
import { rollMonsterSpells, rollTalks, unhurt } from '../monsters/member';
import { checkOwnSize, listedFor, recordWith } from '../monsters/own-record';
import { averageHitPoints, fixedHitPoints, rollHitPoints } from '../monsters/statistics';
import { membersMeant, type CombatantRequest } from './combatant-request';
import { creatureFrom } from './creatures';
import { shapeCharacter, shapeMember } from './overrides';
import { weaponRoutines } from './routines';

/** Leaves room in a key for a number. */
const LONGEST_STEM = LIMITS.keyLength - 6;

/** A dragon is of average age and awake. Hit points are rolled only when nothing gives them. */
function newMember(
  context: RulesContext,
  request: CombatantRequest,
  monster: Monster | undefined,
  key: string,
  index: number,
): Member {
  const { ruleset, dice } = context;
  const hitDice = request.hitDice ?? parseHitDice(monster?.hitDice ?? 1);
  const fixed = fixedHitPoints(recordWith(request, monster), hitDice);
  const known = fixed ?? request.maxHitPoints ?? request.hitPoints ?? listedFor(request.listedHitPoints, index);
  const hitPoints = known ?? (hasDice(context) ? rollHitPoints(hitDice, dice, key) : averageHitPoints(hitDice));
  const casts = monster?.spells && !request.spells && hasDice(context) && rollTalks(dice, monster, key);
  const spells = casts ? rollMonsterSpells(ruleset, dice.stream(key), monster) : {};
  return shapeMember(
    request,
    { key, ...(monster && { monsterId: monster.id }), ...unhurt(hitPoints), ...spells },
    fixed,
  );
}

function averageOfClass(
  { ruleset, options }: RulesContext,
  record: ClassRecord,
  { level, abilities }: CharacterState,
): number {
  const { lastHitDie } = record;
  const mean = meanHitDie(record, level, { rerollLowHitPoints: options.rerollLowHitPoints });
  const perDie = Math.max(1, mean + abilityModifier(ruleset, abilities.constitution));
  const flatLevels = Math.max(0, level - (lastHitDie?.level ?? level));
  return Math.round(Math.max(1, level - flatLevels) * perDie) + flatLevels * (lastHitDie?.hitPoints ?? 0);
}

function newCharacter(
  context: RulesContext,
  request: CombatantRequest,
  record: ClassRecord,
  key: string,
): CharacterState {
  const { ruleset, options } = context;
  const { level = 1, abilities, alignment } = request;
  checkLevel(ruleset, record, level);
  const isRolled = hasDice(context) && (request.hitPoints ?? request.maxHitPoints) === undefined;
  const dice = isRolled ? context.dice : unloggedDice(key);
  const plain = plainCharacter(ruleset, { ...classedAs(record), level, key, abilities, alignment, options }, dice);
  if (isRolled) return shapeCharacter(request, plain);
  return shapeCharacter(request, { ...plain, hitPoints: averageOfClass(context, record, plain) });
}

/** `goblin` alone, or `goblin-1` to `goblin-3`. */
function numberedKey(key: string, index: number, count: number): string {
  return count === 1 ? key : `${key.slice(0, LONGEST_STEM)}-${index + 1}`;
}

function startingPoints(context: RulesContext, request: CombatantRequest, fallbackKey: string): Combatant[] {
  const { count = 1, character, group, class: className, sizes, leader } = request;
  const named = slug(request.name ?? '').slice(0, LONGEST_STEM);
  const keyAt = (usual: string, index: number): string =>
    numberedKey(request.key ?? (named === '' ? usual : named), index, count);
  if (group !== undefined) {
    return membersMeant(request, group).map((member) => shapeMember(request, member, member.maxHitPoints));
  }
  if (character !== undefined) {
    const shaped = shapeCharacter(request, character);
    return times(count, (index) => ({
      character: { ...shaped, key: numberedKey(request.key ?? character.key, index, count) },
    }));
  }
  if (className !== undefined) {
    const record = classOf(context.ruleset, { class: className, classId: request.classId });
    const stem = request.level === 0 ? 'normal-human' : record.id;
    return times(count, (index) => ({
      character: newCharacter(context, request, record, keyAt(stem, index)),
    }));
  }
  const monster = sizes && pickSize(context, sizes);
  const secret = inSecret(context);
  if (monster !== undefined && leader !== undefined) {
    return times(count, (index) => {
      const key = keyAt(leaderKey(monster, leader), index);
      const member = rollLeader(
        context.ruleset,
        hasDice(context) ? secret.dice : unloggedDice(key),
        monster,
        leader,
        key,
      );
      return shapeMember(request, member, undefined);
    });
  }
  return times(count, (index) => newMember(secret, request, monster, keyAt(monster?.id ?? fallbackKey, index), index));
}

/** The members of a stored group may differ, and new ones are all alike. */
function checkGiven(ruleset: Ruleset, request: CombatantRequest, members: readonly Member[]): void {
  for (const member of request.group === undefined ? members.slice(0, 1) : members) {
    checkOwn(ruleset, member);
    checkOwnSize(member, members.length);
  }
}

/**
 * All that one request stands for. With no dice, hit points are average. The keys may still clash with those of other
 * requests: `enlist` sees to that.
 */
export function makeCombatants(
  context: RulesContext,
  request: CombatantRequest,
  fallbackKey = 'creature',
): Combatant[] {
  const { ruleset } = context;
  const { armorClass, thac0, attacks, damageBonus, morale, movement, saveAs, xp, bodyPlan, height, weaponLength } =
    request;
  const overrides = definedFields({
    armorClass,
    thac0,
    attacks,
    damageBonus,
    morale,
    movement,
    saveAs,
    xp,
    bodyPlan,
    height,
    weaponLength,
  });
  const combatants = startingPoints(context, request, fallbackKey).map((base) => ({ ...base, ...overrides }));
  const [first] = combatants;
  if ((request.record ?? request.powers) !== undefined) checkGiven(ruleset, request, combatants.filter(isMember));
  const { chooseWeapon } = request;
  if (chooseWeapon === undefined || first === undefined) return combatants;
  return at('weapon', () => {
    const weapon = chooseWeapon('character' in first ? first.character.equipment : []);
    // Refuses a weapon that the class may not use.
    weaponRoutines(ruleset, creatureFrom(ruleset, first), weapon);
    return combatants.map((combatant) => ({ ...combatant, weapon }));
  });
}
