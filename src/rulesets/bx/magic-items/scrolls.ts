import type { Notation } from '../../../dice/dice';
import { condition } from '../../../rules/model/effects/build';
import type { ConditionKind } from '../../../rules/model/effects/condition-kinds';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import { any, POTION, SCROLL } from '../../../rules/treasure/entries';
import { keepingOut, scroll, spellScroll, treasureMap, warding } from '../../common/magic-items/build';
import { cursedScroll } from '../../common/magic-items/potions';

const CIRCLE = 'Anyone can read it. It guards a circle 10 feet around the reader, wherever the reader goes.';
const BARRIER = 'Their missiles and spells still pass, and striking one from inside ends it.';

function barring(name: string, kind: ConditionKind, weak: Notation, middling: Notation, strong: Notation): MagicItem {
  return scroll(
    `Scroll of Protection from ${name}`,
    `${CIRCLE} For 6 turns it keeps out ${name.toLowerCase()}: ${weak} of up to 3 Hit Dice, ${middling} of 4 or 5, ` +
      `or ${strong} of more. ${BARRIER}`,
    warding(
      20,
      '6 turns',
      keepingOut(
        kind,
        ['of 1 to 3 Hit Dice', 3, weak],
        ['of 4 or 5 Hit Dice', 5, middling],
        ['of 6 Hit Dice or more', 100, strong],
      ),
    ),
  );
}

const RICH = '5d6*1000';

export const SCROLLS: readonly MagicItem[] = [
  ...[1, 2, 3, 5, 7].map(spellScroll),
  cursedScroll({ kind: 'drain', levels: 1 }),
  scroll(
    'Scroll of Protection from Elementals',
    `${CIRCLE} For 2 turns it keeps out all elementals. ${BARRIER}`,
    warding(20, '2 turns', condition('ELEMENTALS_BARRED')),
  ),
  barring('Lycanthropes', 'LYCANTHROPES_BARRED', '1d10', '1d8', '1d4'),
  scroll(
    'Scroll of Protection from Magic',
    `${CIRCLE} For 1d4 turns no spell or item’s power crosses it either way, and only a wish ends it sooner.`,
    warding(20, '1d4 turns', condition('ANTI_MAGIC')),
  ),
  barring('Undead', 'UNDEAD_BARRED', '2d12', '2d6', '1d6'),
  treasureMap('to a Magic Item', 'one magic item', { magic: [any(1)] }),
  treasureMap('to Gems and Jewelry', '1d6 × 10 gems and 2d10 pieces of jewelry', { gems: '1d6*10', jewelry: '2d10' }),
  treasureMap('to Two Magic Items', 'two magic items', { magic: [any(2)] }),
  treasureMap('to Three Magic Items', 'three magic items, none a sword', { magic: [{ ...any(3), except: ['SWORD'] }] }),
  treasureMap('to Four Magic Items', 'three magic items and a potion', { magic: [any(3), POTION] }),
  treasureMap('to Five Magic Items', 'three magic items, a scroll and a potion', { magic: [any(3), SCROLL, POTION] }),
  treasureMap('to Gems and Magic', '5d6 gems and two magic items', { gems: '5d6', magic: [any(2)] }),
  treasureMap('to a Small Hoard', 'treasure worth 1d4 × 1,000 gp', { value: '1d4*1000' }),
  treasureMap('to a Large Hoard', 'treasure worth 5d6 × 1,000 gp', { value: RICH }),
  treasureMap('to a Hoard with Magic', 'treasure worth 5d6 × 1,000 gp and a magic item', {
    value: RICH,
    magic: [any(1)],
  }),
  treasureMap('to a Hoard with Gems', 'treasure worth 5d6 × 1,000 gp and 5d6 gems', { value: RICH, gems: '5d6' }),
  treasureMap('to a Great Hoard', 'treasure worth 6d6 × 1,000 gp', { value: '6d6*1000' }),
];
