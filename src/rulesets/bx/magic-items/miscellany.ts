import { capitalized } from '../../../core/words';
import {
  condition,
  damage,
  immune,
  modifier,
  power,
  referee,
  refereed,
  saveOr,
} from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { also, ARCANE, REFEREED, wondrous, type Does } from '../../common/magic-items/build';
import {
  CLOAKED,
  crystalBall,
  HIDES,
  MIND_READING,
  NO_GIANT_STRENGTH,
  OGRE_STRENGTH,
  WONDERS,
} from '../../common/magic-items/wonders';
import { summons } from './rings';

function elementalDevice(appearance: string, element: string): MagicItem {
  return wondrous(
    `${capitalized(appearance)} of ${capitalized(element)} Elementals`,
    `Once a day, after a turn to make it ready, it calls an elemental of ${element} with 12 Hit Dice. The caller ` +
      'must keep control of it, as with conjure elemental.',
    summons(`${element}-elemental-device`, { concentration: true }),
    { appearance, weight: 100, aliases: [`Elemental Summoning Device: ${capitalized(element)}`] },
  );
}

function readsMind(description: string): Does {
  return { use: { ...MIND_READING, effects: [referee(description)] } };
}

const WORN: readonly MagicItem[] = [
  also(
    wondrous(
      'Amulet of Protection Against Scrying',
      'No crystal ball shows its wearer, and no kind of ESP reaches the wearer’s mind.',
      { traits: [immune('MIND_READING')] },
      { appearance: 'amulet' },
    ),
    refereed('Unseen', 'No crystal ball shows the wearer, and ESP that the referee runs fails too.'),
  ),
  also(
    wondrous(
      'Boots of Speed',
      'The wearer moves 240 feet a turn for up to 12 hours, and must then rest for a day.',
      { traits: [{ kind: 'speed', times: 1, feet: 240 }] },
      { appearance: 'boots' },
    ),
    refereed('Weariness', 'After 12 hours at that pace the wearer must rest for a day.'),
  ),
  wondrous(
    'Boots of Traveling and Leaping',
    'The wearer never needs to rest on the march, and can jump 10 feet up or 30 across.',
    REFEREED,
    { appearance: 'boots' },
  ),
  wondrous(
    'Displacer Cloak',
    'The wearer is not quite where the eye says. Melee attacks are at -2, and the wearer has +2 to saves against ' +
      'petrification, spells, rods, staves and wands.',
    {
      traits: [
        modifier({ toBeHit: -2, versus: ['MELEE'] }),
        modifier({ save: 2, saves: ['wands', 'spells'] }),
        modifier({ save: 2, saves: ['paralysis'], versus: ['PETRIFICATION'] }),
      ],
    },
    { appearance: 'cloak' },
  ),
  wondrous(
    'Elven Cloak and Boots',
    'The wearer makes no sound and is spotted only one time in six, but stands revealed for a turn after attacking.',
    { ...HIDES, traits: [CLOAKED, { kind: 'skill', skill: 'MOVE_SILENTLY', percent: 100 }] },
    { appearance: 'cloak and boots', weight: 20 },
  ),
  wondrous(
    'Gauntlets of Ogre Power',
    'The wearer has Strength 18, does 1d2+3 with a bare fist, and can carry 1,000 coins more.',
    [
      OGRE_STRENGTH,
      {
        ...refereed('Ogre’s back', 'The wearer can carry 1,000 coins more.'),
        traits: [{ kind: 'load', coins: 1_000 }],
      },
    ],
    { appearance: 'gauntlets' },
  ),
  // ruling: girdle-damage
  wondrous(
    'Girdle of Giant Strength',
    'The wearer hits as a monster of 8 Hit Dice, if that is better, and does double damage in melee, or 2d8 where every weapon does 1d6.',
    {
      traits: [
        { kind: 'thac0', value: 12 },
        modifier({ times: 2, insteadOfD6: '2d8', versus: ['MELEE'] }),
        { kind: 'giantStrength' },
        NO_GIANT_STRENGTH,
      ],
    },
    { appearance: 'girdle' },
  ),
  wondrous(
    'Helm of Reading Languages and Magic',
    'The wearer can read any writing, magic too, but casts nothing by it. It is frail: each hit on the wearer ruins ' +
      'it one time in ten, and the wearer’s death always does.',
    { referee: 'FIGHT' },
    { appearance: 'helm', weight: 50 },
  ),
  wondrous(
    'Helm of Telepathy',
    'Standing still, the wearer reads the thoughts of one creature within 90 feet and can send thoughts back. It ' +
      'need not answer.',
    readsMind,
    { appearance: 'helm', weight: 50 },
  ),
  also(
    wondrous(
      'Helm of Teleportation',
      'A magic-user or elf can teleport with it once, or send off a thing or a creature, which may save against ' +
        'spells. Once teleport is cast on it, it works every round until it is used on the unwilling.',
      { casts: { spellId: 'teleport', level: 9 }, charged: true },
      { appearance: 'helm', weight: 50, usableBy: ARCANE, charges: '1' },
    ),
    refereed(
      'Recharging',
      'Once teleport is cast on it, it works every round until it is used on the unwilling. Remove its count of charges for that time.',
    ),
  ),
  wondrous(
    "Medallion of ESP 90'",
    'After a turn of listening the wearer hears thoughts out to 90 feet, as with the spell ESP. Lead stops it, as does more than 2 feet of rock.',
    readsMind,
    { appearance: 'medallion' },
  ),
  wondrous(
    'Scarab of Protection',
    'It soaks up a curse or a finger of death meant for its bearer, 2d6 times in all.',
    [{ ...power('Protection', 'Stops a curse or a finger of death.', immune('CURSE', 'DEATH_RAY')), charged: true }],
    { appearance: 'scarab', charges: '2d6' },
  ),
];

