import type { Trait } from '../schemas/trait';
import { by, type ConditionRule } from './condition-rule';
import type { Nature, Tag } from './terms';

const ward = (tag: Tag): Trait[] => [{ kind: 'ward', against: { any: [tag] }, brokenBy: 'MELEE' }];

function resistance(nature: Nature): Trait[] {
  return [
    { kind: 'immune', to: [nature], unless: ['MAGIC', 'BREATH'] },
    { kind: 'resist', to: [nature], perDie: -1 },
    ...by({ save: 2, versus: [nature] }),
  ];
}

export const BENEFITS = {
  BLESSED: { text: 'blessed', traits: by({ hit: 1, damage: 1, morale: 1 }), cancels: 'BLIGHTED' },
  HASTED: { text: 'hasted', traits: [{ kind: 'speed', times: 2, attacks: true }], cancels: 'SLOWED' },
  ENLARGED: { text: 'twice its size', traits: by({ times: 2, versus: ['MELEE'] }), cancels: 'DIMINISHED' },
  GIANT_STRENGTH: {
    text: 'as strong as a giant',
    traits: [...by({ times: 2, with: 'weapon' }), { kind: 'giantStrength' }],
    lends: { name: 'boulder', damage: '3d6', range: [60, 130, 200], nature: ['BOULDER'] },
    yieldsTo: 'strength',
    changesProfile: true,
  },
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
    stops: ['ATTACK', 'CAST', 'CONCENTRATE'],
    traits: [
      { kind: 'armorClass', value: -2 },
      { kind: 'immune', to: ['WEAPON'], unless: ['MAGIC'] },
      { kind: 'unaffected', by: 'ENTANGLED' },
    ],
  },
  /** Only keeps the time of magic that changes no figure: levitation, infravision, ESP. */
  ENSPELLED: { text: 'under a spell', named: (spell: string): string => `under ${spell}`, byCause: true },
  POLYMORPHED: { text: 'in a borrowed shape', stops: ['CAST'] },
  /** `cause` is the power that gives the shape; left out, the first that gives any. */
  SHAPECHANGED: {
    text: 'in another shape',
    named: (power: string): string => `in ${power.toLowerCase()}`,
    changesProfile: true,
  },
} as const satisfies Record<string, ConditionRule>;
