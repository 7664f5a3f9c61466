import type { ModifierTrait, Trait } from '../schemas/trait';
import type { ConditionKind } from './condition-kinds';
import type { Nature, Tag } from './terms';

export interface ConditionRule {
  /** Finishes "The ogre is ...". */
  readonly text: string;
  readonly nature?: readonly Nature[];
  readonly traits?: readonly Trait[];
  /** What it cannot do. `ACT` takes in attacking and casting. */
  readonly stops?: readonly ('ACT' | 'ATTACK' | 'CAST' | 'MOVE' | 'HEAL')[];
  /** Melee attacks on it hit without a roll. It can do nothing. */
  readonly helpless?: true;
  /** No longer in the fight, and no target. */
  readonly out?: true;
  /** It dies when the time is up. */
  readonly fatal?: true;
  /** Ends when its source falls or leaves. */
  readonly bound?: true;
  readonly endsWithFight?: true;
  /** Ends when the creature attacks or casts, or when it is hurt. */
  readonly endsOn?: 'ATTACKING' | 'DAMAGE';
  /** The two undo each other. */
  readonly cancels?: ConditionKind;
  /** Each one counts, where otherwise a second only prolongs the first. */
  readonly stacks?: true;
  /** One stands for each `cause`. */
  readonly byCause?: true;
  /** The creature's figures are worked out again when it comes or goes. */
  readonly changesProfile?: true;
  /** It takes away Dexterity or speed. */
  readonly impairs?: true;
  /** Says what its `amount` is. */
  readonly detail?: (amount: number) => string;
  /** A counter that some rule keeps, which results leave out. */
  readonly hidden?: true;
}

const by = (fields: Omit<ModifierTrait, 'kind'>): Trait[] => [{ kind: 'modifier', ...fields }];
const ward = (tag: Tag): Trait[] => [{ kind: 'ward', against: { any: [tag] } }];
const HALF_SPEED: Trait = { kind: 'speed', times: 0.5 };

// ruling: exhaustion
export const EXHAUSTION = { hit: -2, toBeHit: 2 } as const;

function resistance(nature: Nature): Trait[] {
  return [
    { kind: 'immune', to: [nature], unless: ['MAGIC', 'BREATH'] },
    { kind: 'resist', to: [nature], perDie: -1 },
    ...by({ save: 2, versus: [nature] }),
  ];
}

