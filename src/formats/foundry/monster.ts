import { capitalized, signed, spoken } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { notationMean } from '../../dice/odds/notation';
import { UNARMORED } from '../../rules/characters/statistics';
import type { Profile } from '../../rules/combat/creature';
import { creatureFrom } from '../../rules/combat/creatures';
import { recordOfGroup } from '../../rules/combat/group-record';
import { namesStrike } from '../../rules/combat/strike-figures';
import { hitPointDice, parseHitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Attack } from '../../rules/model/schemas/attack';
import type { Monster } from '../../rules/model/schemas/monster';
import type { Member } from '../../rules/monsters/combatant';
import type { GroupState } from '../../rules/monsters/group';
import { rankAndFile } from '../../rules/monsters/kind';
import { fixedHitPoints } from '../../rules/monsters/statistics';
import { printMovement, printTreasure } from '../stat-block';
import { actor, type FoundryActor } from './actor';
import { ownFlags, type FoundryDocument } from './document';
import { saveOf } from './effects';
import { formulaOf } from './formula';
import { abilityItem, powerItem, spellItems, weaponItem } from './items';
import { richText } from './text';
import { monsterToken } from './token';

export const ROUTINE_COLORS = ['red', 'yellow', 'green', 'blue', 'purple', 'orange'];
export const ALWAYS_HIT_NOTE = 'Every attack hits it.';
export const NO_HIT_ROLL_NOTE = 'It needs no hit roll.';
const FEARLESS = 12;
/** What every one of the rank and file has. */
const COMMON_FIELDS: readonly string[] = ['key', 'monsterId', 'hitPoints', 'maxHitPoints', 'alignment', 'conditions'];

/** A weapon always rolls to hit, so an attack that needs no such roll is an ability in its routine's color. */
function attackItem(ruleset: Ruleset, attack: Attack, profile: Profile, pattern: string | undefined): FoundryDocument {
  const { name, count = 1, range, automatic } = attack;
  const { damageBonus, powers, level } = profile;
  const perRound = parseNotation(String(count)).max;
  // An ability has no count, and an import needs to know that this one is an attack.
  const flags = ownFlags({ attack: { name, count: perRound } });
  const power = powers.find((each) => each.name === attack.power);
  if (power !== undefined) return { ...powerItem(ruleset, power, level, { pattern }), flags };

  const save = saveOf(
    powers.flatMap(({ traits = [] }) =>
      traits.flatMap((trait) => (trait.kind === 'onHit' && namesStrike(trait.with, attack) ? trait.effects : [])),
    ),
  );
  // The system would add a weapon's `bonus` to the hit roll as well, so it goes in the formula.
  const bonus = (attack.bonus ?? 0) + damageBonus;
  const damage =
    attack.damage === undefined ? undefined : formulaOf(attack.damage) + (bonus === 0 ? '' : signed(bonus));
  const description = richText(typeof count === 'string' ? `${count} a round.` : '', automatic && NO_HIT_ROLL_NOTE);
  if (automatic)
    return { ...abilityItem(capitalized(name), { description, pattern, save, roll: damage ?? '' }), flags };

  const [short, medium, long] = typeof range === 'number' ? [range, range, range] : (range ?? [0, 0, 0]);
  const ranges = range === undefined ? undefined : { short, medium, long };
  const figures = { damage: damage ?? '0', melee: range === undefined, ranges, perRound, pattern };
  return weaponItem(capitalized(name), figures, { save, description });
}

function average(monster: Monster): Member {
  const hitDice = parseHitDice(monster.hitDice);
  const hitPoints = fixedHitPoints(monster, hitDice) ?? Math.max(1, Math.floor(notationMean(hitPointDice(hitDice))));
  return { key: monster.id, monsterId: monster.id, hitPoints, maxHitPoints: hitPoints };
}

/** One creature, or else an average one of its kind. */
export function foundryMonster(ruleset: Ruleset, monster: Monster, member = average(monster), note = ''): FoundryActor {
  const { profile, spells } = creatureFrom(ruleset, member);
  const { hitDice, routines, powers, level } = profile;
  const attacks = routines.flatMap((routine, index) =>
    routine.attacks.map((attack) =>
      attackItem(ruleset, attack, profile, ROUTINE_COLORS[index % ROUTINE_COLORS.length]),
    ),
  );
  const attackPowers = new Set(routines.flatMap((routine) => routine.attacks.map(({ power }) => power)));
  const abilities = powers
    .filter(({ name }) => !attackPowers.has(name))
    .map((power) => powerItem(ruleset, power, level));
  const document = actor(
    {
      ...profile,
      type: 'monster',
      name: member.name ?? monster.name,
      hitPoints: { hd: hitPointDice(hitDice), value: member.hitPoints, max: member.maxHitPoints },
      armorClass: profile.armorClass ?? UNARMORED,
      armorBonus: 0,
      speed: monster.movement.walk ?? profile.speed,
      languages: [],
      spellSlots: spells.reduce<number[]>(
        (slots, { spellId }) => {
          const index = ruleset.spells.get(spellId).level - 1;
          return slots.with(index, (slots[index] ?? 0) + 1);
        },
        [0, 0, 0, 0, 0, 0],
      ),
      token: monsterToken(profile),
      items: [...attacks, ...abilities, ...spellItems(ruleset, spells, [], level)],
    },
    {
      config: {},
      details: {
        alignment: capitalized(spoken(profile.alignment)),
        biography: richText(monster.description, profile.armorClass === null ? ALWAYS_HIT_NOTE : '', note),
        xp: profile.xp,
        morale: profile.morale ?? FEARLESS,
        specialAbilities: hitDice.specials,
        appearing: { d: formulaOf(monster.numberAppearing.dungeon), w: formulaOf(monster.numberAppearing.lair) },
        treasure: { table: '', type: printTreasure(monster.treasure) },
        movement: printMovement(monster.movement),
      },
    },
  );
  // The system needs a score, so the flag keeps the fact that it has none.
  return profile.morale === null ? { ...document, flags: { tenfoot: { morale: 'none' } } } : document;
}

/** Whether the actor for its kind will do for it. */
export function isOrdinary(kind: Monster, member: Member): boolean {
  return member.monsterId === kind.id && Object.keys(member).every((field) => COMMON_FIELDS.includes(field));
}

/** One of a group by itself. Home-made creatures have no kind in the bestiary. */
export function foundryMember(ruleset: Ruleset, group: GroupState, member: Member): FoundryActor {
  const kind = ruleset.monsters.find(group.monsterId) ?? recordOfGroup(ruleset, { ...group, members: [member] });
  return foundryMonster(ruleset, kind, member);
}

/** A file holds one actor, so this is one of the rank and file, with the hit points of them all in its biography. */
export function foundryGroup(ruleset: Ruleset, group: GroupState): FoundryDocument {
  const ranks = rankAndFile(group.members);
  const note = ranks.length > 1 ? `Hit points: ${ranks.map(({ hitPoints }) => hitPoints).join(', ')}.` : '';
  return foundryMonster(ruleset, recordOfGroup(ruleset, group), ranks[0] ?? group.members[0], note);
}
