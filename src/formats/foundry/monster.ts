import { capitalized, signed, spoken } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { notationMean } from '../../dice/odds/notation';
import { UNARMORED } from '../../rules/characters/statistics';
import type { Profile } from '../../rules/combat/creature';
import { creatureFrom } from '../../rules/combat/creatures';
import { recordOfGroup } from '../../rules/combat/group-record';
import { hitPointDice, parseHitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Attack } from '../../rules/model/schemas/attack';
import type { Monster } from '../../rules/model/schemas/monster';
import type { Member } from '../../rules/monsters/combatant';
import type { GroupState } from '../../rules/monsters/group';
import { rankAndFile } from '../../rules/monsters/kind';
import { fixedHitPoints } from '../../rules/monsters/statistics';
import { printMovement, printTreasure } from '../stat-block';
import { actor } from './actor';
import { richText, type FoundryDocument } from './document';
import { powerItem, saveAndRoll, spellItems, weaponItem } from './items';

export const ROUTINE_COLORS = ['red', 'yellow', 'green', 'blue', 'purple', 'orange'];
export const ALWAYS_HIT_NOTE = 'Every attack hits it.';
const FEARLESS = 12;

function attackItem(attack: Attack, { damageBonus, powers }: Profile, pattern: string | undefined): FoundryDocument {
  const { name, count = 1, range } = attack;
  const power = powers.find((each) => each.name === attack.power);
  const onHit = powers.flatMap(({ traits = [] }) =>
    traits.flatMap((trait) => (trait.kind === 'onHit' && (trait.with ?? name) === name ? trait.effects : [])),
  );
  const { save, roll } = saveAndRoll(power?.use?.effects ?? onHit);
  // The system would add a weapon's `bonus` to the hit roll as well, so it goes in the formula.
  const bonus = (attack.bonus ?? 0) + damageBonus;
  const dice = attack.damage === undefined ? '' : attack.damage + (bonus === 0 ? '' : signed(bonus));
  const damage = power === undefined ? dice : roll;
  const [short, medium, long] = typeof range === 'number' ? [range, range, range] : (range ?? [0, 0, 0]);
  return weaponItem(
    capitalized(name),
    {
      damage: damage === '' ? '0' : damage,
      melee: range === undefined,
      ranges: range === undefined ? undefined : { short, medium, long },
      perRound: parseNotation(String(count)).max,
      pattern,
    },
    { save, description: richText(typeof count === 'string' ? `${count} a round.` : '', power?.description) },
  );
}

function average(monster: Monster): Member {
  const hitDice = parseHitDice(monster.hitDice);
  const hitPoints = fixedHitPoints(monster, hitDice) ?? Math.max(1, Math.floor(notationMean(hitPointDice(hitDice))));
  return { key: monster.id, monsterId: monster.id, hitPoints, maxHitPoints: hitPoints };
}

/** One creature, or else an average one of its kind. */
export function foundryMonster(
  ruleset: Ruleset,
  monster: Monster,
  member = average(monster),
  note = '',
): FoundryDocument {
  const { profile, spells } = creatureFrom(ruleset, member);
  const { hitDice, routines, powers } = profile;
  const attacks = routines.flatMap((routine, index) =>
    routine.attacks.map((attack) => attackItem(attack, profile, ROUTINE_COLORS[index % ROUTINE_COLORS.length])),
  );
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
      items: [...attacks, ...powers.map(powerItem), ...spellItems(ruleset, spells)],
    },
    {
      config: {},
      details: {
        alignment: capitalized(spoken(profile.alignment)),
        biography: richText(monster.description, profile.armorClass === null ? ALWAYS_HIT_NOTE : '', note),
        xp: profile.xp,
        morale: profile.morale ?? FEARLESS,
        specialAbilities: hitDice.specials,
        appearing: { d: monster.numberAppearing.dungeon, w: monster.numberAppearing.lair },
        treasure: { table: '', type: printTreasure(monster.treasure) },
        movement: printMovement(monster.movement),
      },
    },
  );
  // The system needs a score, so the flag keeps the fact that it has none.
  return profile.morale === null ? { ...document, flags: { tenfoot: { morale: 'none' } } } : document;
}

/** A file holds one actor, so this is one of the rank and file, with the hit points of them all in its biography. */
export function foundryGroup(ruleset: Ruleset, group: GroupState): FoundryDocument {
  const ranks = rankAndFile(group.members);
  const note = ranks.length > 1 ? `Hit points: ${ranks.map(({ hitPoints }) => hitPoints).join(', ')}.` : '';
  return foundryMonster(ruleset, recordOfGroup(ruleset, group), ranks[0] ?? group.members[0], note);
}
