import type { RulesetId } from './basics';
import type { BattleRules } from './battle/rules';
import type { BlackmoorRules } from './blackmoor/rules';
import type { CampaignRules } from './campaign/rules';
import type { ClassRecord } from './characters/class';
import type { CharacterRules } from './characters/rules';
import type { CombatRules } from './combat/rules';
import type { DungeonRules } from './dungeon/rules';
import type { ExplorationRules } from './exploration/rules';
import type { Equipment } from './items/equipment';
import type { MagicItem } from './items/magic-item';
import type { Spell } from './magic/spell';
import type { Monster } from './monsters/monster';
import type { CatalogRecord, Records } from './records';
import type { Ruling } from './ruling';
import type { TownRules } from './town/rules';
import type { TreasureRules } from './treasure/rules';
import type { WildernessRules } from './wilderness/rules';

/** Everything that one edition prints. The logic is handed one of these and never asks which it is. */
export interface Edition {
  readonly id: RulesetId;
  readonly name: string;
  readonly description: string;
  /** Raised when a correction changes what a seed gives. */
  readonly revision: number;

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
  readonly exploration: ExplorationRules;
  readonly campaign: CampaignRules;
  readonly wilderness?: WildernessRules;
  readonly town?: TownRules;
}

/** An edition with the Blackmoor layer over it. The layer's records are marked with their `supplement`. */
export interface Ruleset extends Edition {
  readonly blackmoor: BlackmoorRules;
}
