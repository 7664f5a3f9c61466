/** Which part a hit lands on. Rolls and odds both start from `locationTableOf`. */
import { required, ruleViolation } from '../../../core/errors';
import { sumBy, times } from '../../../core/math';
import { memoized } from '../../../core/memo';
import { listed, spoken } from '../../../core/words';
import type { Dice } from '../../../dice/dice';
import type { HeightCell } from '../../model/edition/blackmoor';
import { FLANKS, type BodyPart, type Facing, type LocationColumn, type PartId } from '../../model/edition/bodies';
import type { LocationMode, Options } from '../../model/options';
import type { Ruleset } from '../../model/ruleset';
import type { Creature, Strike } from '../creature';
import type { Fight } from '../fight';
import type { AttackTurn, HitLocationRequest, Situation } from '../situation';
import { anatomyOf, type Anatomy } from './anatomy';
import { heightLimits, NO_HEIGHT_LIMITS, type HeightLimits } from './height';

export interface HitLocation {
  readonly anatomy: Anatomy;
  readonly part: BodyPart;
  readonly facing: Facing;
  /** Both are null when the referee named the part. */
  readonly roll: number | null;
  readonly cell: HeightCell | null;
}

/** The rolls that give one row of a column. */
interface RollRange {
  readonly lowest: number;
  readonly highest: number;
  readonly parts: readonly BodyPart[];
}

/** Any request turns the rule on. */
export function locationMode({ hitLocation = 'OFF' }: Options, request: HitLocationRequest | undefined): LocationMode {
  if (request === undefined) return hitLocation;
  return request.mode ?? (hitLocation === 'OFF' ? 'EVERY_HIT' : hitLocation);
}

function isFromBehind({ behind, backstab }: Situation): boolean {
  return behind === true || backstab === true;
}

// ruling: location-facing
function facingIn(situation: Situation): Facing {
  return situation.hitLocation?.facing ?? (isFromBehind(situation) || situation.retreating ? 'REAR' : 'FRONT');
}

function columnFor({ body, parts }: Anatomy, facing: Facing): LocationColumn {
  const hasWings = parts.some(({ needs }) => needs === 'wings');
  const find = (wanted: Facing): LocationColumn | undefined =>
    body.columns.findLast(({ facings, winged }) => facings.includes(wanted) && (hasWings || !winged));
  return required(find(facing) ?? find('SIDE'), 'side column');
}

// ruling: location-shared-rows
function faces({ hiddenFrom, flank }: BodyPart, facing: Facing): boolean {
  const isFarSide = flank !== undefined && flank !== facing && FLANKS.some((each) => each === facing);
  return !isFarSide && !hiddenFrom?.includes(facing);
}

function rangesOf(anatomy: Anatomy, facing: Facing, reach: HeightLimits): RollRange[] {
  let next = 1;
  return columnFor(anatomy, facing).upTo.flatMap((upTo, row) => {
    if (upTo === null) return [];
    const [lowest, highest] = [Math.max(next, reach.lowest), Math.min(upTo, reach.highest)];
    next = upTo + 1;
    const parts = anatomy.parts.filter(
      (part) =>
        anatomy.body.areas[row]?.includes(part.kind) === true &&
        faces(part, facing) &&
        (reach.vital === undefined || reach.vital === (part.vital === true)),
    );
    return lowest > highest || parts.length === 0 ? [] : [{ lowest, highest, parts }];
  });
}

interface LocationTable extends Pick<HitLocation, 'anatomy' | 'facing' | 'cell'> {
  readonly ranges: readonly RollRange[];
}

const rangeCache = memoized((_anatomy: Anatomy) => new Map<string, readonly RollRange[]>());

// ruling: height-vital-areas
function openRanges(anatomy: Anatomy, facing: Facing, reach: HeightLimits): readonly RollRange[] {
  const key = `${facing} ${reach.cell} ${reach.lowest}`;
  const known = rangeCache(anatomy).get(key);
  if (known !== undefined) return known;
  const limited = rangesOf(anatomy, facing, reach);
  const open = limited.length > 0 ? limited : rangesOf(anatomy, facing, NO_HEIGHT_LIMITS);
  rangeCache(anatomy).set(key, open);
  return open;
}

/** Null when the target has no parts. */
function locationTableOf(
  { fight, attacker, situation }: Omit<AttackTurn, 'landed'>,
  target: Creature,
  strike: Strike,
): LocationTable | null {
  const anatomy = anatomyOf(fight.ruleset, target);
  if (anatomy === null) return null;
  const facing = facingIn(situation);
  const named = anatomy.parts.filter(({ id }) => id === situation.hitLocation?.part);
  if (named.length > 0) return { anatomy, facing, cell: null, ranges: [{ ...NO_HEIGHT_LIMITS, parts: named }] };
  // ruling: location-scope
  const reach = strike.range === undefined ? heightLimits(fight.ruleset, attacker, target) : NO_HEIGHT_LIMITS;
  return { anatomy, facing, cell: reach.cell, ranges: openRanges(anatomy, facing, reach) };
}

