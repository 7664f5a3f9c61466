import { sum, times } from '../../core/math';
import { capitalized, slug } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { classOf, levelOf, thac0At } from '../characters/class';
import { rollLevelHitPoints } from '../characters/levels';
import type { Member } from '../combat/state';
import type { Ruleset } from '../ruleset';
import { hitDiceOf, parseHitDice, rollHitPoints } from './hit-dice';
import { spellsOf, unhurt } from './member';
import type { ClassedLeader, Leader, Monster, Presence } from './monster';

const AVERAGE_SCORE = 10;

export interface Gathering {
  readonly count: number;
  readonly lair: boolean;
}

export type Post = Leader | ClassedLeader;

/** How many times over these come with a group: a 0 for each time that their chance fails. */
export function rollPresence(dice: Dice, presence: Presence, { count, lair }: Gathering): number[] {
  const { inLair = false, from = 1, per, percent = 100, number = '1' } = presence;
  if ((inLair && !lair) || count < from) return [];
  return times(per === undefined ? 1 : Math.floor(count / per), () =>
    dice.percent('leaders', percent) ? dice.roll('leaders', number) : 0,
  );
}

/** One entry for each leader and bodyguard that the group has. */
export function rollPosts(dice: Dice, monster: Monster, gathering: Gathering): Post[] {
  const posts: Post[] = [...(monster.leaders ?? []), ...(monster.classedLeaders ?? [])];
  return posts.flatMap((post) => times(sum(rollPresence(dice, post, gathering)), () => post));
}

export function postKey(monster: Monster, post: Post): string {
  return `${monster.id}-${slug(post.title)}`;
}

type Figures = Omit<Member, 'key'>;

function championFigures(ruleset: Ruleset, dice: Dice, monster: Monster, post: Leader, key: string): Figures {
  const { hitDice, hitPoints, damageBonus, xp } = post;
  const rolled =
    hitPoints === undefined
      ? rollHitPoints(parseHitDice(hitDice ?? monster.hitDice), dice, key)
      : dice.roll('hitPoints', hitPoints, key);
  return {
    ...unhurt(rolled),
    ...(hitDice !== undefined && { hitDice }),
    ...(damageBonus !== undefined && { damageBonus }),
    ...(xp !== undefined && { xp }),
    ...spellsOf(ruleset, dice, monster),
  };
}

// rulings: classed-leaders, xp-npc-spells
function classedFigures(ruleset: Ruleset, dice: Dice, post: ClassedLeader, key: string): Figures {
  const record = classOf(ruleset, post.class);
  const rolled =
    typeof post.level === 'string' ? dice.roll('level', post.level, key) : dice.pick('level', post.level, key);
  const level = Math.min(rolled, record.levels.length);
  const slots = levelOf(record, level).spellSlots;
  const list = slots.length === 0 ? undefined : record.spellcasting?.list;
  const gains = times(level, (index) =>
    rollLevelHitPoints(ruleset, dice, {
      record,
      level: index + 1,
      constitution: AVERAGE_SCORE,
      options: {},
      actor: key,
    }),
  );
  return {
    ...unhurt(sum(gains)),
    hitDice: hitDiceOf(level, 0, slots.length).text,
    thac0: thac0At(record, level),
    saveAs: { class: post.class, level },
    ...(post.armorClass !== undefined && { armorClass: post.armorClass }),
    ...(list !== undefined && spellsOf(ruleset, dice, { spells: { class: list, slots } })),
  };
}

export function rollLeader(ruleset: Ruleset, dice: Dice, monster: Monster, post: Post, key: string): Member {
  return {
    key,
    monsterId: monster.id,
    name: `${monster.name} ${capitalized(post.title)}`,
    role: post.bodyguard === true ? 'BODYGUARD' : 'LEADER',
    ...('class' in post
      ? classedFigures(ruleset, dice, post, key)
      : championFigures(ruleset, dice, monster, post, key)),
  };
}
