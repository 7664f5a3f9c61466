import { capitalized } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import { condition, ifTarget, referee } from '../../../rules/model/effects/build';
import type { Tag } from '../../../rules/model/effects/terms';
import type { Effect } from '../../../rules/model/schemas/effect';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Use } from '../../../rules/model/schemas/power';
import { drunk, drunkAsTold, sensing, noted, potion, POTION_LASTS, type Told } from '../../common/magic-items/build';
import { POTIONS } from '../../common/magic-items/potions';
import { FIRE_RESISTANCE } from '../../common/magic-items/wonders';
import { humanControl } from './rings';

const OBEY = `They obey for ${POTION_LASTS}, while they are in sight and the drinker does nothing else, but will not kill themselves.`;

const CHARM = condition('CHARMED');

// ruling: control-range
function controls(tag: Tag, reach: Partial<Use>, effect: Effect = CHARM): Told {
  const use = { target: 'FOE', reach: 120, needsSight: true, only: { any: [tag] }, lasts: POTION_LASTS } as const;
  return (description) => ({ use: { ...use, effects: [effect, referee(description)], ...reach } });
}

/** Each such potion is brewed for one of the sorts. */
function controlsOneSort(tag: 'DRAGON' | 'GIANT', count: Notation, text: string, sorts: readonly string[]): MagicItem {
  const kind = tag.toLowerCase();
  return potion(
    `Potion of ${capitalized(kind)} Control`,
    text,
    (description) => ({
      ...controls(tag, { count })(description),
      byDetail: sorts.map((sort) => [ifTarget({ monsterIds: [`${sort}-${kind}`] }, CHARM), referee(description)]),
    }),
    { found: { details: sorts.map((sort) => `It works on ${sort} ${kind}s.`) } },
  );
}

const CONTROL_POTIONS: readonly MagicItem[] = [
  potion(
    'Potion of Animal Control',
    `The drinker commands 3d6 Hit Dice of ordinary or giant animals. ${OBEY} Afterward they make off.`,
    controls('ANIMAL', { hitDice: '3d6' }),
    { aliases: ['Potion of Control Animal'] },
  ),
  controlsOneSort(
    'DRAGON',
    '1d3',
    `The drinker commands 1d3 dragons of one color, in all but their spells. ${OBEY} Afterward they are hostile.`,
    ['white', 'black', 'green', 'blue', 'red', 'gold'],
  ),
  controlsOneSort('GIANT', '1d4', `The drinker commands 1d4 giants of one kind. ${OBEY}`, [
    'hill',
    'stone',
    'frost',
    'fire',
    'cloud',
    'storm',
  ]),
  potion(
    'Potion of Human Control',
    `Humans within 60 feet, one a round and up to 6 Hit Dice in all, save against spells or are charmed. ${OBEY}`,
    { use: { ...humanControl(undefined, OBEY), needsSight: true, lasts: POTION_LASTS } },
  ),
  potion(
    'Potion of Plant Control',
    `Plants and plant monsters in a 30-foot square within 60 feet move and entangle on command. ${OBEY}`,
    controls('PLANT', { reach: 60, area: [30, 30] }),
  ),
  potion(
    'Potion of Undead Control',
    `The drinker commands 3d6 Hit Dice of undead. ${OBEY} Afterward they are hostile.`,
    controls('UNDEAD', { hitDice: '3d6' }, condition('CHARMED', undefined, { irresistible: true })),
  ),
];

function heroicUpTo(level: string, amount: string, otherwise: Effect | readonly Effect[] = []): Effect {
  return ifTarget({ upToHitDice: level }, condition('HEROIC', undefined, { amount }), otherwise);
}

export const ALL_POTIONS: readonly MagicItem[] = [
  ...POTIONS,
  ...CONTROL_POTIONS,
  potion(
    'Potion of Clairaudience',
    `For ${POTION_LASTS} the drinker can hear with the ears of a creature within 60 feet. Lead stops it.`,
    sensing(drunkAsTold, 'MINDS', 60),
  ),
  potion(
    'Potion of Clairvoyance',
    `For ${POTION_LASTS} the drinker can see with the eyes of a creature within 60 feet. Lead stops it.`,
    sensing(drunkAsTold, 'MINDS', 60),
  ),
  potion(
    'Potion of Delusion',
    'It does nothing, but whoever tastes it is sure that it is some other potion, and that it works.',
    drunkAsTold,
    { cursed: true },
  ),
  potion('Potion of Fire Resistance', `It lasts ${POTION_LASTS}. ${FIRE_RESISTANCE}`, drunk(condition('RESISTS_FIRE'))),
  potion(
    'Potion of Flying',
    `For ${POTION_LASTS} the drinker flies 360 feet a turn, and can hover.`,
    drunk(condition('FLYING')),
  ),
  potion(
    'Potion of Growth',
    `For ${POTION_LASTS} the drinker is twice as tall, and does double damage in melee.`,
    drunk(condition('ENLARGED')),
  ),
  potion(
    'Potion of Heroism',
    `For ${POTION_LASTS} a fighter, dwarf or halfling gains 3 levels (up to level 3), 2 (up to 7) or 1 (up to 10), ` +
      'and a normal human fights at level 4. Wounds come off the borrowed hit points first.',
    drunk(
      heroicUpTo('3', '3', heroicUpTo('7', '2', heroicUpTo('10', '1'))),
      ifTarget({ monsterIds: ['normal-man'] }, referee('Give the drinker the figures of a fighter of level 4.')),
    ),
    { usableBy: ['FIGHTER', 'DWARF', 'HALFLING'] },
  ),
  potion(
    'Potion of Invulnerability',
    `For ${POTION_LASTS} Armor Class is 2 better and saves are at +2. A second dose within a week does the opposite.`,
    drunk(condition('INVULNERABLE'), referee('If this is the second dose in a week, both bonuses are penalties.')),
  ),
  potion('Potion of Longevity', 'The drinker is ten years younger, for good.', {
    use: noted('The drinker is ten years younger.'),
  }),
  potion(
    'Potion of Polymorph Self',
    `For ${POTION_LASTS} the drinker takes another creature’s shape, as with the spell.`,
    { casts: { spellId: 'polymorph-self', lasts: POTION_LASTS } },
  ),
  potion(
    'Potion of Speed',
    `For ${POTION_LASTS} the drinker moves twice as far and attacks twice as often.`,
    drunk(condition('HASTED'), referee('The drinker’s other actions are doubled too.')),
  ),
  potion(
    'Potion of Treasure Finding',
    `For ${POTION_LASTS} the drinker can sense which way and how far the largest hoard within 360 feet lies. Lead ` +
      'stops it.',
    sensing(drunkAsTold, 'TREASURE', 360),
  ),
];
