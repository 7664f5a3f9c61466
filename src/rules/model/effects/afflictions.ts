import { counted } from '../../../core/words';
import type { Trait } from '../schemas/trait';
import { by, type ConditionRule } from './condition-rule';
import { ROUNDS_PER } from './duration';

const HALF_SPEED: Trait = { kind: 'speed', times: 0.5 };

// ruling: exhaustion
export const EXHAUSTION = { hit: -2, toBeHit: 2 } as const;

export const AFFLICTIONS = {
  PARALYZED: { text: 'paralyzed', nature: ['PARALYSIS'], helpless: true },
  /** By a hold spell. */
  HELD: { text: 'held motionless', nature: ['HOLD'], helpless: true },
  /** By a snake staff. */
  COILED: { text: 'held in coils', helpless: true },
  /** Until the sight that caused it is gone. */
  TERRIFIED: { text: 'frozen with fear', nature: ['FEAR'], helpless: true, bound: true, endsWithFight: true },
  /** By magic: one blow of an edged weapon kills. */
  ASLEEP: { text: 'in a magical sleep', nature: ['SLEEP'], helpless: true, endsOn: 'DAMAGE' },
  /** Natural sleep, as a dragon's. */
  DOZING: { text: 'asleep', stops: ['ACT', 'MOVE'], traits: by({ toBeHit: 2 }) },
  UNCONSCIOUS: { text: 'unconscious', helpless: true },
  STUNNED: { text: 'stunned', stops: ['ACT', 'MOVE'] },
  PRONE: { text: 'knocked down', stops: ['ATTACK', 'MOVE'], endsWithFight: true },
  PETRIFIED: { text: 'turned to stone', nature: ['PETRIFICATION'], helpless: true, out: true },
  /** Swept away, carried off, banished, trapped or teleported. */
  REMOVED: { text: 'gone from the fight', out: true, endsWithFight: true },
  /** Will not harm the source, and defends it. */
  CHARMED: { text: 'charmed', nature: ['CHARM'], stops: ['CAST', 'CONCENTRATE'], bound: true, magical: true },
  ENTRANCED: { text: 'entranced', nature: ['CHARM'], stops: ['ACT', 'MOVE'], endsOn: 'DAMAGE', endsWhenAttacked: true },
  /** Runs away. */
  AFRAID: { text: 'fleeing in fear', nature: ['FEAR'], stops: ['ACT'] },
  /** By the spell: 2d6 each round says whom it attacks. */
  CONFUSED: { text: 'confused', nature: ['CHARM'], stops: ['CAST', 'CONCENTRATE'] },
  /** By a swarm of bats. */
  DISTRACTED: { text: 'distracted', stops: ['CAST'], traits: by({ hit: -2, save: -2 }), endsWithFight: true },
  BLINDED: {
    text: 'blinded',
    traits: [...by({ hit: -4, toBeHit: 4 }), HALF_SPEED, { kind: 'immune', to: ['GAZE', 'SIGHT'] }],
  },
  DEAFENED: { text: 'deafened', traits: [{ kind: 'immune', to: ['SOUND'] }] },
  SILENCED: { text: 'silenced', stops: ['CAST'] },
  FEEBLEMINDED: { text: 'feebleminded', stops: ['CAST'] },
  EXHAUSTED: { text: 'exhausted', traits: by(EXHAUSTION) },
  /** From a missed rest. */
  WEARY: { text: 'weary', traits: by({ hit: -1, damage: -1 }) },
  /** From a missed day of rest on a journey. Only a full day's rest ends these two. */
  FOOTSORE: { text: 'footsore', traits: by({ hit: -1, damage: -1 }) },
  OVERMARCHED: { text: 'in need of a day’s rest' },
  /** What it costs is the referee's to say. */
  HUNGRY: { text: 'hungry', detail: (days: number): string => `${counted(days, 'day')} without food` },
  BOARDING: { text: 'crossing between ships', traits: by({ hit: -2, armorClass: -2 }), endsWithFight: true },
  /** In a web. Breaks free in a time set by size and Strength, so it needs none of its own. */
  ENTANGLED: { text: 'entangled', stops: ['ACT', 'MOVE'], flammable: true },
  /** Attached to or constricted. The attack that made the hold then deals `damage`, and with none the others hit. */
  GRABBED: { text: 'held fast', stops: ['MOVE'], stacks: true, bound: true, endsWithFight: true },
  /** As `GRABBED`, and each tentacle costs 1 to hit. */
  ENTWINED: {
    text: 'wrapped in a tentacle',
    stops: ['MOVE'],
    traits: by({ hit: -1 }),
    stacks: true,
    bound: true,
    endsWithFight: true,
  },
  SWALLOWED: { text: 'swallowed', stops: ['MOVE', 'CAST'], traits: by({ hit: -4 }), bound: true, endsWithFight: true },
  /** Its weapon is stuck in the source. */
  DISARMED: { text: 'disarmed', bound: true, endsWithFight: true },
  OILED: { text: 'soaked in oil', flammable: true, endsWithFight: true },
  BURNING: { text: 'burning', nature: ['FIRE'] },
  /** Any other damage that comes each round: a lodged stinger, holy water. */
  WOUNDED: { text: 'suffering a lasting wound', endsWithFight: true },
  POISONED: { text: 'dying of poison', nature: ['POISON'], fatal: true },
  CHOKING: { text: 'choking', fatal: true },
  /** Fire takes it off, and half of the damage goes to its source. */
  SLIMED: { text: 'turning into slime', takesAlong: 'CORRODING', fatal: true, bound: true, flammable: true },
  DISEASED: { text: 'mortally ill', nature: ['DISEASE'], fatal: true },
  /** By the spell cause disease. */
  WASTING: {
    text: 'wasting away',
    natural: true,
    nature: ['DISEASE'],
    fatal: true,
    stops: ['HEAL'],
    traits: by({ hit: -2 }),
  },
  ROTTING: { text: 'rotting', nature: ['DISEASE'], stops: ['HEAL'] },
  BEDRIDDEN: { text: 'sick in bed', nature: ['DISEASE'], stops: ['ACT'], traits: [HALF_SPEED] },
  /** Takes hold when the time is up. */
  LYCANTHROPY: { text: 'infected with lycanthropy', nature: ['DISEASE'], looms: true },
  SICK: { text: 'too sick to do more than walk', nature: ['POISON'], stops: ['ACT'], traits: [HALF_SPEED] },
  WEAKENED: { text: 'weak from poison', nature: ['POISON'], traits: [...by({ hit: -2, save: -2 }), HALF_SPEED] },
  NAUSEATED: {
    text: 'nauseated',
    onlyNearCause: true,
    nature: ['POISON'],
    traits: by({ hit: -2, versus: ['MELEE'] }),
    endsWithFight: true,
  },
  BLISTERED: { text: 'blistered', traits: by({ hit: -2 }) },
  /** Whoever sees it may catch it. Its next stage is `COLLAPSED`. */
  DANCING: {
    text: 'dancing wildly',
    nature: ['POISON'],
    traits: by({ hit: -4, toBeHit: 4 }),
    stage: 5 * ROUNDS_PER.turn,
  },
  COLLAPSED: { text: 'worn out from dancing', helpless: true },
  /** `amount` points each. At Strength 0 the victim is lost. */
  STRENGTH_DRAINED: { text: 'drained of Strength', nature: ['DRAIN'], stacks: true },
  /** Just raised from the dead. */
  RECOVERING: { text: 'weak from death', natural: true, stops: ['ACT', 'HEAL'], traits: [HALF_SPEED] },
  CURSED: { text: 'cursed', nature: ['CURSE'], traits: by({ hit: -4 }) },
  /** A prank, a quest or a geas, whose terms the referee sets. */
  HEXED: { text: 'under a hex', nature: ['CURSE'], byCause: true },
  BLIGHTED: { text: 'blighted', traits: by({ hit: -1, damage: -1, morale: -1 }), cancels: 'BLESSED' },
  SLOWED: { text: 'slowed', traits: [{ kind: 'speed', times: 0.5, attacks: true }], cancels: 'HASTED' },
  DIMINISHED: { text: 'six inches tall', traits: by({ times: 0 }), cancels: 'ENLARGED' },
  RETCHING: { text: 'sick from mixed potions', helpless: true },
  /** Made by a spell, and gone with it. */
  FLEETING: { text: 'bound to vanish', fatal: true },
  DELUDED: { text: 'taken in by an illusion', endsWithFight: true },
  TRANSFORMED: { text: 'a harmless animal', nature: ['CURSE'], stops: ['ATTACK', 'CAST', 'CONCENTRATE'] },
  /** Rest and magic alike give half. */
  SLOW_TO_HEAL: { text: 'slow to heal', nature: ['CURSE'] },
  /** `cause` is the alignment that it had. */
  REALIGNED: { text: 'changed in alignment', nature: ['CURSE'], hidden: true, outlivesBearer: true },
  /** `cause` is the key of an item, which is lost when the time is up. */
  CORRODING: {
    text: 'losing gear to acid',
    named: (key: string): string => `losing ${key.replaceAll('-', ' ')} to acid`,
    looms: true,
    byCause: true,
  },
  /** On the slain. `cause` is the kind that slew it. */
  RISING: {
    text: 'doomed to rise',
    named: (kind: string): string => `doomed to rise as a ${kind}`,
    looms: true,
    outlivesBearer: true,
  },
  DESTROYED: { text: 'gone without a trace', outlivesBearer: true },
  RISEN: { text: 'one of the undead', named: (kind: string): string => `risen as a ${kind}`, outlivesBearer: true },
} as const satisfies Record<string, ConditionRule>;
