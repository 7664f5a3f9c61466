/** What a combatant input starts from, and the caller's figures laid over that. */
import { findItem, findMonster, findMonsterSizes, findSpell } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { listed, quoted, slug } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { notationMean } from '../../dice/odds/notation';
import { unloggedDice } from '../../dice/roller';
import { checkLevel } from '../../rules/characters/class';
import { plainCharacter } from '../../rules/characters/roll';
import type { CharacterState, PreparedSpell } from '../../rules/characters/state';
import { abilityModifier, maxHitPoints } from '../../rules/characters/statistics';
import { creatureFrom } from '../../rules/combat/creatures';
import { weaponRoutines } from '../../rules/combat/routines';
import type { CarriedItem, ItemChoice } from '../../rules/items/carried';
import { MOST_CONDITIONS, type Condition } from '../../rules/model/effects/condition';
import { hitPointDice, parseHitDice } from '../../rules/model/hit-dice';
import { classOf } from '../../rules/model/lookups';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Monster } from '../../rules/model/schemas/monster';
import { checkGroup } from '../../rules/monsters/check';
import type { Combatant, Member } from '../../rules/monsters/combatant';
import type { GroupState } from '../../rules/monsters/group';
import { rollMonsterSpells, unhurt } from '../../rules/monsters/member';
import { fixedHitPoints, rollHitPoints } from '../../rules/monsters/statistics';
import { sentCharacter } from '../characters/character';
import type { CombatantFields } from './combatant-input';

export interface Setting {
  readonly ruleset: Ruleset;
  readonly options: Options;
  /** With none, nothing is left to chance: hit points are average. */
  readonly dice?: Dice | undefined;
}

/** Leaves room in a key for a number. */
const LONGEST_STEM = LIMITS.keyLength - 6;
const SOURCES = ['monster', 'character', 'group', 'class'] as const;
const MONSTERS_ONLY = ['hitDice', 'size', 'tags'] as const;

export function withoutGaps<T extends object>(value: T): Partial<T> {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Partial<T>;
}

function checkFields(input: CombatantFields): void {
  const [first, second] = SOURCES.filter((source) => input[source] !== undefined);
  if (second !== undefined) throw badInput(`A combatant starts from "${first}" or "${second}", not both.`, second);
  const refuse = (field: string, needs: string): Error => badInput(`"${field}" goes only with ${needs}.`, field);
  const isCharacter = first === 'character' || first === 'class';
  if (input.level !== undefined && first !== 'class') throw refuse('level', '"class". A monster has "hitDice"');
  if (input.member !== undefined && first !== 'group') throw refuse('member', '"group"');
  const stray = isCharacter ? MONSTERS_ONLY.find((field) => input[field] !== undefined) : undefined;
  if (stray !== undefined) throw refuse(stray, 'a monster, since a character’s class settles it');
}

/** A carried item's key, or else any item's name. */
export function findWeapon(ruleset: Ruleset, pack: readonly CarriedItem[], name: string): ItemChoice {
  const { itemId, baseId, plus, cursed } = pack.find((item) => item.key === name) ?? findItem(ruleset, name);
  return { itemId, ...withoutGaps({ baseId, plus, cursed }) };
}

function spellsGiven(
  ruleset: Ruleset,
  { spells }: CombatantFields,
  caster?: CharacterState,
): PreparedSpell[] | undefined {
  return spells?.map((name, index) => {
    const { spell, reversed } = at(`spells.${index}`, () => findSpell(ruleset, name, caster?.class));
    return { spellId: spell.id, ...(reversed && { reversed }) };
  });
}

function conditionsGiven(input: CombatantFields, own: readonly Condition[] = []): Condition[] {
  return [...own, ...(input.conditions ?? [])].slice(-MOST_CONDITIONS);
}

/** `kept` is the maximum of a state, which stands unless it is too low. */
function hitPointsGiven(input: CombatantFields, now: number, kept: number | undefined): [current: number, max: number] {
  const current =
    input.hitPoints ?? (kept === undefined ? (input.maxHitPoints ?? now) : Math.min(now, input.maxHitPoints ?? now));
  const max = input.maxHitPoints ?? Math.max(current, kept ?? 0);
  if (current > max) throw badInput(`${current} hit points are more than the maximum of ${max}.`, 'hitPoints');
  return [current, max];
}

function shapeCharacter(ruleset: Ruleset, input: CombatantFields, base: CharacterState): CharacterState {
  const [hitPoints, max] = hitPointsGiven(input, base.hitPoints, input.character && maxHitPoints(base));
  const { level } = base;
  const spread = (index: number): number => Math.floor((max + level - 1 - index) / level);
  return {
    ...base,
    ...withoutGaps({ name: input.name, alignment: input.alignment, preparedSpells: spellsGiven(ruleset, input, base) }),
    abilities: { ...base.abilities, ...withoutGaps(input.abilities ?? {}) },
    hitPoints,
    hitPointsByLevel: max === maxHitPoints(base) ? base.hitPointsByLevel : times(level, spread),
    conditions: conditionsGiven(input, base.conditions),
  };
}

function shapeMember(ruleset: Ruleset, input: CombatantFields, base: Member, kept: number | undefined): Member {
  const [hitPoints, max] = hitPointsGiven(input, base.hitPoints, kept);
  const conditions = conditionsGiven(input, base.conditions);
  const { name, alignment, size, tags } = input;
  const abilities = input.abilities && { ...base.abilities, ...withoutGaps(input.abilities) };
  const hitDice = input.hitDice === undefined ? undefined : parseHitDice(input.hitDice).text;
  return {
    ...base,
    ...withoutGaps({ name, alignment, abilities, size, tags, hitDice, spells: spellsGiven(ruleset, input) }),
    hitPoints,
    maxHitPoints: max,
    ...(conditions.length > 0 && { conditions }),
  };
}