function width({ lowest, highest }: RollRange): number {
  return highest - lowest + 1;
}

const rollsIn = memoized((ranges: readonly RollRange[]) =>
  ranges.flatMap((range) => times(width(range), (index) => range.lowest + index)),
);

/** A roll that is out of reach, or gives a part that is not there, is replaced by an even pick among the open ones. */
function rollAmong(dice: Dice, ranges: readonly RollRange[], actor: string): number {
  const roll = dice.die('location', 100, actor);
  if (ranges.some(({ lowest, highest }) => roll >= lowest && roll <= highest)) return roll;
  return dice.pick('relocation', rollsIn(ranges), actor);
}

export function rollLocation(turn: AttackTurn, target: Creature, strike: Strike): HitLocation | undefined {
  const table = locationTableOf(turn, target, strike);
  if (table === null) return undefined;
  const { anatomy, facing, cell, ranges } = table;
  const { fight, attacker } = turn;
  const roll = cell === null ? null : rollAmong(fight.dice, ranges, attacker.key);
  const { parts } = required(
    ranges.find(({ highest }) => highest >= (roll ?? 1)),
    'row of the location table',
  );
  return { anatomy, facing, cell, roll, part: fight.dice.pick('limb', parts, attacker.key) };
}

/** The chance that a located hit lands on each part. */
export function locationOdds(
  turn: Omit<AttackTurn, 'landed'>,
  target: Creature,
  strike: Strike,
): { readonly part: PartId; readonly chance: number }[] {
  const ranges = locationTableOf(turn, target, strike)?.ranges ?? [];
  const rolls = sumBy(ranges, width);
  return ranges.flatMap((each) =>
    each.parts.map(({ id }) => ({ part: id, chance: width(each) / rolls / each.parts.length })),
  );
}

function checkPart(target: Creature, anatomy: Anatomy, wanted: PartId, facing: Facing | undefined): void {
  const part = anatomy.parts.find(({ id }) => id === wanted);
  if (part === undefined) {
    const ids = anatomy.parts.map(({ id }) => id);
    throw ruleViolation(`${target.name} has no ${spoken(wanted)}. Choose ${listed(ids, 'or')}.`, 'part');
  }
  // ruling: location-humanoid-abdomen
  if (facing === undefined || !anatomy.body.areas.flat().includes(part.kind)) return;
  const open = rangesOf(anatomy, facing, NO_HEIGHT_LIMITS).flatMap(({ parts }) => parts.map(({ id }) => id));
  if (open.includes(wanted)) return;
  throw ruleViolation(
    `${target.name}'s ${spoken(wanted)} cannot be hit with the facing ${facing}. Change the facing, or choose ${listed(open, 'or')}.`,
    'part',
  );
}

/** Refuses a facing or a part that makes no sense for this target. Paths start inside the request. */
export function checkLocationRequest(ruleset: Ruleset, target: Creature, situation: Situation): void {
  const { facing, part } = situation.hitLocation ?? {};
  if ((facing ?? part) === undefined) return;
  const anatomy = anatomyOf(ruleset, target);
  if (anatomy === null) {
    const field = facing === undefined ? 'part' : 'facing';
    throw ruleViolation(`${target.name} has no front, back or limbs. Leave "${field}" out.`, field);
  }
  if (facing === 'COILED' && !columnFor(anatomy, facing).facings.includes(facing)) {
    throw ruleViolation(
      `${target.name} has the ${anatomy.plan} body plan, and only a SNAKE coils. Use FRONT, SIDE, REAR, TOP or BELOW.`,
      'facing',
    );
  }
  if (facing === 'FRONT' && isFromBehind(situation)) {
    throw ruleViolation('An attack from behind cannot come from the FRONT. Use REAR, or leave "facing" out.', 'facing');
  }
  if (part !== undefined) checkPart(target, anatomy, part, facing);
}

/** The request that a battle order's facing gives, checked. */
export function locationRequestFrom(
  { ruleset, options }: Pick<Fight, 'ruleset' | 'options'>,
  target: Creature,
  order: Pick<Situation, 'behind' | 'backstab'> & Pick<HitLocationRequest, 'facing'>,
): HitLocationRequest | undefined {
  const { facing, behind, backstab } = order;
  if (facing === undefined) return undefined;
  if (locationMode(options, undefined) === 'OFF') {
    throw ruleViolation(
      'A facing matters only with hit location. Set "options.hitLocation", or leave it out.',
      'facing',
    );
  }
  checkLocationRequest(ruleset, target, { behind, backstab, hitLocation: { facing } });
  return { facing };
}
