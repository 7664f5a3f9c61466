import { condition, referee } from '../../../rules/model/effects/build';
import type { Spell } from '../../../rules/model/schemas/spell';
import {
  BLACK_GLOBE,
  blinding,
  lingering,
  listening,
  narrated,
  onAllies,
  onSelf,
  PHANTASM,
  WIZARD_LOCK,
} from '../../common/spells';

export const MAGIC_USER_2: readonly Spell[] = [
  {
    id: 'continual-light',
    name: 'Continual Light',
    class: 'MAGIC_USER',
    level: 2,
    range: '120 feet',
    duration: 'Permanent',
    area: 'A sphere 60 feet across',
    description:
      'Makes a lasting globe of light, enough to read by, which goes with an object that it is cast on. Cast at the eyes, it blinds for good a creature that fails to save against spells.',
    use: blinding('Continual Darkness', 'A globe 60 feet across has light to read by, but less than day.'),
    reversed: {
      name: 'Continual Darkness',
      description:
        'Makes a lasting darkness that defeats lamps, the light spell and infravision alike. Cast at the eyes, it blinds for good a creature that fails to save against spells.',
      use: blinding('Continual Light', BLACK_GLOBE),
    },
  },
  {
    id: 'detect-evil',
    name: 'Detect Evil',
    class: 'MAGIC_USER',
    level: 2,
    range: '60 feet',
    duration: '2 turns',
    area: 'Everything in range',
    description:
      'Creatures that mean the caster harm, and objects under an evil enchantment, seem to glow. Thoughts stay hidden, and mere Chaos, traps and poison do not show.',
    use: lingering(
      'Say what is evilly enchanted or means the caster harm. No thoughts are heard, and mere Chaos, traps and poison do not show.',
      '2 turns',
      { sense: 'ENEMIES', reach: 60 },
    ),
  },
  {
    id: 'detect-invisible',
    name: 'Detect Invisible',
    class: 'MAGIC_USER',
    level: 2,
    range: '10 feet per level',
    duration: '6 turns',
    area: 'The caster',
    description: 'The caster sees every invisible creature and object in range.',
    use: { ...onSelf('6 turns', 'SEES_INVISIBLE'), reach: 0, reachPerLevel: 10 },
  },
  {
    id: 'esp',
    name: 'ESP',
    class: 'MAGIC_USER',
    level: 2,
    range: '60 feet',
    duration: '12 turns',
    area: 'Living minds in one direction',
    description:
      'After a turn of concentration the caster hears a living creature’s thoughts, in any language. Picking one mind from several takes another turn. Lead, or over 2 feet of rock, blocks it.',
    use: listening(
      referee('Tell its thoughts.'),
      'A turn of concentration tells a living creature’s thoughts, in any language. Picking one mind from several takes another. Lead, or 2 feet of rock, blocks it.',
    ),
  },
  {
    id: 'invisibility',
    name: 'Invisibility',
    class: 'MAGIC_USER',
    level: 2,
    range: '240 feet',
    duration: 'Until broken',
    area: 'One creature or object',
    description:
      'A creature vanishes with all that it carries, until it attacks or casts a spell. Things that it drops reappear, and a hidden lamp still sheds light.',
    use: onAllies(
      {
        reach: 240,
        note: 'Gear vanishes too, and shows again when dropped. A lone object stays unseen for good. A hidden flame still sheds light.',
      },
      'INVISIBLE',
    ),
  },
  {
    id: 'knock',
    name: 'Knock',
    class: 'MAGIC_USER',
    level: 2,
    range: '60 feet',
    duration: '1 round',
    area: 'One lock or bar',
    description:
      'Opens a door, gate or chest that is locked, barred, stuck or held by magic, or a secret door that has been found. Locking magic works again once it is shut.',
    use: narrated(
      'One lock, bar or holding spell gives way, on a door, gate or chest. A secret door must have been found first.',
      { reach: 60, door: 'OPENS' },
    ),
  },
  {
    id: 'levitate',
    name: 'Levitate',
    class: 'MAGIC_USER',
    level: 2,
    range: 'The caster',
    duration: '6 turns + 1 turn per level',
    area: 'The caster',
    description:
      'The caster rises or sinks 20 feet a round, with a normal load. Moving sideways takes a wall or ceiling to push against.',
    use: lingering(
      'The caster can rise or sink 20 feet a round with a normal load, and go sideways only by pushing off.',
      '6 turns + 1/level',
    ),
  },
  {
    id: 'locate-object',
    name: 'Locate Object',
    class: 'MAGIC_USER',
    level: 2,
    range: '60 feet + 10 feet per level',
    duration: '2 turns',
    area: 'One object',
    description:
      'Gives the direction, but not the distance, of a particular object that the caster can picture exactly, or of the nearest of a common kind, such as stairs. It does not find creatures.',
    use: lingering(
      'Give the direction, but not the distance, of the nearest object of a kind, or of one that the caster can picture exactly. It finds no creature.',
      '2 turns',
      { sense: 'STAIRS', reach: 60, reachPerLevel: 10 },
    ),
  },
  {
    id: 'mirror-image',
    name: 'Mirror Image',
    class: 'MAGIC_USER',
    level: 2,
    range: 'The caster',
    duration: '6 turns',
    area: 'The caster',
    description:
      '1d4 doubles of the caster appear and mimic every move. Each attack on the caster dispels a double instead.',
    use: { target: 'SELF', lasts: '6 turns', effects: [condition('MIRROR_IMAGES', undefined, { amount: '1d4' })] },
  },
  {
    id: 'phantasmal-force',
    name: 'Phantasmal Force',
    class: 'MAGIC_USER',
    level: 2,
    range: '240 feet',
    duration: 'Concentration',
    area: 'A 20-foot cube',
    description:
      'Makes a visual illusion: a scene that fades when touched, a monster of armor class 9 that fades when hit, or an attack that a save against spells exposes. It does no real harm; the seemingly slain wake in 1d4 turns. It ends if the caster moves or is hurt.',
    use: PHANTASM,
  },
  {
    id: 'web',
    name: 'Web',
    class: 'MAGIC_USER',
    level: 2,
    range: '10 feet',
    duration: '48 turns',
    area: 'A 10-foot cube',
    description:
      'Sticky strands hold whoever is in them, with no save. Tearing free takes a person 2d4 turns, one of magical Strength four rounds, and a giant two. Fire clears the web in two rounds and does 1d6 to those in it.',
    use: {
      target: 'FOE',
      reach: 10,
      area: [10, 10],
      lasts: '48 turns',
      effects: [condition('ENTANGLED')],
      unaimed: [referee('Strands fill a 10-foot cube and block the way. Fire clears them in 2 rounds.')],
    },
  },
  {
    id: 'wizard-lock',
    name: 'Wizard Lock',
    class: 'MAGIC_USER',
    level: 2,
    range: '10 feet',
    duration: 'Permanent',
    area: 'One door or lock',
    description:
      'Seals a door or anything with a lock until dispelled. The caster passes freely, as does knock or a user of magic 3 levels higher, and it seals again behind them.',
    use: WIZARD_LOCK,
  },
];
