import { condition, damage, ifTarget, modifier, referee, saveOr } from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Power } from '../../../rules/model/schemas/power';
import { ARMOR, SWORDS, WEAPONS } from '../../common/magic-items/arms';
import {
  DIVINE,
  drunk,
  keepingOut,
  potion,
  POTION_LASTS,
  REFEREED,
  ring,
  scroll,
  spellScroll,
  staff,
  sword,
  treasureMap,
  warding,
  weapon,
  wondrous,
} from '../../common/magic-items/build';
import { cursedScroll, POTIONS } from '../../common/magic-items/potions';
import { commonWands, snakeStaff, STRIKE } from '../../common/magic-items/wands';
import {
  CLOAKED,
  HIDES,
  MIND_READING,
  OGRE_STRENGTH,
  RINGS,
  ROD_OF_CANCELLATION,
  STAFF_OF_HEALING,
  WONDERS,
} from '../../common/magic-items/wonders';

// ruling: sword-powers
function spellSword(plus: number, name: string, spellId: string): MagicItem {
  const casting: Power = {
    name,
    description: `Once a day its wielder can cast ${name.toLowerCase()} with it, as a caster of level 5.`,
    casts: { spellId, level: 5 },
    limit: { times: 1, per: '1 day' },
  };
  return sword(plus, name, [casting]);
}

// ruling: protection-scroll-size
const SCROLLS: readonly MagicItem[] = [
  ...[1, 2, 3].map(spellScroll),
  // ruling: scroll-curses
  cursedScroll(
    ifTarget({ fromHitDice: '2' }, { kind: 'drain', levels: 1 }, [
      referee('It would slay one of the first level, so it slows healing instead.'),
      condition('SLOW_TO_HEAL'),
    ]),
  ),
  scroll(
    'Scroll of Protection from Lycanthropes',
    'Anyone can read it. For 6 turns a circle 10 feet across goes with the reader and keeps out 1d10 wererats, 1d8 ' +
      'werewolves or wereboars, or 1d4 weretigers or werebears. Missiles and spells pass, and striking one ends it.',
    warding(
      10,
      '6 turns',
      keepingOut(
        'LYCANTHROPES_BARRED',
        ['wererats', 3, '1d10'],
        ['werewolves or wereboars', 4, '1d8'],
        ['weretigers or werebears', 100, '1d4'],
      ),
    ),
  ),
  scroll(
    'Scroll of Protection from Magic',
    'Anyone can read it. For 1d4 turns no spell or item’s power crosses a circle 10 feet around the reader.',
    warding(20, '1d4 turns', condition('ANTI_MAGIC')),
  ),
  scroll(
    'Scroll of Protection from Undead',
    'Anyone can read it. For 6 turns a circle 10 feet across goes with the reader and keeps out 2d12 undead up to ' +
      'ghouls, 2d6 up to mummies, or 1d6 stronger ones. Missiles and spells pass, and striking one ends it.',
    warding(
      10,
      '6 turns',
      keepingOut(
        'UNDEAD_BARRED',
        ['skeletons, zombies or ghouls', 2, '2d12'],
        ['wights, wraiths or mummies', 5, '2d6'],
        ['specters or stronger', 100, '1d6'],
      ),
    ),
  ),
  treasureMap('to a Small Hoard', 'treasure worth 1,000 to 4,000 gp', { value: '1d4*1000' }),
  treasureMap('to a Magic Item', 'one magic item', { magic: [{ count: '1' }] }),
];

const OWN_WONDERS: readonly MagicItem[] = [
  wondrous(
    'Elven Boots',
    'The wearer’s steps are heard only on a 1 on a d10.',
    { ...REFEREED, traits: [{ kind: 'skill', skill: 'MOVE_SILENTLY', percent: 90 }] },
    { appearance: 'boots' },
  ),
  wondrous(
    'Elven Cloak',
    'The wearer is seen only on a 1 on a d6. Attacking or casting shows the wearer, who cannot hide again for a turn.',
    { ...HIDES, traits: [CLOAKED] },
    { appearance: 'cloak' },
  ),
  wondrous(
    'Gauntlets of Ogre Power',
    'The wearer has Strength 18. A bare fist does 1d4, at +3 to hit and with no bonus to damage.',
    [
      OGRE_STRENGTH,
      {
        name: 'Fist',
        description: 'A bare fist does 1d4.',
        traits: [{ kind: 'fist', damage: '1d4' }],
        use: { target: 'FOE', hitRoll: true, effects: [damage('1d4')] },
      },
    ],
    { appearance: 'gauntlets' },
  ),
  wondrous(
    'Helm of Telepathy',
    'Standing still and casting nothing, the wearer can speak in thought to a creature within 90 feet, and reads ' +
      'its mind if it is willing or fails a save against spells.',
    {
      use: {
        ...MIND_READING,
        effects: [
          saveOr('spells', referee('The wearer reads its thoughts.')),
          referee(
            'The wearer must stand still and cast nothing. The creature understands any thought sent, need not answer, and may waive its save.',
          ),
        ],
      },
    },
    { appearance: 'helm', weight: 50 },
  ),
];

export const MAGIC_ITEMS: readonly MagicItem[] = [
  ...SWORDS,
  spellSword(1, 'Light', 'light-cleric'),
  spellSword(1, 'Cure Light Wounds', 'cure-light-wounds'),
  spellSword(1, 'Locate Object', 'locate-object'),
  spellSword(2, 'Charm Person', 'charm-person'),
  ...WEAPONS,
  weapon('Dagger', 'dagger', 2),
  ...ARMOR,
  ...POTIONS,
  potion(
    'Potion of Growth',
    `For ${POTION_LASTS} the drinker is twice as tall, has twice the Strength (18 at most) and does double damage, ` +
      'with no more hit points. It and a potion of diminution undo each other.',
    drunk(condition('ENLARGED')),
  ),
  ...SCROLLS,
  ...RINGS,
  ring(
    'Cursed Ring',
    'Every saving throw is at -1. It shows no evil, and only a cleric of high level can get the wearer to part with it.',
    { traits: [modifier({ save: -1 })] },
    { cursed: true },
  ),
  ring(
    'Ring of Telekinesis',
    'By thought alone the wearer slowly shifts a lifeless thing of up to 2,000 coins, as far as 50 feet.',
    REFEREED,
  ),
  // ruling: staff-charges
  ...commonWands(
    '1d10',
    (thing) => `It points out each ${thing} within 20 feet in turn, at a charge for each one found.`,
  ),
  STAFF_OF_HEALING,
  staff('Staff of Striking', `${STRIKE.description} With none left it is a plain staff.`, [STRIKE], {
    charges: '3d10',
    usableBy: DIVINE, // ruling: staff-users
  }),
  snakeStaff('1d6+1'),
  ROD_OF_CANCELLATION,
  ...WONDERS,
  ...OWN_WONDERS,
];