const AFFLICTIONS = {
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
  CHARMED: { text: 'charmed', nature: ['CHARM'], stops: ['CAST'], bound: true },
  ENTRANCED: { text: 'entranced', nature: ['CHARM'], stops: ['ACT', 'MOVE'], endsOn: 'DAMAGE' },
  /** Runs away. */
  AFRAID: { text: 'fleeing in fear', nature: ['FEAR'], stops: ['ACT'] },
  /** By the spell: 2d6 each round says whom it attacks. */
  CONFUSED: { text: 'confused', nature: ['CHARM'], stops: ['CAST'] },
  /** By a swarm of bats. */
  DISTRACTED: { text: 'distracted', stops: ['CAST'], traits: by({ hit: -2, save: -2 }), endsWithFight: true },
  BLINDED: { text: 'blinded', traits: [...by({ hit: -4, toBeHit: 4 }), HALF_SPEED] },
  DEAFENED: { text: 'deafened' },
  SILENCED: { text: 'silenced', stops: ['CAST'] },
  FEEBLEMINDED: { text: 'feebleminded', stops: ['CAST'] },
  EXHAUSTED: { text: 'exhausted', traits: by(EXHAUSTION) },
  /** From a missed rest. */
  WEARY: { text: 'weary', traits: by({ hit: -1, damage: -1 }) },
  /** In a web. Breaks free in a time set by size and Strength, so it needs none of its own. */
  ENTANGLED: { text: 'entangled', stops: ['ACT', 'MOVE'] },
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
  OILED: { text: 'soaked in oil', endsWithFight: true },
  BURNING: { text: 'burning', nature: ['FIRE'] },
  /** Any other damage that comes each round: a lodged stinger, holy water. */
  WOUNDED: { text: 'suffering a lasting wound', endsWithFight: true },
  POISONED: { text: 'dying of poison', nature: ['POISON'], fatal: true },
  CHOKING: { text: 'choking', fatal: true },
  SLIMED: { text: 'turning into slime', fatal: true },
  DISEASED: { text: 'mortally ill', nature: ['DISEASE'], fatal: true },
  /** By the spell cause disease. */
  WASTING: { text: 'wasting away', nature: ['DISEASE'], fatal: true, stops: ['HEAL'], traits: by({ hit: -2 }) },
  ROTTING: { text: 'rotting', nature: ['DISEASE'], stops: ['HEAL'] },
  BEDRIDDEN: { text: 'sick in bed', nature: ['DISEASE'], stops: ['ACT'], traits: [HALF_SPEED] },
  /** Takes hold when the time is up. */
  LYCANTHROPY: { text: 'infected with lycanthropy', nature: ['DISEASE'] },
  SICK: { text: 'too sick to do more than walk', nature: ['POISON'], stops: ['ACT'], traits: [HALF_SPEED] },
  WEAKENED: { text: 'weak from poison', nature: ['POISON'], traits: [...by({ hit: -2, save: -2 }), HALF_SPEED] },
  NAUSEATED: { text: 'nauseated', nature: ['POISON'], traits: by({ hit: -2, versus: ['MELEE'] }), endsWithFight: true },
  BLISTERED: { text: 'blistered', traits: by({ hit: -2 }) },
  DANCING: { text: 'dancing wildly', nature: ['POISON'], traits: by({ hit: -4, toBeHit: 4 }) },
  /** `amount` points each. At Strength 0 the victim is lost. */
  STRENGTH_DRAINED: { text: 'drained of Strength', nature: ['DRAIN'], stacks: true },
  /** Just raised from the dead. */
  RECOVERING: { text: 'weak from death', stops: ['ACT', 'HEAL'], traits: [HALF_SPEED] },
  CURSED: { text: 'cursed', nature: ['CURSE'], traits: by({ hit: -4 }) },
  /** A prank, a quest or a geas, whose terms the referee sets. */
  HEXED: { text: 'under a hex', nature: ['CURSE'], byCause: true },
  BLIGHTED: { text: 'blighted', traits: by({ hit: -1, damage: -1, morale: -1 }), cancels: 'BLESSED' },
  SLOWED: { text: 'slowed', traits: [{ kind: 'speed', times: 0.5, attacks: true }], cancels: 'HASTED' },
  DIMINISHED: { text: 'six inches tall', traits: by({ times: 0 }), cancels: 'ENLARGED' },
} as const satisfies Record<string, ConditionRule>;

