/** Which part a hit lands on. Rolls and odds both start from `spreadOf`. */
import { required, ruleViolation } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import { memoized } from '../../core/memo';
import { listed, spoken } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { Creature, Strike } from '../combat/creature';
import type { Fight } from '../combat/fight';
import type { Assault, Situation } from '../combat/hit-roll';
import type { Options } from '../options';
import type { Ruleset } from '../ruleset';
import { anatomyOf, type Anatomy } from './anatomy';
import { FLANKS, type Column, type Facing, type Part, type PartId } from './body';
import { FULL_REACH, reachBetween, type Reach } from './height';
import type { HeightCell } from './rules';

type Mode = NonNullable<Options['hitLocation']>;

/** What the referee says of where one attack falls. */
export interface Aim {
  readonly mode?: Mode | undefined;
  readonly facing?: Facing | undefined;
  readonly part?: PartId | undefined;
}

export interface Location {
  readonly anatomy: Anatomy;
  readonly part: Part;
  readonly facing: Facing;
  /** Both are null when the referee named the part. */
  readonly roll: number | null;
  readonly cell: HeightCell | null;
}

/** The rolls that give one row of a column. */
interface Stretch {
  readonly lowest: number;
  readonly highest: number;
  readonly parts: readonly Part[];
}

/** Taking aim at all turns the rule on. */
export function locationMode({ hitLocation = 'OFF' }: Options, aim: Aim | undefined): Mode {
  if (aim === undefined) return hitLocation;
  return aim.mode ?? (hitLocation === 'OFF' ? 'EVERY_HIT' : hitLocation);
}

function isFromBehind({ behind, backstab }: Situation): boolean {
  return behind === true || backstab === true;
}

// ruling: location-facing
function facingIn(situation: Situation): Facing {
  return situation.hitLocation?.facing ?? (isFromBehind(situation) || situation.retreating ? 'REAR' : 'FRONT');
}

function columnFor({ body, parts }: Anatomy, facing: Facing): Column {
  const hasWings = parts.some(({ needs }) => needs === 'wings');
  const find = (wanted: Facing): Column | undefined =>
    body.columns.findLast(({ facings, winged }) => facings.includes(wanted) && (hasWings || !winged));
  return required(find(facing) ?? find('SIDE'), 'side column');
}

// ruling: location-shared-rows
function faces({ hiddenFrom, flank }: Part, facing: Facing): boolean {
  const isFarSide = flank !== undefined && flank !== facing && FLANKS.some((each) => each === facing);
  return !isFarSide && !hiddenFrom?.includes(facing);
}

function stretchesOf(anatomy: Anatomy, facing: Facing, reach: Reach): Stretch[] {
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

interface Spread extends Pick<Location, 'anatomy' | 'facing' | 'cell'> {
  readonly stretches: readonly Stretch[];
}

const knownStretches = memoized((_anatomy: Anatomy) => new Map<string, readonly Stretch[]>());

// ruling: height-vital-areas
function openStretches(anatomy: Anatomy, facing: Facing, reach: Reach): readonly Stretch[] {
  const key = `${facing} ${reach.cell} ${reach.lowest}`;
  const known = knownStretches(anatomy).get(key);
  if (known !== undefined) return known;
  const limited = stretchesOf(anatomy, facing, reach);
  const open = limited.length > 0 ? limited : stretchesOf(anatomy, facing, FULL_REACH);
  knownStretches(anatomy).set(key, open);
  return open;
}

/** Null when the target has no parts. */
function spreadOf(
  { fight, attacker, situation }: Omit<Assault, 'landed'>,
  target: Creature,
  strike: Strike,
): Spread | null {
  const anatomy = anatomyOf(fight.ruleset, target);
  if (anatomy === null) return null;
  const facing = facingIn(situation);
  const named = anatomy.parts.filter(({ id }) => id === situation.hitLocation?.part);
  if (named.length > 0) return { anatomy, facing, cell: null, stretches: [{ ...FULL_REACH, parts: named }] };
  // ruling: location-scope
  const reach = strike.range === undefined ? reachBetween(fight.ruleset, attacker, target) : FULL_REACH;
  return { anatomy, facing, cell: reach.cell, stretches: openStretches(anatomy, facing, reach) };
}

function width({ lowest, highest }: Stretch): number {
  return highest - lowest + 1;
}

const rollsIn = memoized((stretches: readonly Stretch[]) =>
  stretches.flatMap((stretch) => times(width(stretch), (index) => stretch.lowest + index)),
);

/** A roll that is out of reach, or gives a part that is not there, is replaced by an even pick among the open ones. */
function rollAmong(dice: Dice, stretches: readonly Stretch[], actor: string): number {
  const roll = dice.die('location', 100, actor);
  if (stretches.some(({ lowest, highest }) => roll >= lowest && roll <= highest)) return roll;
  return dice.pick('relocation', rollsIn(stretches), actor);
}

export function rollLocation(assault: Assault, target: Creature, strike: Strike): Location | undefined {
  const spread = spreadOf(assault, target, strike);
  if (spread === null) return undefined;
  const { anatomy, facing, cell, stretches } = spread;
  const { fight, attacker } = assault;
  const roll = cell === null ? null : rollAmong(fight.dice, stretches, attacker.key);
  const { parts } = required(
    stretches.find(({ highest }) => highest >= (roll ?? 1)),
    'row of the location table',
  );
  return { anatomy, facing, cell, roll, part: fight.dice.pick('limb', parts, attacker.key) };
}

/** The chance that a located hit lands on each part. */
export function locationOdds(
  assault: Omit<Assault, 'landed'>,
  target: Creature,
  strike: Strike,
): { readonly part: PartId; readonly chance: number }[] {
  const stretches = spreadOf(assault, target, strike)?.stretches ?? [];
  const rolls = sumBy(stretches, width);
  return stretches.flatMap((each) =>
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
  const open = stretchesOf(anatomy, facing, FULL_REACH).flatMap(({ parts }) => parts.map(({ id }) => id));
  if (open.includes(wanted)) return;
  throw ruleViolation(
    `${target.name}'s ${spoken(wanted)} cannot be hit with the facing ${facing}. Change the facing, or choose ${listed(open, 'or')}.`,
    'part',
  );
}

/** Refuses a facing or a part that makes no sense for this target. Paths start inside the aim. */
export function checkAim(ruleset: Ruleset, target: Creature, situation: Situation): void {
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

/** The aim that a battle order's facing gives, checked. */
export function aimFrom(
  { ruleset, options }: Pick<Fight, 'ruleset' | 'options'>,
  target: Creature,
  order: Pick<Situation, 'behind' | 'backstab'> & Pick<Aim, 'facing'>,
): Aim | undefined {
  const { facing, behind, backstab } = order;
  if (facing === undefined) return undefined;
  if (locationMode(options, undefined) === 'OFF') {
    throw ruleViolation(
      'A facing matters only with hit location. Set "options.hitLocation", or leave it out.',
      'facing',
    );
  }
  checkAim(ruleset, target, { behind, backstab, hitLocation: { facing } });
  return { facing };
}
