/** Short ways to write magic items. An item's id follows from its name, so one item has one id in every ruleset. */
import { signed } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import type { CharacterClass } from '../../../rules/model/basics';
import { condition, modifier, power, referee, refereed } from '../../../rules/model/effects/build';
import type { ConditionKind } from '../../../rules/model/effects/condition-kinds';
import type { MagicItemCategory } from '../../../rules/model/kinds';
import type { Effect } from '../../../rules/model/schemas/effect';
import type { Filter } from '../../../rules/model/schemas/filter';
import type { Finding, MagicItem, MapPrize } from '../../../rules/model/schemas/magic-item';
import type { Power, Sense, Use } from '../../../rules/model/schemas/power';
import { idFromName } from '../../../rules/treasure/entries';

export const ARCANE: readonly CharacterClass[] = ['MAGIC_USER', 'ELF'];
export const DIVINE: readonly CharacterClass[] = ['CLERIC'];
export const CASTERS: readonly CharacterClass[] = [...DIVINE, ...ARCANE];

type Fields = Omit<MagicItem, 'id' | 'name' | 'description' | 'category' | 'powers'>;

/** What an item with one power does. The power takes the item's own name and description. */
export type Does = Omit<Power, 'name' | 'description'>;
/** For a use that hands the item's whole description to the referee. */
export type Told = (description: string) => Does;
type Maker = (name: string, description: string, does?: Does | Told | readonly Power[], fields?: Fields) => MagicItem;

/** For an item whose use never bears on a fight. */
export const REFEREED: Does = { referee: 'OTHER' };

function powersFrom(name: string, description: string, does: Does | Told | readonly Power[]): readonly Power[] {
  if (typeof does === 'function') return [{ name, description, ...does(description) }];
  return 'length' in does ? does : [{ name, description, ...does }];
}

/** The item with more powers after its own. */
export function also(item: MagicItem, ...powers: Power[]): MagicItem {
  return { ...item, powers: [...(item.powers ?? []), ...powers] };
}

export function maker(category: MagicItemCategory, usual: Fields): Maker {
  return (name, description, does, fields) => ({
    id: idFromName(name),
    name,
    description,
    category,
    ...usual,
    ...fields,
    ...(does !== undefined && { powers: powersFrom(name, description, does) }),
  });
}

export const potion = maker('POTION', { appearance: 'potion' });
export const scroll = maker('SCROLL', { appearance: 'scroll' });
export const rod = maker('ROD', { appearance: 'rod' });
export const staff = maker('STAFF', { appearance: 'staff', baseId: 'staff' });
// ruling: magic-item-weights
export const ring = maker('RING', { appearance: 'ring', weight: 1 });
export const wondrous = maker('MISCELLANEOUS', { weight: 10 });

// ruling: magic-weapon-kinds
const SWORD_SIZES: Finding['forms'] = [
  { upTo: 1, baseId: 'short-sword' },
  { upTo: 5, baseId: 'sword' },
  { upTo: 6, baseId: 'two-handed-sword' },
];

const CURSE = refereed(
  'Curse',
  'Once it has been used in a real fight its owner will use no other, and cannot part with it until the curse is lifted.',
);

function bonusText(plus: number): string {
  if (plus > 0) return `${signed(plus)} to hit and damage, and it harms creatures that only magic can.`;
  return `It seems magical, but is ${plus} to hit and damage. ${CURSE.description}`;
}

/** `Sword +1, Flaming` is `sword(1, 'Flaming', ...)`. Its description is made of those of its powers. */
export function sword(plus: number, title?: string, powers: readonly Power[] = [], fields: Fields = {}): MagicItem {
  return weapon('Sword', 'sword', plus, title, powers, { found: { forms: SWORD_SIZES }, ...fields });
}

export function weapon(
  kind: string,
  baseId: string,
  plus: number,
  title?: string,
  powers: readonly Power[] = [],
  fields: Fields = {},
): MagicItem {
  const name = `${kind} ${signed(plus)}${title === undefined ? '' : `, ${title}`}`;
  const description = [bonusText(plus), ...powers.map((each) => each.description)].join(' ');
  const make = maker(kind === 'Sword' ? 'SWORD' : 'WEAPON', { baseId, plus, ...fields });
  return plus < 0 ? make(name, description, [CURSE], { cursed: true }) : make(name, description, powers);
}

