import type { RulesetId } from './basics';
import type { BattleRules } from './edition/battle';
import type { BlackmoorRules } from './edition/blackmoor';
import type { CampaignRules } from './edition/campaign';
import type { CharacterRules } from './edition/characters';
import type { CombatRules } from './edition/combat';
import type { DungeonRules } from './edition/dungeon';
import type { ExplorationRules } from './edition/exploration';
import type { AdventureRules } from './edition/maps';
import type { SeaRules } from './edition/sea';
import type { StrongholdRules } from './edition/stronghold';
import type { TownRules } from './edition/town';
import type { TreasureRules } from './edition/treasure';
import type { WildernessRules } from './edition/wilderness';
import type { License } from './license';
import type { Records } from './records';
import type { Ruling } from './ruling';
import type { ClassRecord } from './schemas/class';
import type { Equipment } from './schemas/equipment';
import type { CatalogRecord } from './schemas/fields';
import type { MagicItem } from './schemas/magic-item';
import type { Monster } from './schemas/monster';
import type { Spell } from './schemas/spell';
import type { Table } from './schemas/table';

/** Everything that one edition prints. The logic is handed one of these and never asks which it is. */
export interface Edition {
  readonly id: RulesetId;
  readonly name: string;
  readonly description: string;
  /** Raised when a correction changes what a seed gives. */
  readonly revision: number;
  /** Those that must go with a copy of its content. */
  readonly licenses: readonly License[];

  readonly classes: Records<ClassRecord>;
  readonly monsters: Records<Monster>;
  readonly spells: Records<Spell>;
  readonly equipment: Records<Equipment>;
  readonly magicItems: Records<MagicItem>;
  readonly glossary: Records<CatalogRecord>;
  readonly rulings: readonly Ruling[];

  readonly characters: CharacterRules;
  readonly combat: CombatRules;
  readonly battle: BattleRules;
  readonly treasure: TreasureRules;
  readonly dungeon: DungeonRules;
  readonly adventures: AdventureRules;
  readonly exploration: ExplorationRules;
  readonly campaign: CampaignRules;
  readonly wilderness?: WildernessRules;
  readonly sea?: SeaRules;
  readonly town?: TownRules;
  readonly strongholds?: StrongholdRules;
}

/** An edition with the Blackmoor layer over it, whose records are marked with their `supplement`, and then any packs. */
export interface Ruleset extends Edition {
  readonly blackmoor: BlackmoorRules;
  /** The ids of its packs, in the order that they were laid on. */
  readonly packs: readonly string[];
  /** The packs' own random tables. */
  readonly tables: readonly Table[];
}
