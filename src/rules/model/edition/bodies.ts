import type { Notation } from '../../../dice/dice';

/** Where an attack comes from. `SIDE` is either side, and `COILED` is a snake's posture. */
export const FACINGS = ['FRONT', 'SIDE', 'LEFT', 'RIGHT', 'REAR', 'TOP', 'BELOW', 'COILED'] as const;
export type Facing = (typeof FACINGS)[number];

export const FLANKS = ['LEFT', 'RIGHT'] as const;
type Flank = (typeof FLANKS)[number];

const SINGLE = [
  'HEAD',
  'CHEST',
  'ABDOMEN',
  'BODY',
  'THORAX',
  'UPPER_BODY',
  'LOWER_BODY',
  'TAIL',
  'DORSAL_FIN',
] as const;
const PAIRED = [
  'ARM',
  'LEG',
  'WING',
  'FORELEG',
  'MIDDLE_LEG',
  'HIND_LEG',
  'FOREWING',
  'HIND_WING',
  'PECTORAL_FIN',
  'ABDOMINAL_FIN',
] as const;

type Paired = (typeof PAIRED)[number];
export type PartKind = (typeof SINGLE)[number] | Paired;
export type PartId = (typeof SINGLE)[number] | `${Flank}_${Paired}`;

export const PART_IDS: readonly PartId[] = [
  ...SINGLE,
  ...PAIRED.flatMap((kind) => FLANKS.map((flank) => `${flank}_${kind}` as const)),
];

export function isPaired(kind: PartKind): kind is Paired {
  return PAIRED.some((each) => each === kind);
}

interface PartRule {
  readonly kind: PartKind;
  /** Its pool, in percent of the creature's full hit points. Each of a pair has as much. */
  readonly share: number;
  readonly vital?: true;
  /** Damage to it costs the creature no hit points. */
  readonly apart?: true;
  /** It bleeds once lost, and damage past its pool costs Dexterity. */
  readonly bleeds?: true;
  /** Only some creatures of this shape have it. */
  readonly needs?: 'wings' | 'tail';
  readonly hiddenFrom?: readonly Facing[];
  /** For the referee, at its first wound. Finishes "The snake ...". */
  readonly note?: string;
}

/** One part of one creature. */
export interface BodyPart extends PartRule {
  readonly id: PartId;
  readonly flank?: Flank;
}

export interface LocationColumn {
  readonly facings: readonly Facing[];
  /** Takes the place of the plain column for a creature with wings. */
  readonly winged?: true;
  /** The highest roll for each of the body's areas, or null for one that cannot be hit. */
  readonly upTo: readonly (number | null)[];
}

/** At least `count` parts of these kinds are lost: in all, or `on` one flank or on each. */
export interface PartLoss {
  readonly of: readonly PartKind[];
  readonly count?: number;
  readonly on?: 'ONE_FLANK' | 'EACH_FLANK';
}

/** What some losses do to a creature, for as long as they all hold. */
export interface WoundEffect {
  readonly when: readonly PartLoss[];
  /** Only for those that walk on two legs, or only for the rest. */
  readonly biped?: boolean;
  /** Only once its wounds add up to more than this percentage of its hit points. */
  readonly woundedPast?: number;
  readonly dies?: true;
  /** Rounds that the body goes on moving. */
  readonly throes?: Notation;
  /** Rounds that it has left. */
  readonly diesIn?: Notation;
  readonly helpless?: true;
  /** The percentage lost of its speed on land or in water, and of its speed in the air. */
  readonly lamed?: number;
  readonly grounded?: number;
  /** Points of Dexterity lost, or `'HALF'`. */
  readonly dexterity?: Notation;
  /** For the referee. Finishes "The shark ...". */
  readonly note?: string;
}

export interface Body {
  /** In the order that healing mends them. */
  readonly parts: readonly PartRule[];
  /** The rows of its table. */
  readonly areas: readonly (readonly PartKind[])[];
  readonly columns: readonly LocationColumn[];
  readonly consequences: readonly WoundEffect[];
  /** Rounds that it goes on moving once its hit points are gone. */
  readonly throes?: Notation;
}
