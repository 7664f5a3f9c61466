import { ascending, SAVES, type Saves } from '../../rules/model/basics';
import { embedded, stamped, type FoundryDocument } from './document';
import { SAVE_KEYS } from './effects';
import { inertName } from './text';
import { prototypeToken, type PrototypeToken, type TokenFigures } from './token';

export const ITEM_PREFIX = 'item';
const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6];

/** What characters and monsters have alike. */
interface ActorFigures {
  readonly type: 'character' | 'monster';
  readonly name: string;
  readonly hitPoints: { readonly hd: string; readonly value: number; readonly max: number };
  readonly armorClass: number;
  /** What improves it besides the armor, shield and Dexterity that Foundry works out. */
  readonly armorBonus: number;
  readonly thac0: number;
  readonly saves: Saves;
  readonly speed: number;
  readonly languages: readonly string[];
  readonly spellSlots: readonly number[];
  /** A retainer's. */
  readonly loyalty?: number | undefined;
  readonly flags?: object;
  readonly token: TokenFigures;
  readonly items: readonly FoundryDocument[];
}

export interface FoundryActor extends FoundryDocument {
  readonly prototypeToken: PrototypeToken;
}

/** The system checks few of these keys on import, and fails later on any that is missing, so all are sent. */
export function actor(figures: ActorFigures, own: object): FoundryActor {
  const { type, name, armorClass, armorBonus: mod, thac0, spellSlots, loyalty } = figures;
  const slots = SPELL_LEVELS.map((level) => [level, { max: spellSlots[level - 1] ?? 0 }]);
  return stamped({
    name,
    type,
    img: 'icons/svg/mystery-man.svg',
    system: {
      hp: figures.hitPoints,
      ac: { value: armorClass, mod },
      aac: { value: ascending(armorClass), mod },
      thac0: { value: thac0, bba: ascending(thac0), mod: { melee: 0, missile: 0 } },
      saves: Object.fromEntries(SAVES.map((save) => [SAVE_KEYS[save], { value: figures.saves[save] }])),
      movement: { base: figures.speed },
      initiative: { value: 0, mod: 0 },
      languages: { value: figures.languages },
      spells: { enabled: spellSlots.some((count) => count > 0), ...Object.fromEntries(slots) },
      retainer: { enabled: loyalty !== undefined, loyalty: loyalty ?? 0, wage: '' },
      ...own,
    },
    items: embedded(ITEM_PREFIX, figures.items),
    prototypeToken: prototypeToken(inertName(name), type === 'character', figures.token),
    effects: [],
    flags: figures.flags ?? {},
  });
}
