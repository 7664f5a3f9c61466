/** The damage that each part has taken is kept as an INJURED condition. All else follows from those. */
import { sumBy } from '../../../core/math';
import { counted, spoken } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import { FLANKS, type BodyPart, type PartLoss, type WoundEffect } from '../../model/edition/bodies';
import type { ConditionKind } from '../../model/effects/condition-kinds';
import type { Nature } from '../../model/effects/terms';
import { addCondition, changeAmount, removeCondition, removeConditions } from '../conditions';
import type { Creature } from '../creature';
import { loseHitPoints } from '../damage';
import type { Fight } from '../fight';
import { dexterityOf, movementOf } from '../impaired';
import { conditionOf, hasCondition, hitPointsLeft, isDead } from '../status';
import { anatomyOf, damageTo, isLost, poolOf, type Anatomy } from './anatomy';
import type { HitLocation } from './roll';

const BLEEDING_DAMAGE = '1';
/** A limb can cost this many times its pool in Dexterity. */
const MOST_CRIPPLING = 2;

function isMet({ of, count: least = 1, on }: PartLoss, lost: readonly BodyPart[]): boolean {
  const gone = lost.filter(({ kind }) => of.includes(kind));
  if (on === undefined) return gone.length >= least;
  const flanks = FLANKS.filter((side) => gone.filter(({ flank }) => flank === side).length >= least);
  return flanks.length >= (on === 'ONE_FLANK' ? 1 : FLANKS.length);
}

function consequencesOf(creature: Creature, { body, parts }: Anatomy): WoundEffect[] {
  const lost = parts.filter((part) => isLost(creature, part));
  if (lost.length === 0) return [];
  const percent = (100 * sumBy(parts, (part) => damageTo(creature, part))) / creature.maxHitPoints;
  const isBiped = creature.monster?.biped === true;
  return body.consequences.filter(
    ({ when, biped = isBiped, woundedPast = 0 }) =>
      biped === isBiped && percent > woundedPast && when.every((loss) => isMet(loss, lost)),
  );
}

/** What a wound does that no condition holds. Anyone can see it, so it is no secret. */
function leaveToReferee(fight: Fight, { name, key }: Creature, note: string | undefined): void {
  if (note !== undefined) fight.events?.push({ kind: 'REFEREE', text: `${name} ${note}.`, target: key });
}

/** Brings a condition that counts something to that amount; at 0 it ends. */
function setAmount(fight: Fight, creature: Creature, kind: ConditionKind, cause: string, amount: number): void {
  const old = conditionOf(creature, kind, cause);
  if (amount === 0) removeConditions(fight, creature, (each) => each === old);
  else if (amount !== old?.amount) addCondition(fight, creature, { kind, cause, amount });
}

function causeOf({ when }: WoundEffect): string {
  return `lost ${when.flatMap(({ of }) => of.map(spoken)).join(' or ')}`;
}

function startWoundEffect(fight: Fight, creature: Creature, consequence: WoundEffect): void {
  const { diesIn, helpless, dexterity, note } = consequence;
  if (diesIn !== undefined) {
    const rounds = fight.dice.roll('duration', diesIn, creature.key);
    addCondition(fight, creature, { kind: helpless ? 'WRITHING' : 'MORTALLY_WOUNDED', rounds, cause: 'wounds' });
  }
  if (dexterity !== undefined) {
    const points =
      dexterity === 'HALF' ? Math.floor(dexterityOf(creature) / 2) : fight.dice.roll('number', dexterity, creature.key);
    setAmount(fight, creature, 'CRIPPLED', causeOf(consequence), points);
  }
  leaveToReferee(fight, creature, note);
}

