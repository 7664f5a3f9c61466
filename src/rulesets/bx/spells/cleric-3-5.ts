import { condition, damage, ifTarget, referee, saveOr } from '../../../rules/model/effects/build';
import type { Spell } from '../../../rules/model/schemas/spell';
import {
  BLACK_GLOBE,
  blinding,
  lingering,
  LIVING,
  narrated,
  onAllies,
  onFoes,
  TOUCH,
  WARDING_CIRCLE,
} from '../../common/spells';
import { CURE_DISEASE, CURE_POISON, RAISE } from '../../common/temple';
import { CURSE, REMOVE_CURSE } from './curses';

export const CLERIC_3_TO_5: readonly Spell[] = [
  {
    id: 'continual-light-cleric',
    name: 'Continual Light',
    class: 'CLERIC',
    level: 3,
    range: '120 feet',
    duration: 'Permanent',
    area: 'A sphere 60 feet across',
    description:
      'Makes a lasting globe of light, as bright as full day, which goes with an object that it is cast on. Cast at the eyes, it blinds for good a creature that fails to save against spells.',
    use: blinding(
      'Continual Darkness',
      'A globe 60 feet across is in full daylight, with its penalties for creatures that shun the sun.',
    ),
    reversed: {
      name: 'Continual Darkness',
      description:
        'Makes a lasting darkness that defeats lamps, the light spell and infravision alike. Cast at the eyes, it blinds for good a creature that fails to save against spells.',
      use: blinding('Continual Light', BLACK_GLOBE),
    },
  },
  {
    id: 'cure-disease',
    name: 'Cure Disease',
    class: 'CLERIC',
    level: 3,
    range: '30 feet',
    duration: 'Instant',
    area: 'One creature',
    description: 'Ends any disease, natural or magical. Cast on green slime, it kills it.',
    use: {
      target: 'ALLY',
      reach: 30,
      effects: [ifTarget({ monsterIds: ['green-slime'] }, { kind: 'kill' }, CURE_DISEASE)],
    },
    reversed: {
      name: 'Cause Disease',
      description:
        'A creature that fails to save against spells wastes away and dies in 2d12 days. Meanwhile it attacks at -2, heals at half the natural rate, and gains nothing from healing magic.',
      use: onFoes({ reach: 30, lasts: '2d12 days' }, 'WASTING'),
    },
  },
  {
    id: 'growth-of-animals',
    name: 'Growth of Animals',
    aliases: ['Growth of Animal', 'Animal Growth'],
    class: 'CLERIC',
    level: 3,
    range: '120 feet',
    duration: '12 turns',
    area: 'One normal or giant animal',
    description:
      'The animal doubles in size, in the damage that it does and in the load that it bears. Intelligent and fantastic creatures are not affected.',
    use: onAllies(
      { reach: 120, only: { any: ['ANIMAL'] }, lasts: '12 turns', note: 'It also bears twice the load.' },
      'ENLARGED',
    ),
  },
  {
    id: 'locate-object-cleric',
    name: 'Locate Object',
    class: 'CLERIC',
    level: 3,
    range: '120 feet',
    duration: '6 turns',
    area: 'One object',
    description:
      'Gives the direction, but not the distance, of a particular object that the caster can picture exactly, or of the nearest of a common kind, such as stairs. It does not find creatures.',
    use: lingering(
      'Give the direction, but not the distance, of the nearest object of a kind, or of one that the caster can picture exactly. It finds no creature.',
      '6 turns',
      { sense: 'STAIRS', reach: 120 },
    ),
  },
  {
    id: 'remove-curse-cleric',
    name: 'Remove Curse',
    class: 'CLERIC',
    level: 3,
    range: 'Touch',
    duration: 'Permanent',
    area: 'One creature',
    description: 'Lifts one curse, and may free the bearer of a cursed item to be rid of it.',
    use: REMOVE_CURSE,
    reversed: {
      name: 'Curse',
      description:
        'The creature touched saves against spells or suffers a lasting curse of the caster’s choice: at worst -4 to hit, -2 to saves, or one ability halved. A greedier curse may rebound.',
      use: CURSE,
    },
  },
  {
    id: 'striking',
    name: 'Striking',
    class: 'CLERIC',
    level: 3,
    range: '30 feet',
    duration: '1 turn',
    area: 'One weapon',
    description: 'The weapon does 1d6 more damage, and counts as magical.',
    use: onAllies({ reach: 30, lasts: '1 turn', note: 'The spell is on one weapon, and goes with it.' }, 'STRIKING'),
  },
  {
    id: 'create-water',
    name: 'Create Water',
    class: 'CLERIC',
    level: 4,
    range: 'Touch',
    duration: 'Permanent',
    area: 'A spring in the ground or a wall',
    description:
      'About 50 gallons well up: a day’s water for twelve people and their mounts, and for twelve more of each per caster level above 8.',
    use: narrated(
      'About 50 gallons well up: a day’s water for twelve people and twelve mounts, and twelve more of each per caster level above 8.',
      { reach: TOUCH },
    ),
  },
  {
    id: 'cure-serious-wounds',
    name: 'Cure Serious Wounds',
    class: 'CLERIC',
    level: 4,
    range: 'Touch',
    duration: 'Instant',
    area: 'One living creature',
    description: 'Heals 2d6+2 hit points, never past the creature’s full number.',
    use: {
      target: 'ALLY',
      reach: TOUCH,
      only: LIVING,
      effects: [{ kind: 'heal', dice: '2d6+2' }],
    },
    reversed: {
      name: 'Cause Serious Wounds',
      description: 'A touch, which takes a hit roll, does 2d6+2 damage with no save.',
      use: { target: 'FOE', reach: TOUCH, hitRoll: true, effects: [damage('2d6+2')] },
    },
  },
  {
    id: 'neutralize-poison',
    name: 'Neutralize Poison',
    class: 'CLERIC',
    level: 4,
    range: 'Touch',
    duration: 'Instant',
    area: 'One creature or object',
    description:
      'Makes the poison in a creature or object harmless. It revives someone whom poison killed within the last 10 rounds.',
    use: {
      target: 'ALLY',
      reach: TOUCH,
      effects: [{ kind: 'raise', poisonOnly: true }, CURE_POISON],
      unaimed: [referee('It may instead make a poisoned object harmless.')],
    },
  },
  {
    id: 'protection-from-evil-10-radius-cleric',
    name: "Protection from Evil 10' Radius",
    class: 'CLERIC',
    level: 4,
    range: 'The caster',
    duration: '12 turns',
    area: 'Allies within 10 feet of the caster',
    description:
      'Against creatures of another alignment, everyone in the circle saves at +1 and is attacked at -1. Enchanted creatures cannot touch them until someone inside attacks one.',
    use: WARDING_CIRCLE,
  },
  {
    id: 'speak-with-plants',
    name: 'Speak with Plants',
    class: 'CLERIC',
    level: 4,
    range: '30 feet',
    duration: '3 turns',
    area: 'Plants and plant monsters in range',
    description:
      'The caster can talk with plants and plant monsters. Ordinary plants may do a simple favor, such as opening a path.',
    use: lingering(
      'The caster can talk with plants and plant monsters. Ordinary plants may do a simple favor, such as opening a path.',
      '3 turns',
      { reach: 30 },
    ),
  },
  {
    id: 'sticks-to-snakes',
    name: 'Sticks to Snakes',
    class: 'CLERIC',
    level: 4,
    range: '120 feet',
    duration: '6 turns',
    area: '2d8 sticks',
    description:
      'Sticks become snakes of 1 Hit Die that obey the caster; half are venomous. Each is a stick again when it dies or the spell ends.',
    use: {
      target: 'SELF',
      reach: 120,
      lasts: '6 turns',
      effects: [{ kind: 'summon', monsters: [{ monsterId: 'conjured-snake', number: '2d8' }] }],
    },
  },
  {
    id: 'commune',
    name: 'Commune',
    class: 'CLERIC',
    level: 5,
    range: 'The caster',
    duration: '3 turns',
    area: 'The caster',
    description:
      'The caster’s deity truly answers three questions with yes or no, or six once a year. It can be cast once a week.',
    use: narrated(
      'Answer three questions with yes or no, or six once a year. It works once a week, or once a month if you prefer.',
      { lasts: '3 turns' },
    ),
  },
  {
    id: 'create-food',
    name: 'Create Food',
    class: 'CLERIC',
    level: 5,
    range: 'Beside the caster',
    duration: 'Permanent',
    area: 'Food',
    description:
      'Makes a day’s food for twelve people and their mounts, and for twelve more of each per caster level above 8.',
    use: narrated(
      'A day’s food for twelve people and twelve mounts, and twelve more of each per caster level above 8.',
    ),
  },
  {
    id: 'dispel-evil',
    name: 'Dispel Evil',
    class: 'CLERIC',
    level: 5,
    range: '30 feet',
    duration: 'Instant, or concentration up to 1 turn',
    area: 'Enchanted and undead monsters in range',
    description:
      'Each enchanted or undead monster that comes in range is banished or destroyed, or flees if it saves against spells; a lone target saves at -2. It can instead loosen a cursed item’s hold on its bearer.',
    use: {
      target: 'FOE',
      reach: 30,
      area: [60, 60],
      only: { any: ['ENCHANTED', 'UNDEAD'] },
      effects: [saveOr('spells', { kind: 'kill' }, { alone: -2, passed: [condition('AFRAID', '1 turn')] })],
      note: 'Standing still and concentrating, the caster can keep it up for a turn against each such monster that comes in range. It can instead free the bearer of one cursed item.',
    },
  },
  {
    id: 'insect-plague',
    name: 'Insect Plague',
    class: 'CLERIC',
    level: 5,
    range: '480 feet',
    duration: 'Concentration, up to 1 day',
    area: 'A swarm 60 feet across',
    description:
      'A swarm blots out sight and drives off creatures of 2 Hit Dice or fewer. The caster steers it 20 feet a round and must stand still. It does not work underground.',
    use: {
      target: 'FOE',
      reach: 480,
      area: [60, 60],
      only: { upToHitDice: '2' },
      effects: [condition('AFRAID', '1 turn')],
      note: 'The swarm blocks sight, and the caster steers it 20 feet a round within range, for up to a day. It ends if the caster moves or loses concentration, and fails underground.',
    },
  },
  {
    id: 'quest',
    name: 'Quest',
    class: 'CLERIC',
    level: 5,
    range: '30 feet',
    duration: 'Until the task is done',
    area: 'One creature',
    description:
      'A creature that fails to save against spells must carry out one task, short of suicide, or suffer a curse until it does.',
    use: {
      target: 'FOE',
      reach: 30,
      needsSight: true,
      nature: ['GEAS'],
      effects: [
        saveOr('spells', [
          condition('HEXED'),
          referee('Record the task, which may not be suicidal, and the curse for neglecting it.'),
        ]),
      ],
    },
    reversed: {
      name: 'Remove Quest',
      description: 'Ends a quest, with a 5% chance to fail for each level that its caster is higher.',
      use: { target: 'ALLY', reach: 30, effects: [{ kind: 'dispel', only: 'HEXED', spell: 'Quest' }] },
    },
  },
  {
    id: 'raise-dead',
    name: 'Raise Dead',
    class: 'CLERIC',
    level: 5,
    range: '120 feet',
    duration: 'Instant',
    area: 'One dead human or demihuman, or one undead',
    description:
      'Restores a person dead no more than 4 days per caster level above 7. The raised have 1 hit point and can only walk, at half speed, until two weeks of bed rest are over. An undead target saves against spells or is destroyed.',
    use: {
      target: 'ALLY',
      reach: 120,
      effects: [
        ifTarget(
          { any: ['UNDEAD'] },
          saveOr('spells', { kind: 'kill' }),
          ifTarget({ any: ['HUMAN', 'DEMIHUMAN'] }, [
            ...RAISE,
            referee(
              'The two weeks must be spent in bed. Until then it can carry no heavy load and use no class ability.',
            ),
          ]),
        ),
      ],
    },
    reversed: {
      name: 'Finger of Death',
      description: 'One living creature saves against death or dies. Casting it is a Chaotic act.',
      use: {
        target: 'FOE',
        reach: 120,
        effects: [saveOr('death', { kind: 'kill', nature: ['DEATH', 'DEATH_RAY'] })],
        needsSight: true,
        note: 'Casting it is a Chaotic act.',
      },
    },
  },
];