const CARRIED: readonly MagicItem[] = [
  also(
    wondrous(
      'Broom of Flying',
      'It flies its rider 240 feet a turn, or 180 with a passenger.',
      { traits: [{ kind: 'fly', feet: 240 }] },
      { appearance: 'broom', weight: 40 },
    ),
    refereed('Passenger', 'With a passenger it flies 180 feet a turn.', 'FIGHT'),
  ),
  crystalBall('Crystal Ball with Clairaudience', 'Sound comes through as well.'),
  crystalBall('Crystal Ball with ESP', 'It also reads one mind in view, unless lead or 2 feet of rock is in the way.'),
  wondrous(
    'Drums of Panic',
    'Creatures between 10 and 240 feet from the drummer save against spells or run for 30 rounds. The referee may ' +
      'call for a morale check at -2 instead.',
    {
      use: {
        target: 'FOE',
        area: [240, 240],
        nature: ['SOUND'],
        needsVoice: true,
        effects: [
          saveOr('spells', condition('AFRAID', '30 rounds')),
          referee(
            'Those within 10 feet of the drummer are spared. You may call for a morale check at -2 instead of the save.',
          ),
        ],
      },
    },
    { appearance: 'drums', weight: 200 },
  ),
  wondrous(
    'Efreeti Bottle',
    'An efreeti comes out once a day to serve whoever first opened it, for 101 days or until it is slain.',
    summons('efreeti'),
    { appearance: 'bottle', weight: 50 },
  ),
  elementalDevice('censer', 'air'),
  elementalDevice('stone', 'earth'),
  elementalDevice('brazier', 'fire'),
  elementalDevice('bowl', 'water'),
  also(
    wondrous(
      'Flying Carpet',
      'It flies one rider 300 feet a turn, two 240, and three 180.',
      { traits: [{ kind: 'fly', feet: 300 }] },
      { appearance: 'carpet', weight: 200 },
    ),
    refereed('Passengers', 'With two riders it flies 240 feet a turn, and with three 180.', 'FIGHT'),
  ),
  wondrous(
    'Horn of Blasting',
    'Once a turn, all in a cone 100 feet long and 20 across take 2d6, and save against spells or are deaf for a ' +
      'turn. One blast may level a cottage, and three 10 feet of castle wall.',
    {
      use: {
        target: 'FOE',
        area: [100, 20],
        needsVoice: true,
        effects: [
          damage('2d6'),
          saveOr('spells', condition('DEAFENED', '1 turn')),
          referee('One blast may level a cottage, and three 10 feet of castle wall.'),
        ],
      },
      limit: { times: 1, per: '1 turn' },
    },
    { appearance: 'horn', weight: 20 },
  ),
  wondrous(
    'Mirror of Life Trapping',
    'A creature up to human size that looks in it saves against spells or is drawn inside, gear and all. It holds ' +
      '20, who can talk but do not age or act. Breaking it frees them all.',
    {
      use: {
        target: 'FOE',
        reach: 30,
        nature: ['SIGHT'],
        only: { sizes: ['SMALL', 'MEDIUM'] },
        effects: [
          saveOr('spells', [
            condition('REMOVED'),
            referee('It is trapped with its gear, ageless and powerless but able to talk, until the mirror is broken.'),
          ]),
        ],
      },
      charged: true,
      keptOnMiss: true,
    },
    { appearance: 'mirror', weight: 200, charges: '20' },
  ),
];

export const MISCELLANY: readonly MagicItem[] = [...WONDERS, ...WORN, ...CARRIED];