/** Makes a creature's conditions agree with its wounds, after a hit or a healing. */
function updateWoundConditions(
  fight: Fight,
  creature: Creature,
  anatomy: Anatomy,
  before: readonly WoundEffect[],
): void {
  const now = consequencesOf(creature, anatomy);
  for (const each of now) if (!before.includes(each)) startWoundEffect(fight, creature, each);
  for (const each of before) {
    if (now.includes(each)) continue;
    if (each.dexterity !== undefined) setAmount(fight, creature, 'CRIPPLED', causeOf(each), 0);
    if (each.diesIn !== undefined) removeCondition(fight, creature, each.helpless ? 'WRITHING' : 'MORTALLY_WOUNDED');
  }
  for (const part of anatomy.parts.filter(({ bleeds }) => bleeds)) {
    const pool = poolOf(creature, part);
    const excess = Math.max(0, damageTo(creature, part) - pool);
    setAmount(fight, creature, 'CRIPPLED', spoken(part.id), Math.min(excess, MOST_CRIPPLING * pool));
  }
  const worst = (loss: 'lamed' | 'grounded'): number => Math.round(Math.max(0, ...now.map((each) => each[loss] ?? 0)));
  setAmount(fight, creature, 'LAMED', 'wounds', worst('lamed'));
  if (movementOf(creature)?.fly !== undefined) setAmount(fight, creature, 'GROUNDED', 'wounds', worst('grounded'));
}

// ruling: location-throes
function writhe(fight: Fight, creature: Creature, throes: Notation | undefined): void {
  if (throes === undefined || hasCondition(creature, 'FALLEN')) return;
  const rounds = fight.dice.roll('duration', throes, creature.key);
  if (rounds === 0) return;
  const text = `${creature.name} will writhe for ${counted(rounds, 'round')}, past fighting.`;
  fight.events?.push({ kind: 'LOCATION', text, target: creature.key });
}

// ruling: location-bleeding
function hasBlood({ profile: { tags } }: Creature): boolean {
  return !tags.has('UNDEAD') && !tags.has('CONSTRUCT') && !tags.has('ELEMENTAL');
}

/** Puts the damage of a hit on one part. Whoever calls this calls `reportDeath` when the whole act is over. */
export function woundPart(
  fight: Fight,
  creature: Creature,
  { anatomy, part }: HitLocation,
  amount: number,
  natures: readonly Nature[],
): void {
  const before = consequencesOf(creature, anatomy);
  const wasLost = isLost(creature, part);
  const wasWhole = damageTo(creature, part) === 0;
  changeAmount(fight, creature, { kind: 'INJURED', cause: part.id, amount });
  const isSevered = !wasLost && isLost(creature, part);
  const verb = isSevered ? 'destroys' : 'lands on';
  fight.events?.push({ kind: 'LOCATION', text: `The blow ${verb} the ${spoken(part.id)}.`, target: creature.key });

  const now = consequencesOf(creature, anatomy);
  const mortal = now.find(({ dies }) => dies);
  const fatal = hitPointsLeft(creature) - creature.deathAt;
  loseHitPoints(fight, creature, mortal ? fatal : part.apart ? 0 : amount, natures);
  if (isDead(creature)) return writhe(fight, creature, mortal ? mortal.throes : anatomy.body.throes);
  if (wasWhole && !isSevered) leaveToReferee(fight, creature, part.note);
  if (isSevered && part.bleeds && hasBlood(creature)) {
    addCondition(fight, creature, { kind: 'BLEEDING', cause: spoken(part.id), damage: BLEEDING_DAMAGE });
  }
  if (now.length > 0 || isLost(creature, part)) updateWoundConditions(fight, creature, anatomy, before);
}

// ruling: location-healing
export function healParts(fight: Fight, creature: Creature, healing: number): void {
  const anatomy = anatomyOf(fight.ruleset, creature);
  if (anatomy === null) return;
  const before = consequencesOf(creature, anatomy);
  let left = healing;
  for (const part of anatomy.parts) {
    const mended = Math.min(left, damageTo(creature, part));
    if (mended > 0) changeAmount(fight, creature, { kind: 'INJURED', cause: part.id, amount: -mended });
    left -= mended;
  }
  updateWoundConditions(fight, creature, anatomy, before);
}