/** Raises a weapon's bonus from `plus` to `total` against some foes. */
export function bane(plus: number, total: number, foes: string, against: Filter): Power {
  const more = total - plus;
  const traits = modifier({ hit: more, damage: more, against });
  return power(`Bane of ${foes}`, `Against ${foes} the bonus is ${signed(total)}.`, traits);
}

export const ARMOR_KINDS = {
  leather: { name: 'Leather Armor', baseId: 'leather-armor', alias: 'Leather' },
  chain: { name: 'Chain Mail', baseId: 'chain-mail', alias: 'Chain Mail Armor' },
  plate: { name: 'Plate Mail', baseId: 'plate-mail', alias: 'Plate Mail Armor' },
  shield: { name: 'Shield', baseId: 'shield', alias: 'Magic Shield' },
} as const;
export type ArmorKind = (typeof ARMOR_KINDS)[keyof typeof ARMOR_KINDS];

export const ARMOR_CURSE = refereed(
  'Curse',
  'It passes for +1 until its first real fight, and after that cannot be put off until the curse is lifted.',
);

export function armor({ name, baseId, alias }: ArmorKind, plus: number): MagicItem {
  const make = maker('ARMOR', { baseId, plus, aliases: [`${alias} ${signed(plus)}`] });
  const effect = `Armor Class is ${Math.abs(plus)} ${plus > 0 ? 'better' : 'worse'} than with the ordinary kind.`;
  return plus > 0
    ? make(`${name} ${signed(plus)}`, effect)
    : make(`${name} ${plus}`, `${effect} ${ARMOR_CURSE.description}`, [ARMOR_CURSE], { cursed: true });
}

// ruling: potion-versus-spell
export const POTION_LASTS = '1d6+6 turns';

/** A potion that works on its drinker for the usual time. */
export function drunk(...effects: Effect[]): Does {
  return { use: { target: 'SELF', lasts: POTION_LASTS, effects } };
}

/** A potion whose time is kept, and whose working is left to the referee. */
export function drunkAsTold(description: string): Does {
  return drunk(condition('ENSPELLED'), referee(description));
}

/** The same, and in a game it shows the party something within so many feet. */
export function sensing(told: Told, sense: Sense, reach: number): Told {
  return (description) => {
    const does = told(description);
    return { ...does, use: does.use && { ...does.use, sense, reach } };
  };
}

/** A use that changes no figure. It still counts against charges and daily limits. */
export function noted(note: string, figures?: Readonly<Record<string, string>>): Use {
  return { target: 'SELF', effects: [referee(note, figures)] };
}

/** An item whose every use is left to the referee, within a limit if it has one. */
export function usedAsTold(more: Does = {}): Told {
  return (description) => ({ use: noted(description), ...more });
}

/** A cone 60 feet long and 30 wide at its end. */
export function cone(...effects: Effect[]): Use {
  return { target: 'FOE', area: [60, 30], effects };
}

export function spellScroll(count: number): MagicItem {
  return scroll(
    `Scroll of ${count} Spell${count === 1 ? '' : 's'}`,
    'Each spell on it can be cast once, by reading it aloud in good light, and then fades. One scroll in four is ' +
      'for clerics. The rest are for magic-users and elves, who must first study the scroll with read magic.',
    { referee: 'OTHER' },
    { usableBy: CASTERS, found: { spells: { count: String(count) } } },
  );
}

export function treasureMap(title: string, prize: string, map: MapPrize): MagicItem {
  return scroll(
    `Treasure Map ${title}`,
    `It shows the way to ${prize}, under guard. It may be torn, riddling or written in a strange tongue.`,
    REFEREED,
    { appearance: 'map', found: { map } },
  );
}

/** A scroll that anyone can read to guard those within a circle `across` feet wide. */
export function warding(across: number, lasts: Use['lasts'], ward: Effect): Does {
  const circle = referee(`It takes light to read. The circle is ${across} feet across, and moves with the reader.`);
  return { use: { target: 'ALLY', aroundUser: true, area: [across, across], lasts, effects: [ward, circle] } };
}

/** A ward that holds back so many of the weak, of the middling and of the strong. */
export function keepingOut(kind: ConditionKind, ...rows: [name: string, upTo: number, number: Notation][]): Effect {
  return condition(kind, undefined, { keepsOut: rows.map(([name, upTo, number]) => ({ name, upTo, number })) });
}