function groupMembers(ruleset: Ruleset, input: CombatantFields, group: GroupState): Member[] {
  const { members } = group;
  at('group', () => checkGroup(ruleset, group));
  const chosen = members.filter(({ key }) => (input.member ?? key) === key).slice(0, input.count);
  if (chosen.length === 0) {
    const keys = listed(
      members.slice(0, 10).map(({ key }) => key),
      'or',
    );
    throw badInput(`The group has no member ${quoted(input.member ?? '')}. Use a key such as ${keys}.`, 'member');
  }
  return chosen.map((member) => shapeMember(ruleset, input, member, member.maxHitPoints));
}

/** A dragon is of average age and awake. Hit points are rolled only when nothing gives them. */
function newMember(
  { ruleset, dice }: Setting,
  input: CombatantFields,
  monster: Monster | undefined,
  key: string,
): Member {
  const hitDice = parseHitDice(input.hitDice ?? monster?.hitDice ?? 1);
  const fixed = fixedHitPoints(monster, hitDice);
  const known = fixed ?? input.maxHitPoints ?? input.hitPoints;
  const average = Math.max(1, Math.round(notationMean(hitPointDice(hitDice))));
  const hitPoints = known ?? (dice === undefined ? average : rollHitPoints(hitDice, dice, key));
  const casts = monster?.spells && !input.spells && dice?.percent('talks', monster.dragon?.talksPercent ?? 100, key);
  const spells = casts && dice ? rollMonsterSpells(ruleset, dice.stream(key), monster) : {};
  const base = { key, ...(monster && { monsterId: monster.id }), ...unhurt(hitPoints), ...spells };
  return shapeMember(ruleset, input, base, fixed);
}

function newCharacter({ ruleset, options, dice }: Setting, input: CombatantFields, key: string): CharacterState {
  const { class: name = 'FIGHTER', level = 1, abilities, alignment } = input;
  const record = classOf(ruleset, name);
  checkLevel(ruleset, record, level);
  const rolls = (input.hitPoints ?? input.maxHitPoints) === undefined ? dice : undefined;
  const plain = plainCharacter(
    ruleset,
    { class: name, level, key, abilities, alignment, options },
    rolls ?? unloggedDice(key),
  );
  if (rolls !== undefined) return shapeCharacter(ruleset, input, plain);
  const hitDice = Math.min(level, record.lastHitDie?.level ?? level);
  const perDie = Math.max(1, (record.hitDie + 1) / 2 + abilityModifier(ruleset, plain.abilities.constitution));
  const average = Math.round(hitDice * perDie) + (level - hitDice) * (record.lastHitDie?.hitPoints ?? 0);
  return shapeCharacter(ruleset, input, { ...plain, hitPoints: average });
}

/** `goblin` alone, or `goblin-1` to `goblin-3`. */
function numberedKey(key: string, index: number, count: number): string {
  return count === 1 ? key : `${key.slice(0, LONGEST_STEM)}-${index + 1}`;
}

function bases(setting: Setting, input: CombatantFields, fallbackKey: string): Combatant[] {
  const { ruleset, dice } = setting;
  const { count = 1, character, group, monster: name } = input;
  if (input.hitDice !== undefined) at('hitDice', () => parseHitDice(input.hitDice ?? 1));
  const named = slug(input.name ?? '').slice(0, LONGEST_STEM);
  const keyAt = (usual: string, index: number): string =>
    numberedKey(input.key ?? (named === '' ? usual : named), index, count);
  if (group !== undefined) return groupMembers(ruleset, input, group);
  if (character !== undefined) {
    const shaped = shapeCharacter(ruleset, input, sentCharacter(ruleset, character));
    return times(count, (index) => ({
      character: { ...shaped, key: numberedKey(input.key ?? character.key, index, count) },
    }));
  }
  if (input.class !== undefined) {
    return times(count, (index) => ({
      character: newCharacter(setting, input, keyAt(slug(input.class ?? ''), index)),
    }));
  }
  const secret = { ...setting, dice: dice?.secretly() };
  const monster =
    name === undefined
      ? undefined
      : at('monster', () => (dice ? dice.pick('size', findMonsterSizes(ruleset, name)) : findMonster(ruleset, name)));
  return times(count, (index) => newMember(secret, input, monster, keyAt(monster?.id ?? fallbackKey, index)));
}

/** All that one input stands for. Their keys may still clash with those of other inputs. */
export function combatantsOf(setting: Setting, input: CombatantFields, fallbackKey = 'creature'): Combatant[] {
  const { ruleset } = setting;
  checkFields(input);
  const { armorClass, thac0, attacks, damageBonus, morale, movement, saveAs, xp, bodyPlan, height, weaponLength } =
    input;
  const overrides = withoutGaps({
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
  const combatants = bases(setting, input, fallbackKey).map((base) => ({ ...base, ...overrides }));
  const [first] = combatants;
  const { weapon: name } = input;
  if (name === undefined || first === undefined) return combatants;
  return at('weapon', () => {
    const weapon = findWeapon(ruleset, 'character' in first ? first.character.equipment : [], name);
    weaponRoutines(ruleset, creatureFrom(ruleset, first), weapon);
    return combatants.map((combatant) => ({ ...combatant, weapon }));
  });
}
