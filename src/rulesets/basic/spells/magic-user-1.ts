import { condition, damage, referee } from '../../../rules/model/effects/build';
import type { Spell } from '../../../rules/model/schemas/spell';
import { blinding, charming, DARK_GLOBE, HOLD_PORTAL, lingering, onSelf } from '../../common/spells';

export const MAGIC_USER_1: readonly Spell[] = [
  {
    id: 'charm-person',
    name: 'Charm Person',
    class: 'MAGIC_USER',
    level: 1,
    range: '120 feet',
    duration: 'Until a later save succeeds',
    area: 'One living person',
    description:
      'A human or humanlike creature of under 6 Hit Dice saves against spells or takes the caster for its dearest friend, defending the caster and following orders that it understands and that are not against its nature. It saves again each day if its Intelligence is 13 or more, each week at 9 to 12, and each month below that.',
    use: charming({ reach: 120, only: { any: ['PERSON'], underHitDice: '6' } }),
  },
  {
    id: 'detect-magic',
    name: 'Detect Magic',
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '2 turns',
    area: 'Everything within 60 feet',
    description:
      'Whatever is magical seems to glow, be it object, creature or place. The glow cannot be seen through a lid or a wall.',
    use: lingering('Say which objects, creatures and places in plain view are magical.', '2 turns', {
      sense: 'MAGIC',
      reach: 60,
    }),
  },
  {
    id: 'floating-disc',
    name: 'Floating Disc',
    aliases: ['Floating Disk'],
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '6 turns',
    area: 'A disc that stays within 6 feet',
    description:
      'An unseen, shield-sized platform floats at waist height behind the caster, bearing up to 5,000 coins. It is no use as a weapon, and drops its load when the spell ends.',
    use: lingering(
      'An unseen disc follows within 6 feet at waist height, with up to 5,000 coins, which fall when it ends. It needs empty space to form, and is no weapon.',
      '6 turns',
    ),
  },
  {
    id: 'hold-portal',
    name: 'Hold Portal',
    class: 'MAGIC_USER',
    level: 1,
    range: '10 feet',
    duration: '2d6 turns',
    area: 'One door or gate',
    description:
      'Holds a door shut. Knock opens it, and so does a round’s effort by a creature with 3 Hit Dice more than the caster has levels; it holds again if it closes.',
    use: HOLD_PORTAL,
  },
  {
    id: 'light',
    name: 'Light',
    class: 'MAGIC_USER',
    level: 1,
    range: '120 feet',
    duration: '6 turns + 1 turn per level',
    area: 'A sphere 30 feet across',
    description:
      'Makes a globe of torchlight, which goes with an object that it is cast on. Cast at the eyes, it blinds a creature that fails to save against spells. It cancels darkness.',
    use: {
      ...blinding('Darkness', 'A globe 30 feet across is lit as by a torch.', '6 turns + 1/level'),
      note: 'If the target saves, the light hangs in the air behind it.',
    },
    reversed: {
      name: 'Darkness',
      description:
        'Makes a globe of darkness that only infravision sees through. Cast at the eyes, it blinds a creature that fails to save against spells. It cancels light.',
      use: blinding('Light', DARK_GLOBE, '6 turns + 1/level'),
    },
  },
  {
    id: 'magic-missile',
    name: 'Magic Missile',
    class: 'MAGIC_USER',
    level: 1,
    range: '150 feet',
    duration: '1 round',
    area: 'One or more visible targets',
    description:
      'A glowing dart strikes a visible target without fail for 1d6+1, with no save. A caster has three darts at level 6, and two more every five levels after, to share out at will.',
    use: {
      target: 'FOE',
      reach: 150,
      needsSight: true,
      volley: { more: 2, levels: 5 },
      nature: ['MAGIC_MISSILE'],
      effects: [damage('1d6+1')],
      unaimed: [referee('The darts hover beside the caster, and go along, until they are shot or 1 round is over.')],
    },
  },
  {
    id: 'protection-from-evil',
    name: 'Protection from Evil',
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '6 turns',
    area: 'The caster',
    description:
      'The caster saves at +1 and is attacked at -1. Enchanted creatures cannot touch the caster until the caster attacks one.',
    use: onSelf('6 turns', 'PROTECTED', 'ENCHANTED_BARRED'),
  },
  {
    id: 'read-languages',
    name: 'Read Languages',
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '2 turns',
    area: 'The caster',
    description: 'The caster can read, though not speak, any language, cipher or map sign.',
    use: lingering('The caster can read, but not speak, any language, code or map sign.', '2 turns'),
  },
  {
    id: 'read-magic',
    name: 'Read Magic',
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '1 turn',
    area: 'The caster',
    description:
      'The caster can read the magical script of scrolls, runes and others’ spell books. What has been read once can be read ever after without the spell.',
    use: lingering(
      'The caster can read the magical writing of scrolls, runes and others’ spell books. What is read once stays readable.',
      '1 turn',
    ),
  },
  {
    id: 'shield',
    name: 'Shield',
    class: 'MAGIC_USER',
    level: 1,
    range: 'The caster',
    duration: '2 turns',
    area: 'The caster',
    description:
      'The caster has armor class 2 against missiles and 4 against other attacks, and may save against spells to stop each magic missile.',
    use: onSelf('2 turns', 'SHIELDED', 'DEFLECTING'),
  },
  {
    id: 'sleep',
    name: 'Sleep',
    class: 'MAGIC_USER',
    level: 1,
    range: '240 feet',
    duration: '4d4 turns',
    area: '2d8 Hit Dice of creatures in a 40-foot square',
    description:
      'Living creatures of up to 4+1 Hit Dice fall asleep, the weakest first, with no save. Dragons and the very large are immune. A slap wakes a sleeper, and one stroke of an edged weapon kills it.',
    use: {
      target: 'FOE',
      reach: 240,
      hitDice: '2d8',
      only: { upToHitDice: '4+1', none: ['UNDEAD', 'CONSTRUCT', 'HUGE', 'DRAGON'] },
      lasts: '4d4 turns',
      effects: [condition('ASLEEP')],
    },
  },
  {
    id: 'ventriloquism',
    name: 'Ventriloquism',
    class: 'MAGIC_USER',
    level: 1,
    range: '60 feet',
    duration: '2 turns',
    area: 'One object or spot',
    description: 'The caster’s voice comes from somewhere else, such as a statue or a dark corner.',
    use: lingering('The caster’s voice comes from a chosen spot.', '2 turns', { reach: 60 }),
  },
];
