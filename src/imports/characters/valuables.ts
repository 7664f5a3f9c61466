/** Coins, gems and jewelry, told by their names. */
import { wordsOf } from '../../catalog/spelling';
import { COINS, type Coin } from '../../rules/model/kinds';
import type { ValuableDraft } from './draft';

const METALS: Readonly<Record<Coin, string>> = {
  cp: 'copper',
  sp: 'silver',
  ep: 'electrum',
  gp: 'gold',
  pp: 'platinum',
};
const MONEY: ReadonlySet<string> = new Set(['piece', 'pieces', 'coin', 'coins']);

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/).flatMap((word) => [word, `${word}s`, `${word}es`, word.replace(/y$/, 'ies')]));
}

const STONES = wordSet(`gem gemstone jewel agate amber amethyst aquamarine beryl bloodstone carnelian citrine coral
  diamond emerald garnet jade jasper jet lapis malachite moonstone obsidian onyx opal pearl peridot quartz ruby
  sapphire topaz tourmaline turquoise zircon`);
const ORNAMENTS = wordSet(`jewelry amulet anklet armband bangle bracelet brooch chalice circlet coronet crown diadem
  earring figurine goblet idol locket medallion necklace pendant pin ring scepter sceptre statuette tiara torc`);

/** `GP`, `gold`, `Gold Pieces (gp)`. */
export function coinNamed(name: string): Coin | undefined {
  const words = wordsOf(name.replaceAll('.', '')).filter((word) => !MONEY.has(word));
  if (words.length === 0) return undefined;
  return COINS.find((coin) => words.every((word) => [coin, `${coin}s`, METALS[coin]].includes(word)));
}

/** A ruby ring is jewelry. */
export function valuableKind(name: string): ValuableDraft['kind'] | undefined {
  const words = wordsOf(name);
  if (words.some((word) => ORNAMENTS.has(word))) return 'jewelry';
  return words.some((word) => STONES.has(word)) ? 'gems' : undefined;
}
