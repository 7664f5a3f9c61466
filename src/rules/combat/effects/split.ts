import { definedFields } from '../../../core/fields';
import { times } from '../../../core/math';
import { slug } from '../../../core/words';
import type { Nature } from '../../model/effects/terms';
import { isMember, type Member } from '../../monsters/combatant';
import { recordWith } from '../../monsters/own-record';
import type { Creature } from '../creature';
import { refreshProfile } from '../creatures';
import { type Fight, roomForArrivals } from '../fight';
import { roleOf } from '../figures';
import { traitsOf } from '../status';
import { matches } from './match';

function reshape(fight: Fight, creature: Creature, figures: Partial<Member>, hitPoints: number): void {
  if ('character' in creature.origin) return;
  creature.origin = { ...creature.origin, ...figures };
  creature.hitPoints = creature.maxHitPoints = Math.max(1, hitPoints);
  refreshProfile(fight.ruleset, creature);
}

/** Breaks up an ooze that a blow of these natures did not harm. Gives whether it did. */
// ruling: pudding-split
export function split(fight: Fight, creature: Creature, natures: readonly Nature[]): boolean {
  const trait = traitsOf(creature).split.find((each) => matches(each, natures));
  const { monster, origin, profile, hitPoints: whole } = creature;
  if (trait === undefined || !isMember(origin) || whole === 0) return false;
  if (roleOf(creature) === 'PIECE' || profile.level <= trait.hitDice) return false;

  const attacks = [{ name: recordWith(origin, monster).attacks[0]?.name ?? 'touch', count: 1, damage: trait.damage }];
  const small = { role: 'PIECE', hitDice: String(trait.hitDice), attacks } satisfies Partial<Member>;
  const rolled = trait.into === undefined ? 2 : fight.dice.roll('number', trait.into, creature.key);
  const pieces = Math.min(rolled, 1 + roomForArrivals(fight));
  if (pieces < 1) return false;
  const share = trait.into === undefined ? trait.hitDice / profile.level : 1 / pieces;
  const hitPoints = Math.max(1, Math.floor(whole * share));
  const left = trait.into === undefined ? profile.level - trait.hitDice : trait.hitDice;
  // The pieces share what the whole was worth.
  const xp = Math.floor(profile.xp * share);
  const figures = {
    ...(left <= trait.hitDice ? small : { hitDice: String(left) }),
    xp: profile.xp - xp * (pieces - 1),
  };
  reshape(fight, creature, figures, whole - hitPoints * (pieces - 1));

  const { name, monsterId, record, powers } = origin;
  const member = {
    key: monster === null ? creature.key : slug(monster.name),
    ...definedFields({ monsterId, name, record, powers }),
    hitPoints,
    maxHitPoints: hitPoints,
    xp,
    ...small,
  };
  fight.arrivals.push(...times(pieces - 1, () => ({ member, side: creature.side, rounds: 0 })));
  fight.events?.push({
    kind: 'SPLIT',
    text: `${creature.name} is unharmed, and splits into ${pieces}.`,
    target: creature.key,
    amount: pieces,
  });
  return true;
}
