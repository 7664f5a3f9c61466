import type { Band, Notation } from '../../../dice/dice';
import type { CharacterClass, Saves } from '../basics';
import type { NpcPartyKind, SpellClass } from '../kinds';
import type { ClassRecord } from '../schemas/class';
import type { SpeedBand } from '../schemas/equipment';

/** What the scores up to `upTo` give. */
export interface AbilityBand extends Band {
  readonly modifier: number;
  readonly xpPercent: number;
  /** For Dexterity, where each combatant rolls its own initiative. */
  readonly initiative: number;
  /** These three are for Charisma. */
  readonly reaction: number;
  readonly retainers: number;
  readonly retainerMorale: number;
  /** These two are for Intelligence. */
  readonly extraLanguages: number;
  readonly literacy: string;
}

/** The house rule `encumbranceBySlots`. Weights are in coins. */
export interface SlotRules {
  /** By the slots filled, less the Strength modifier. Past the last band a character cannot move. */
  readonly speeds: readonly SpeedBand[];
  /** One thing fills a slot for each so much that it weighs. */
  readonly bulkPerSlot: number;
  /** Treasure, and things lighter than `smallUnder`, share a slot up to this weight. */
  readonly loosePerSlot: number;
  readonly smallUnder: number;
  readonly shotsPerSlot: number;
}

/** What a rolled character buys besides its class's own kit. Of a list of choices it takes the first that it can. */
export interface KitRules {
  readonly heavyArmor: readonly string[];
  /** What heavy armor must leave in the purse for the supplies, in gp. */
  readonly keptForSupplies: number;
  readonly lightArmor: readonly string[];
  readonly supplies: readonly (readonly string[])[];
  /** Each is bought if it costs no speed. */
  readonly extras: readonly string[];
  /** All that a normal human sets out with. */
  readonly humble: readonly string[];
}

export interface Encumbrance {
  /** Past the last band a character cannot move. */
  readonly speeds: readonly SpeedBand[];
  /** What all ordinary gear weighs together, where it is not weighed piece by piece. */
  readonly gearWeight?: number;
  /** Where speed may go by armor instead: the weight of treasure that slows a character by one band. */
  readonly treasureBurden?: number;
  readonly slots: SlotRules;
}

interface NameTable {
  readonly given: readonly string[];
  readonly family: readonly string[];
}

export interface NpcRole {
  readonly count: Notation;
  /** Each member is one of these, on a die of the list's length. */
  readonly choices: readonly { readonly class: CharacterClass; readonly level: Notation }[];
  /** Whether each rolls an alignment instead of sharing the party's. */
  readonly ownAlignment?: boolean;
}

export interface NpcPartyTable {
  readonly kind: NpcPartyKind;
  readonly name: string;
  readonly roles: readonly NpcRole[];
  readonly magicItemPercentPerLevel: number;
}

export interface CharacterRules {
  readonly abilities: readonly AbilityBand[];
  readonly startingGold: Notation;
  /** What a character rolled at `fromLevel` or higher has gathered on the way. */
  readonly veterans?: { readonly fromLevel: number; readonly gold: number; readonly magicItemPercentPerLevel: number };
  /** The spells that adventurers lean on, by spell level. */
  readonly stapleSpells: Readonly<Record<SpellClass, readonly (readonly string[])[]>>;
  readonly kit: KitRules;
  readonly normalMan: { readonly thac0: number; readonly saves: Saves; readonly startingGold: Notation };
  readonly encumbrance: Encumbrance;
  /** The level from which a caster may prepare a spell reversed. */
  readonly reversesFromLevel: number;
  /** The lists whose casters choose the way round as they cast, not as they prepare. */
  readonly reversedAtCasting: readonly SpellClass[];
  /** Whether a spell book has room for just one spell to a slot. */
  readonly booksLimitedToSlots: boolean;
  /** What high Intelligence may add. */
  readonly languages: readonly string[];
  readonly names: Readonly<Record<ClassRecord['race'], NameTable>>;
  /** With none, an NPC party mirrors the player characters and adds `npcEscort` fighters. */
  readonly npcParties: readonly NpcPartyTable[];
  readonly npcEscort?: Notation;
}
