import type { Trait } from '../schemas/trait';
import { AFFLICTIONS } from './afflictions';
import { BENEFITS } from './benefits';
import type { ConditionKind } from './condition-kinds';
import { by, type ConditionRule } from './condition-rule';
import { ROUNDS_PER } from './duration';

// ruling: assassin-poison
const POISON_ON_A_BLADE: readonly Trait[] = [
  { kind: 'onHit', with: 'weapon', effects: [{ kind: 'save', against: 'death', failed: [{ kind: 'poison' }] }] },
  {
    kind: 'aura',
    range: 10,
    against: {
      none: ['ANIMAL', 'CONSTRUCT', 'PLANT'],
      freeOf: ['OUTRAGED', 'BLINDED', 'ASLEEP', 'DOZING', 'UNCONSCIOUS'],
    },
    effects: [{ kind: 'chance', percent: 50, effects: [{ kind: 'condition', condition: 'OUTRAGED' }] }],
  },
];
const OUTRAGE: readonly Trait[] = by({ hit: 4, damage: 4, against: { condition: 'POISONED_WEAPON' } });

/** What the Blackmoor supplement adds: wounds to parts of the body, and the arts of monks and assassins. */
const SUPPLEMENTARY = {
  CRIPPLED: {
    text: 'crippled',
    byCause: true,
    impairs: true,
    detail: (points: number): string => `Dexterity -${points}`,
  },
  /** These two take away `amount` percent of its speed, or all of it. */
  LAMED: { text: 'lamed', impairs: true, detail: (percent: number): string => `speed -${percent}%` },
  GROUNDED: {
    text: 'hurt in the wing',
    impairs: true,
    detail: (percent: number): string => `flying speed -${percent}%`,
  },
  BLEEDING: { text: 'bleeding', byCause: true, endsWithFight: true },
  MORTALLY_WOUNDED: { text: 'mortally wounded', fatal: true },
  WRITHING: { text: 'in its death throes', fatal: true, helpless: true },
  /** Points of damage to the part in `cause`. */
  INJURED: { text: 'injured', hidden: true, outlivesBearer: true },
  FEIGNING_DEATH: { text: 'feigning death', stops: ['ACT', 'MOVE'] },
  /** Dies when its source says so. */
  QUIVERING: { text: 'marked by the quivering palm', bound: true },
  POISONED_WEAPON: { text: 'armed with a poisoned weapon', endsWithFight: true, traits: POISON_ON_A_BLADE },
  OUTRAGED: {
    text: 'outraged at the sight of poison',
    endsWithFight: true,
    traits: OUTRAGE,
  },
} as const satisfies Record<string, ConditionRule>;

/** Set by the rules themselves, never by a record. */
const BOOKKEEPING = {
  AVERTING_EYES: { text: 'looking away', traits: [{ kind: 'immune', to: ['GAZE'] }], endsWithFight: true },
  USING_MIRROR: { text: 'fighting by a mirror', endsWithFight: true },
  FALLEN: { text: 'down, but knitting together', helpless: true, out: true, outlivesBearer: true },
  SUBDUED: { text: 'subdued', stops: ['ACT'], out: true },
  /** Uses of the power in `cause`. */
  SPENT: { text: 'spent', hidden: true, outlivesBearer: true },
  /** Has already faced the aura in `cause`. */
  EXPOSED: { text: 'exposed', hidden: true, endsWithFight: true },
  /** Has already gained from the power in `cause`. */
  TREATED: { text: 'treated', hidden: true },
  /** How many of the weapon whose key is `cause` lie where they fell. */
  THROWN: { text: 'thrown', hidden: true, endsWithFight: true },
  POTION: { text: 'under a potion', hidden: true },
  /** Points of subduing damage. */
  BATTERED: { text: 'battered', hidden: true, endsWithFight: true },
  /** Points of damage from lycanthropes. */
  MAULED: { text: 'mauled', hidden: true, endsWithFight: true },
  /** Points of damage that cannot be regenerated. */
  SCORCHED: { text: 'scorched', hidden: true, outlivesBearer: true },
  /** Rounds until regeneration starts. */
  KNITTING: { text: 'about to regenerate', hidden: true },
  /** Rounds in which neutralizing the poison would still revive it. */
  ENVENOMED: { text: 'dead of poison', hidden: true, outlivesBearer: true },
  /** Its last attack took two hands, so its shield is on its back. */
  BOTH_HANDS: { text: 'using both hands', hidden: true, endsWithFight: true },
  UNLOADED: { text: 'holding an empty crossbow', hidden: true, endsWithFight: true },
  /** The ward that `cause` names does not hold it back. */
  UNBARRED: { text: 'past a ward', hidden: true, endsWithFight: true },
  SHRIEKING: { text: 'shrieking', hidden: true },
  /** Days of travel since its last day of rest. */
  UNRESTED: { text: 'on the road', hidden: true },
  /** `amount` is the whole days since its death. */
  DECAYING: { text: 'long dead', hidden: true, outlivesBearer: true, stage: ROUNDS_PER.day },
} as const satisfies Record<string, ConditionRule>;

export const CONDITIONS: Readonly<Record<ConditionKind, ConditionRule>> = {
  ...AFFLICTIONS,
  ...BENEFITS,
  ...SUPPLEMENTARY,
  ...BOOKKEEPING,
};
