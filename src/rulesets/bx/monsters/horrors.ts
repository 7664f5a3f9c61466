import { condition, modifier, power, refereed, saveOr } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { attack, byWeapon } from '../../common/monsters/attacks';
import { NEEDS_MAGIC, unaffectedBy, venom } from '../../common/monsters/powers';

export const HORRORS: readonly Monster[] = [
  {
    id: 'doppleganger',
    name: 'Doppleganger',
    description:
      'A malicious shapeshifter that copies a person it has seen, kills the original in secret, and takes that place until it can betray the rest. Death shows its true form.',
    size: 'MEDIUM',
    armorClass: 5,
    hitDice: '4*',
    movement: { walk: 90 },
    attacks: [attack(1, 'bite', '1d12')],
    numberAppearing: { dungeon: '1d6', lair: '1d6' },
    saveAs: ['FIGHTER', 10],
    morale: 10,
    treasure: { lair: ['E'] },
    alignments: ['CHAOTIC'],
    xp: 125,
    powers: [
      unaffectedBy('SLEEP', 'CHARM'),
      refereed(
        'Mimicry',
        'It can take the exact shape of any person up to 7 feet tall whom it sees, and then attacks that person. Dead, it has its own shape again.',
      ),
    ],
    bodyPlan: 'HUMANOID',
  },
  {
    id: 'gargoyle',
    name: 'Gargoyle',
    description:
      'A horned, winged thing with skin like stone, easily taken for a carving until it moves. It is sly, and is hurt only by magic.',
    size: 'LARGE',
    tags: ['ENCHANTED'],
    armorClass: 5,
    hitDice: '4',
    movement: { walk: 90, fly: 150 },
    attacks: [attack(2, 'claw', '1d3'), attack(1, 'bite', '1d6'), attack(1, 'horn', '1d4')],
    numberAppearing: { dungeon: '1d6', lair: '2d4' },
    saveAs: ['FIGHTER', 8],
    morale: 11,
    treasure: { lair: ['C'] },
    alignments: ['CHAOTIC'],
    xp: 75,
    powers: [
      NEEDS_MAGIC,
      unaffectedBy('SLEEP', 'CHARM'),
      refereed('Camouflage', 'While it keeps still it passes for a statue.'),
    ],
    bodyPlan: 'HUMANOID',
    wings: true,
    tail: true,
  },
  {
    id: 'harpy',
    name: 'Harpy',
    plural: 'Harpies',
    description:
      'A hag above the waist and an eagle below. A flock’s song charms listeners into coming close enough to be killed and eaten.',
    size: 'MEDIUM',
    armorClass: 7,
    hitDice: '3*',
    movement: { walk: 60, fly: 150 },
    attacks: [attack(2, 'claw', '1d4'), byWeapon()],
    numberAppearing: { dungeon: '1d6', lair: '2d4' },
    saveAs: ['FIGHTER', 3],
    morale: 7,
    treasure: { lair: ['C'] },
    alignments: ['CHAOTIC'],
    xp: 50,
    powers: [
      power(
        'Song',
        'Whoever hears the flock saves against spells or is charmed. One save serves for the whole encounter.',
        { kind: 'aura', range: 120, nature: ['SOUND'], once: true, effects: [saveOr('spells', condition('CHARMED'))] },
      ),
      power('Resistant', 'It makes all saves at +2.', modifier({ save: 2 })),
    ],
    bodyPlan: 'AVIAN',
    wings: true,
    tail: true,
  },
  {
    id: 'medusa',
    name: 'Medusa',
    description:
      'A woman with venomous snakes for hair, who goes hooded until a victim is near. The sight of her turns flesh to stone; her reflection is safe to all but herself.',
    size: 'MEDIUM',
    armorClass: 8,
    hitDice: '4**',
    movement: { walk: 90 },
    attacks: [attack(1, 'snakebite', '1d6')],
    numberAppearing: { dungeon: '1d3', lair: '1d4' },
    saveAs: ['FIGHTER', 4],
    morale: 8,
    treasure: { lair: ['F'] },
    alignments: ['CHAOTIC'],
    xp: 175,
    powers: [
      // ruling: bx-medusa-gaze
      power(
        'Petrifying gaze',
        'Every round, each foe that looks at her saves against petrification or becomes stone. A foe who looks away attacks at -4 and is attacked at +2. A mirror is safe, and if she sees herself there she must save too.',
        {
          kind: 'aura',
          range: 60,
          effects: [saveOr('paralysis', condition('PETRIFIED'))],
          gaze: { mirrorPenalty: 0, reflectedOn: 1 },
        },
      ),
      venom('snakebite', '1 turn'),
      power('Resists spells', 'She saves against spells at +2.', modifier({ save: 2, saves: ['spells'] })),
    ],
    bodyPlan: 'HUMANOID',
  },
];
