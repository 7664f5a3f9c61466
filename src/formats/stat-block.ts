/** The lines of a monster's stat block, as the books print them. */
import { capitalized, grouped, signed, spoken } from '../core/words';
import { MOVEMENT_MODES } from '../rules/model/kinds';
import type { Attack } from '../rules/model/schemas/attack';
import type { ClassedLeader, Leader, Monster, Movement, Presence, SaveAs } from '../rules/model/schemas/monster';
import type { MonsterTreasure, TreasureShare } from '../rules/model/schemas/treasure';

export function damageOf({ damage, bonus }: Attack): string | null {
  if (damage === undefined) return null;
  return bonus === undefined ? damage : damage + signed(bonus);
}

function printAttack(attack: Attack): string {
  const { name, count = 1, weapon } = attack;
  const damage = damageOf(attack);
  const called = count === 1 ? name : `${count} × ${name}`;
  return damage === null ? called : `${called} (${damage}${weapon ? ' or by weapon' : ''})`;
}

/** `2 × claw (1d4), bite (2d8); or cold breath`. */
export function printAttacks({ attacks, otherAttacks = [] }: Pick<Monster, 'attacks' | 'otherAttacks'>): string {
  const routines = [attacks, ...otherAttacks.map((routine) => routine.attacks)];
  return attacks.length === 0 ? 'None' : routines.map((each) => each.map(printAttack).join(', ')).join('; or ');
}

/** `90' (30'), fly 240' (80')`. */
export function printMovement(movement: Movement): string {
  return MOVEMENT_MODES.flatMap((mode) => {
    const feet = movement[mode];
    return feet === undefined ? [] : `${mode === 'walk' ? '' : `${mode} `}${feet}' (${Math.floor(feet / 3)}')`;
  }).join(', ');
}

export function printSaveAs([className, level]: SaveAs): string {
  return level === 0 ? 'Normal man' : `${capitalized(spoken(className).replace(' ', '-'))} ${level}`;
}

export function typeOfShare(share: TreasureShare): string {
  return typeof share === 'string' ? share : share.type;
}

function printShare(share: TreasureShare): string {
  return typeof share === 'string' ? share : `${share.type} × ${share.times}`;
}

/** `(P + Q) B`: what it carries in brackets, then what its lair holds. */
export function printTreasure({ carried = [], lair = [], carriedGold, lairGold }: MonsterTreasure): string {
  const onIt = [...carried.map(printShare), ...(carriedGold === undefined ? [] : [`${carriedGold} gp`])];
  const atHome = [...lair.map(printShare), ...(lairGold === undefined ? [] : [`${grouped(lairGold)} gp`])];
  const line = `${onIt.length > 0 ? `(${onIt.join(' + ')}) ` : ''}${atHome.join(' + ')}`.trim();
  return line === '' ? 'None' : line;
}

function printPresence({ inLair, from, per, percent }: Presence): string {
  const terms = [
    inLair && 'in the lair',
    from !== undefined && `with ${from} or more`,
    per !== undefined && `for every ${per}`,
    percent !== undefined && `${percent}% of the time`,
  ].filter((term) => term !== undefined && term !== false);
  return capitalized(terms.length === 0 ? 'always' : terms.join(', '));
}

function printPost(post: Leader | ClassedLeader): string {
  if ('class' in post) {
    const level =
      typeof post.level === 'string' ? post.level : `${Math.min(...post.level)} to ${Math.max(...post.level)}`;
    return `${spoken(post.class).replace(' ', '-')} of level ${level}`;
  }
  const { hitDice, hitPoints, damageBonus } = post;
  return [hitDice && `${hitDice} HD`, hitPoints && `${hitPoints} hp`, damageBonus && `${signed(damageBonus)} damage`]
    .filter(Boolean)
    .join(', ');
}

/** A line for each kind of leader, bodyguard and guard that may be with a group. */
export function printCompany(monster: Monster, nameOf: (monsterId: string) => string): string[] {
  const some = (number: string | undefined, name: string): string => `${number ?? 1} × ${name}`;
  const posts = [...(monster.leaders ?? []), ...(monster.classedLeaders ?? [])].map(
    (post) => `${printPresence(post)}: ${some(post.number, post.title)} (${printPost(post)})`,
  );
  const guards = (monster.guards ?? []).map((guard) => {
    const { otherwise } = guard;
    const instead = otherwise ? `; otherwise ${some(otherwise.number, nameOf(otherwise.monsterId))}` : '';
    return `${printPresence(guard)}: ${some(guard.number, nameOf(guard.monsterId))}${instead}`;
  });
  return [...posts, ...guards];
}
