/** What the monsters that come in several sizes have in common, whatever the edition's figures. */
import { slug } from '../../../core/words';
import { damage, power, saveForHalf } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { attack, or, sometimes, using } from './attacks';
import type { Element } from './kinds';

/** The part of a record that says what the creature is. */
type Identity = Pick<Monster, 'id' | 'name' | 'description' | 'size' | 'bodyPlan'> & Partial<Monster>;

/** `Hellhound (3 HD)`, which a bare `hellhound` rolls among its other sizes. */
export function sized(
  kind: string,
  size: string,
  plural = `${kind}s`,
): Pick<Monster, 'id' | 'name' | 'plural' | 'sizeOf'> {
  const name = `${kind} (${size})`;
  return { id: slug(name), name, plural: `${plural} (${size})`, sizeOf: kind.toLowerCase() };
}

export function hellhound(hitDice: number): Identity & Pick<Monster, 'attacks'> {
  return {
    ...sized('Hellhound', `${hitDice} HD`),
    description:
      'A cunning, rust-red hound as big as a pony, found near volcanoes and with other creatures of fire. It bites or breathes flame at one foe, and often sniffs out the invisible.',
    size: 'MEDIUM',
    tags: ['FIERY'],
    attacks: [attack(1, 'bite', '1d6')],
    otherAttacks: [sometimes(33, using('Fire breath'))],
    powers: [
      {
        name: 'Fire breath',
        description: `One round in three it breathes on one foe for ${hitDice}d6. A save against breath halves it.`,
        use: { target: 'FOE', nature: ['FIRE', 'BREATH'], effects: [saveForHalf('breath', damage(`${hitDice}d6`))] },
      },
      power('Fireproof', 'Ordinary fire does not hurt it.', {
        kind: 'immune',
        to: ['FIRE'],
        unless: ['MAGIC', 'BREATH'],
      }),
      power('Sees the invisible', 'Each round it has a 75% chance to find an invisible creature within 60 feet.', {
        kind: 'seesInvisible',
        percent: 75,
        range: 60,
      }),
    ],
    bodyPlan: 'REPTILE',
    tail: true,
  };
}

const FEWEST_HEADS = 5;
const HEADS = ['Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Eleven', 'Twelve'];

export function hydra(heads: number): Identity & Pick<Monster, 'attacks'> {
  return {
    ...sized('Hydra', `${heads} Heads`),
    aliases: [`${heads}-Headed Hydra`, `${HEADS[heads - FEWEST_HEADS]}-Headed Hydra`, `Hydra (${heads} HD)`],
    description:
      'A dragon-bodied beast with many serpent heads, all of which bite every round. It loses them one by one as it is wounded.',
    size: 'LARGE',
    tags: ['HUGE'],
    attacks: [attack(heads, 'bite', '1d10')],
    powers: [
      power('Heads', 'Each head has 8 hit points, and every 8 points of damage puts one out of the fight.', {
        kind: 'heads',
        hitPoints: 8,
      }),
    ],
    bodyPlan: 'REPTILE',
    tail: true,
  };
}

export function vampire(hitDice: number): Identity & Pick<Monster, 'attacks'> {
  return {
    ...sized('Vampire', `${hitDice} HD`),
    description:
      'The most dreaded of the undead, a shapeshifter that sleeps by day in a hidden coffin. Its touch drains two levels and its gaze charms. It regenerates, and only magic wounds it.',
    size: 'MEDIUM',
    tags: ['UNDEAD', 'ENCHANTED'],
    attacks: [attack(1, 'touch', '1d10')],
    otherAttacks: [sometimes(25, using('Gaze')), or(using('Call servants'))],
    bodyPlan: 'HUMANOID',
  };
}

export const SUMMONINGS = [
  { by: 'Staff', aliases: ['Lesser'], armorClass: 2, hitDice: 8, damage: '1d8' },
  { by: 'Device', aliases: ['Intermediate'], armorClass: 0, hitDice: 12, damage: '2d8' },
  { by: 'Conjured', aliases: ['Greater', 'Spell'], armorClass: -2, hitDice: 16, damage: '3d8' },
] as const;
type Summoning = (typeof SUMMONINGS)[number];

const ELEMENTAL_FORMS: Readonly<
  Record<Element, (hitDice: number) => Pick<Monster, 'description' | 'movement' | 'height'>>
> = {
  Air: (hitDice) => ({
    description: `A living whirlwind ${2 * hitDice} feet tall and ${hitDice / 2} wide, which sweeps small foes away and is deadliest to fliers.`,
    movement: { fly: 360 },
    height: 2 * hitDice,
  }),
  Earth: (hitDice) => ({
    description: `A rough figure of soil and rock ${hitDice} feet tall, deadliest to foes on the ground. It cannot cross water wider than its height.`,
    movement: { walk: 60 },
    height: hitDice,
  }),
  Fire: (hitDice) => ({
    description: `A roaring column of flame ${hitDice} feet tall and ${hitDice} wide, deadliest to creatures of cold. It cannot cross water wider than itself.`,
    movement: { walk: 120 },
    height: hitDice,
  }),
  Water: (hitDice) => ({
    description: `A standing wave ${hitDice / 2} feet tall and ${2 * hitDice} wide, deadliest to foes in the water. It never goes more than 60 feet inland.`,
    movement: { walk: 60, swim: 180 },
    height: hitDice / 2,
  }),
};

// ruling: elemental-block
export function elemental(
  element: Element,
  summoning: Summoning,
): Identity & Pick<Monster, 'attacks' | 'movement' | 'armorClass'> {
  const form = ELEMENTAL_FORMS[element](summoning.hitDice);
  return {
    ...sized(`${element} Elemental`, summoning.by),
    aliases: summoning.aliases.map((strength) => `${strength} ${element} Elemental`),
    family: 'Elemental',
    ...form,
    description: `${form.description} It is summoned from its own plane, and only magic harms it.`,
    size: 'LARGE',
    tags: element === 'Fire' ? ['ELEMENTAL', 'ENCHANTED', 'HUGE', 'FIERY'] : ['ELEMENTAL', 'ENCHANTED', 'HUGE'],
    armorClass: summoning.armorClass,
    attacks: [attack(1, 'blow', summoning.damage)],
    bodyPlan: element === 'Earth' ? 'HUMANOID' : null,
  };
}