const BENEFITS = {
  BLESSED: { text: 'blessed', traits: by({ hit: 1, damage: 1, morale: 1 }), cancels: 'BLIGHTED' },
  HASTED: { text: 'hasted', traits: [{ kind: 'speed', times: 2, attacks: true }], cancels: 'SLOWED' },
  ENLARGED: { text: 'twice its size', traits: by({ times: 2, versus: ['MELEE'] }), cancels: 'DIMINISHED' },
  GIANT_STRENGTH: { text: 'as strong as a giant', traits: by({ times: 2, with: 'weapon' }) },
  /** Fights `amount` levels higher. */
  HEROIC: { text: 'heroic', changesProfile: true },
  /** Wounds come off these `amount` hit points first. */
  BOLSTERED: { text: 'bolstered', detail: (points: number): string => `+${points} hp` },
  CONCENTRATING: { text: 'concentrating', endsOn: 'DAMAGE', endsWithFight: true },
  /** Obeys its source while that concentrates. */
  CONJURED: { text: 'conjured', hidden: true, endsWithFight: true },
  INVULNERABLE: { text: 'hard to harm', traits: by({ armorClass: 2, save: 2 }) },
  /** Its weapon counts as magic, and deals 1d6 more. */
  STRIKING: {
    text: 'striking with an enchanted weapon',
    traits: [{ kind: 'onHit', with: 'weapon', effects: [{ kind: 'damage', dice: '1d6', nature: ['MAGIC'] }] }],
  },
  INVISIBLE: { text: 'invisible', traits: [{ kind: 'invisible' }], endsOn: 'ATTACKING' },
  SEES_INVISIBLE: { text: 'able to see the invisible', traits: [{ kind: 'seesInvisible' }] },
  /** `amount` images, each of which takes one attack. */
  MIRROR_IMAGES: { text: 'among mirror images' },
  SHIELDED: {
    text: 'shielded',
    traits: [
      { kind: 'armorClass', value: 2, versus: ['MISSILE'] },
      { kind: 'armorClass', value: 4 },
    ],
  },
  /** The save that some shield spells give. */
  DEFLECTING: {
    text: 'guarded against magic missiles',
    traits: [{ kind: 'dodge', to: ['MAGIC_MISSILE'], save: 'spells' }],
  },
  /** Against all comers. Add `ENCHANTED_BARRED` for the barrier. */
  PROTECTED: { text: 'protected from evil', traits: by({ toBeHit: -1, save: 1 }) },
  PROTECTED_BY_ALIGNMENT: {
    text: 'protected from other alignments',
    traits: by({ toBeHit: -1, save: 1, against: { otherAlignment: true } }),
  },
  ENCHANTED_BARRED: { text: 'out of the reach of enchanted creatures', traits: ward('ENCHANTED') },
  UNDEAD_BARRED: { text: 'out of the reach of the undead', traits: ward('UNDEAD') },
  LYCANTHROPES_BARRED: { text: 'out of the reach of lycanthropes', traits: ward('LYCANTHROPE') },
  ELEMENTALS_BARRED: { text: 'out of the reach of elementals', traits: ward('ELEMENTAL') },
  MISSILE_PROOF: {
    text: 'proof against normal missiles',
    traits: [{ kind: 'immune', to: ['MISSILE'], unless: ['MAGIC', 'BOULDER'] }],
  },
  ANTI_MAGIC: { text: 'cut off from all spells', stops: ['CAST'], traits: [{ kind: 'immune', to: ['SPELL'] }] },
  MIND_MASKED: { text: 'hidden from mind reading', traits: [{ kind: 'immune', to: ['MIND_READING'] }] },
  RESISTS_FIRE: { text: 'resistant to fire', traits: resistance('FIRE') },
  RESISTS_COLD: { text: 'resistant to cold', traits: resistance('COLD') },
  FLYING: { text: 'able to fly', traits: [{ kind: 'fly', feet: 360 }] },
  GASEOUS: {
    text: 'a cloud of gas',
    stops: ['ATTACK', 'CAST'],
    traits: [
      { kind: 'armorClass', value: -2 },
      { kind: 'immune', to: ['WEAPON'], unless: ['MAGIC'] },
    ],
  },
  /** Only keeps the time of magic that changes no figure: levitation, infravision, ESP. */
  ENSPELLED: { text: 'under a spell', byCause: true },
} as const satisfies Record<string, ConditionRule>;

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
  INJURED: { text: 'injured', hidden: true },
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
  AVERTING_EYES: { text: 'looking away', endsWithFight: true },
  USING_MIRROR: { text: 'fighting by a mirror', endsWithFight: true },
  FALLEN: { text: 'down, but knitting together', helpless: true, out: true },
  SUBDUED: { text: 'subdued', stops: ['ACT'], out: true },
  /** Uses of the power in `cause`. */
  SPENT: { text: 'spent', hidden: true },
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
  SCORCHED: { text: 'scorched', hidden: true },
  /** Rounds until regeneration starts. */
  KNITTING: { text: 'about to regenerate', hidden: true },
  /** Rounds in which neutralizing the poison would still revive it. */
  ENVENOMED: { text: 'dead of poison', hidden: true },
} as const satisfies Record<string, ConditionRule>;

export const CONDITIONS: Readonly<Record<ConditionKind, ConditionRule>> = {
  ...AFFLICTIONS,
  ...BENEFITS,
  ...SUPPLEMENTARY,
  ...BOOKKEEPING,
};
