// Generated from the list of operations by `npm run generate`.
import type * as all from '../operations/all';
import type { AnswerOf, InputOf } from '../operations/define/signature';

/** A game between two commands. It holds every secret, so keep it from the players. Store it, and send it back as it is. */
export type GameState = DescribeGameAnswer['state'];
/** All that lasts about a character. Store it, and send it back as it is. */
export type CharacterState = RollCharacterAnswer['result']['state'];
/** Monsters of one kind that were met together. Send it to a battle as the `group` of a combatant. */
export type GroupState = UsePowerAnswer['result']['monsters'][number]['state'];
/** A battle between two rounds. Store it, and send it back as it is. */
export type BattleState = StartBattleAnswer['result']['state'];
/** Treasure that nobody carries yet. Store it, and send it back unchanged. */
export type HoardState = GenerateHoardAnswer['result']['state'];
/** A party in a dungeon: its clock, lights and characters. Store it, and send it back unchanged. */
export type ExpeditionState = AdvanceTurnAnswer['result']['state'];
/** A fight between ships. Send it back as `fight`. */
export type SeaFightState = ResolveSeaFightAnswer['result']['state'];
/** One ship, with its damage, crew and arms. Send it back as `ship`. */
export type ShipState = SailAnswer['result']['ship']['state'];
/** A dungeon’s map and contents. Store it, edit it or write one, and send it to be stocked, drawn, exported or played. */
export type DungeonState = ImportDungeonAnswer['state'];
/** Hit Dice as text or a number: "3+1*", "1/2" or 4. */
export type HitDiceValue = NonNullable<MonstersInput['hitDiceMin']>;
/** What the party does next: an object with a `kind`. The `command` of any of a game’s `choices` can be sent as it is. */
export type GameCommand = NonNullable<PlayGameInput['command']>;
/** Text of 1 to 128 characters, or a safe integer. 42 and "42" are the same seed. */
export type Seed = NonNullable<SailInput['seed']>;
/** The id of one of the operator’s packs, or a whole pack: an object, or JSON or YAML text. schema/pack.schema.json describes one. */
export type Pack = CheckPackInput['pack'];
/** An actor of Foundry’s `ose` system as Export Data writes it: the object, or its JSON as text. */
export type FoundryActor = NonNullable<ImportCharacterInput['foundry']>;
/** A `BattleOrderInput`, with only the fields that are set. */
export type BattleOrder =
  StartBattleAnswer['result']['sides'][number]['combatants'][number]['choices'][number]['order'];
/** A monster as a pack holds it. */
export type MonsterRecord = ImportMonstersAnswer['monsters'][number]['record'];
/** A table as a pack holds it. */
export type TableRecord = ImportTablesAnswer['tables'][number]['record'];
/** Optional and house rules. The default is by the book. */
export type OptionsInput = NonNullable<TermInput['options']>;
/** A monster that the referee places before any roll. */
export type SpecialMonsterInput = NonNullable<StartGameInput['specialMonsters']>[number];
/** Ability scores. Those left out are rolled. */
export type AbilityScoresInput = NonNullable<RollCharacterInput['abilities']>;
/** Two points given up for each point gained: `{ strength: 1, wisdom: -2 }`. */
export type TradesInput = NonNullable<RollCharacterInput['trades']>;
/** Anything that can be carried. Over REST, its name alone will do. */
export type ItemInput = NonNullable<RollCharacterInput['equipment']>[number];
/** Anyone in a fight. It starts from one of `monster`, `statLine`, `character`, `group` and `class`, or else from nothing, as a home-made creature. Every other field overrides. Over REST, a monster’s name or a stat line alone will do. */
export type CombatantInput = UsePowerInput['user'];
/** Ability scores. One left out is 10, or the class’s minimum if that is higher. */
export type CombatantAbilitiesInput = NonNullable<UsePowerInput['user']['abilities']>;
/** One melee attack of a routine. */
export type AttackInput = NonNullable<UsePowerInput['user']['attacks']>[number];
/** The class and level whose saving throws a creature has. */
export type SaveAsInput = NonNullable<UsePowerInput['user']['saveAs']>;
/** A condition to put on a creature. */
export type ConditionInput = NonNullable<RollSavingThrowInput['condition']>;
/** Newcomers to one side. */
export type JoiningInput = NonNullable<AdjustBattleInput['join']>[number];
/** The referee’s word on one combatant. */
export type BattleAdjustmentInput = NonNullable<AdjustBattleInput['adjustments']>[number];
/** What one combatant does this round. */
export type BattleOrderInput = NonNullable<ResolveRoundInput['orders']>[number];
/** Those who fight together. */
export type SideInput = StartBattleInput['sides'][number];
/** A share of any size. */
export type PortionInput = NonNullable<DivideTreasureInput['portions']>[number];
/** Some like gems or pieces of jewelry. */
export type PiecesInput = RegroupValuablesInput['into'][number];
/** What is settled about each dragon. The rest is rolled. */
export type DragonInput = NonNullable<RollMonstersInput['dragon']>;
/** A light to keep burning. */
export type LightInput = NonNullable<AdvanceTurnInput['lights']>[number];
/** One line of a wandering monster list. All are equally likely. */
export type WanderingMonsterInput = NonNullable<AdvanceTurnInput['wanderingMonsters']>[number];
/** A trap of your own design. */
export type OwnTrapInput = NonNullable<CheckSkillInput['ownTrap']>;
/** What is one character’s alone. */
export type PersonalAwardInput = NonNullable<AwardExperienceInput['personal']>[number];
/** One line of a shopping list. */
export type PurchaseInput = BuyEquipmentInput['items'][number];
/** Some coins. A kind that is left out is none. */
export type CoinsInput = NonNullable<DropLootInput['coins']>;
/** An item, or part of a stack. */
export type LotInput = NonNullable<DropLootInput['items']>[number];
/** Something to sell. */
export type SaleInput = SellItemsInput['items'][number];
/** Days spent, or miles gone, in one kind of country. */
export type LegInput = NonNullable<TravelInput['route']>[number];
/** Animals of one kind. Over REST, the name alone will do. */
export type AnimalsInput = NonNullable<TravelInput['mounts']>[number];
/** Carts or wagons of one kind. Over REST, the name alone will do. */
export type VehiclesInput = NonNullable<TravelInput['vehicles']>[number];
/** A new ship by its `vessel`, or an old one by its state. Over REST, a vessel’s name alone will do. */
export type ShipInput = NonNullable<ResolveSeaChaseInput['quarry']>;
/** The ships of one side. */
export type FleetInput = NonNullable<ResolveSeaFightInput['sides']>[number];
/** What one ship does from now on. What is left out stays as it was. */
export type ShipOrderInput = NonNullable<ResolveSeaFightInput['orders']>[number];
/** Faces from real dice, used before the seed is. */
export type SuppliedFacesInput = NonNullable<SailInput['dice']>[number];
/** Some hirelings of one kind. */
export type HirelingsInput = PayrollInput['hirelings'][number];
/** Some parts of one kind. Over REST, the name alone will do. */
export type StrongholdPartInput = PriceStrongholdInput['parts'][number];
/** How a hit finds a part of the body (Blackmoor). */
export type HitLocationInput = NonNullable<AttackOddsInput['hitLocation']>;
/** A combatant, with its place and standing order. */
export type BattleCombatantInput = BalanceEncounterInput['party'][number];
/** What a combatant does whenever it can. */
export type StandingOrderInput = NonNullable<BalanceEncounterInput['party'][number]['defaultOrder']>;
/** All six scores, each by its name or its first letters. */
export type SheetAbilitiesInput = NonNullable<ImportCharacterInput['abilities']>;

export type ClassesInput = InputOf<typeof all.classes>;
export type ClassesAnswer = AnswerOf<typeof all.classes>;
export type ClassInput = InputOf<typeof all.class>;
export type ClassAnswer = AnswerOf<typeof all.class>;
export type EquipmentInput = InputOf<typeof all.equipment>;
export type EquipmentAnswer = AnswerOf<typeof all.equipment>;
export type EquipmentItemInput = InputOf<typeof all.equipmentItem>;
export type EquipmentItemAnswer = AnswerOf<typeof all.equipmentItem>;
export type GlossaryInput = InputOf<typeof all.glossary>;
export type GlossaryAnswer = AnswerOf<typeof all.glossary>;
export type TermInput = InputOf<typeof all.term>;
export type TermAnswer = AnswerOf<typeof all.term>;
export type LicensesInput = InputOf<typeof all.licenses>;
export type LicensesAnswer = AnswerOf<typeof all.licenses>;
export type MagicItemsInput = InputOf<typeof all.magicItems>;
export type MagicItemsAnswer = AnswerOf<typeof all.magicItems>;
export type MagicItemInput = InputOf<typeof all.magicItem>;
export type MagicItemAnswer = AnswerOf<typeof all.magicItem>;
export type MonstersInput = InputOf<typeof all.monsters>;
export type MonstersAnswer = AnswerOf<typeof all.monsters>;
export type MonsterInput = InputOf<typeof all.monster>;
export type MonsterAnswer = AnswerOf<typeof all.monster>;
export type PricesInput = InputOf<typeof all.prices>;
export type PricesAnswer = AnswerOf<typeof all.prices>;
export type RulesetsInput = InputOf<typeof all.rulesets>;
export type RulesetsAnswer = AnswerOf<typeof all.rulesets>;
export type RulingsInput = InputOf<typeof all.rulings>;
export type RulingsAnswer = AnswerOf<typeof all.rulings>;
export type RulingInput = InputOf<typeof all.ruling>;
export type RulingAnswer = AnswerOf<typeof all.ruling>;
export type SearchInput = InputOf<typeof all.search>;
export type SearchAnswer = AnswerOf<typeof all.search>;
export type SpellsInput = InputOf<typeof all.spells>;
export type SpellsAnswer = AnswerOf<typeof all.spells>;
export type SpellInput = InputOf<typeof all.spell>;
export type SpellAnswer = AnswerOf<typeof all.spell>;
export type TablesInput = InputOf<typeof all.tables>;
export type TablesAnswer = AnswerOf<typeof all.tables>;
export type TableInput = InputOf<typeof all.table>;
export type TableAnswer = AnswerOf<typeof all.table>;
export type TreasureTypesInput = InputOf<typeof all.treasureTypes>;
export type TreasureTypesAnswer = AnswerOf<typeof all.treasureTypes>;
export type TreasureTypeInput = InputOf<typeof all.treasureType>;
export type TreasureTypeAnswer = AnswerOf<typeof all.treasureType>;
export type RollDiceInput = InputOf<typeof all.rollDice>;
export type RollDiceAnswer = AnswerOf<typeof all.rollDice>;
export type RollTableInput = InputOf<typeof all.rollTable>;
export type RollTableAnswer = AnswerOf<typeof all.rollTable>;
export type DescribeGameInput = InputOf<typeof all.describeGame>;
export type DescribeGameAnswer = AnswerOf<typeof all.describeGame>;
export type GameMapPngInput = InputOf<typeof all.gameMapPng>;
export type GameMapPngAnswer = AnswerOf<typeof all.gameMapPng>;
export type GameMapSvgInput = InputOf<typeof all.gameMapSvg>;
export type GameMapSvgAnswer = AnswerOf<typeof all.gameMapSvg>;
export type PlayGameInput = InputOf<typeof all.playGame>;
export type PlayGameAnswer = AnswerOf<typeof all.playGame>;
export type StartGameInput = InputOf<typeof all.startGame>;
export type StartGameAnswer = AnswerOf<typeof all.startGame>;
export type RollAbilitiesInput = InputOf<typeof all.rollAbilities>;
export type RollAbilitiesAnswer = AnswerOf<typeof all.rollAbilities>;
export type RollCharacterInput = InputOf<typeof all.rollCharacter>;
export type RollCharacterAnswer = AnswerOf<typeof all.rollCharacter>;
export type CharacterSheetInput = InputOf<typeof all.characterSheet>;
export type CharacterSheetAnswer = AnswerOf<typeof all.characterSheet>;
export type RollNpcPartyInput = InputOf<typeof all.rollNpcParty>;
export type RollNpcPartyAnswer = AnswerOf<typeof all.rollNpcParty>;
export type RollPartyInput = InputOf<typeof all.rollParty>;
export type RollPartyAnswer = AnswerOf<typeof all.rollParty>;
export type ResolveAttackInput = InputOf<typeof all.resolveAttack>;
export type ResolveAttackAnswer = AnswerOf<typeof all.resolveAttack>;
export type AdjustCharacterInput = InputOf<typeof all.adjustCharacter>;
export type AdjustCharacterAnswer = AnswerOf<typeof all.adjustCharacter>;
export type UseMagicItemInput = InputOf<typeof all.useMagicItem>;
export type UseMagicItemAnswer = AnswerOf<typeof all.useMagicItem>;
export type UsePowerInput = InputOf<typeof all.usePower>;
export type UsePowerAnswer = AnswerOf<typeof all.usePower>;
export type RollSavingThrowInput = InputOf<typeof all.rollSavingThrow>;
export type RollSavingThrowAnswer = AnswerOf<typeof all.rollSavingThrow>;
export type CastSpellInput = InputOf<typeof all.castSpell>;
export type CastSpellAnswer = AnswerOf<typeof all.castSpell>;
export type AdjustBattleInput = InputOf<typeof all.adjustBattle>;
export type AdjustBattleAnswer = AnswerOf<typeof all.adjustBattle>;
export type ResolveBattleInput = InputOf<typeof all.resolveBattle>;
export type ResolveBattleAnswer = AnswerOf<typeof all.resolveBattle>;
export type ResolveRoundInput = InputOf<typeof all.resolveRound>;
export type ResolveRoundAnswer = AnswerOf<typeof all.resolveRound>;
export type StartBattleInput = InputOf<typeof all.startBattle>;
export type StartBattleAnswer = AnswerOf<typeof all.startBattle>;
export type RollInitiativeInput = InputOf<typeof all.rollInitiative>;
export type RollInitiativeAnswer = AnswerOf<typeof all.rollInitiative>;
export type CheckMoraleInput = InputOf<typeof all.checkMorale>;
export type CheckMoraleAnswer = AnswerOf<typeof all.checkMorale>;
export type RollSurpriseInput = InputOf<typeof all.rollSurprise>;
export type RollSurpriseAnswer = AnswerOf<typeof all.rollSurprise>;
export type TurnUndeadInput = InputOf<typeof all.turnUndead>;
export type TurnUndeadAnswer = AnswerOf<typeof all.turnUndead>;
export type ConvertCoinsInput = InputOf<typeof all.convertCoins>;
export type ConvertCoinsAnswer = AnswerOf<typeof all.convertCoins>;
export type GenerateHoardInput = InputOf<typeof all.generateHoard>;
export type GenerateHoardAnswer = AnswerOf<typeof all.generateHoard>;
export type CheckSwordControlInput = InputOf<typeof all.checkSwordControl>;
export type CheckSwordControlAnswer = AnswerOf<typeof all.checkSwordControl>;
export type RollMagicItemInput = InputOf<typeof all.rollMagicItem>;
export type RollMagicItemAnswer = AnswerOf<typeof all.rollMagicItem>;
export type DivideTreasureInput = InputOf<typeof all.divideTreasure>;
export type DivideTreasureAnswer = AnswerOf<typeof all.divideTreasure>;
export type RegroupValuablesInput = InputOf<typeof all.regroupValuables>;
export type RegroupValuablesAnswer = AnswerOf<typeof all.regroupValuables>;
export type DungeonZipInput = InputOf<typeof all.dungeonZip>;
export type DungeonZipAnswer = AnswerOf<typeof all.dungeonZip>;
export type GenerateDungeonInput = InputOf<typeof all.generateDungeon>;
export type GenerateDungeonAnswer = AnswerOf<typeof all.generateDungeon>;
export type DungeonKeyJournalInput = InputOf<typeof all.dungeonKeyJournal>;
export type DungeonKeyJournalAnswer = AnswerOf<typeof all.dungeonKeyJournal>;
export type DungeonKeyHtmlInput = InputOf<typeof all.dungeonKeyHtml>;
export type DungeonKeyHtmlAnswer = AnswerOf<typeof all.dungeonKeyHtml>;
export type DungeonKeyMarkdownInput = InputOf<typeof all.dungeonKeyMarkdown>;
export type DungeonKeyMarkdownAnswer = AnswerOf<typeof all.dungeonKeyMarkdown>;
export type DungeonMapPngInput = InputOf<typeof all.dungeonMapPng>;
export type DungeonMapPngAnswer = AnswerOf<typeof all.dungeonMapPng>;
export type DungeonMapSvgInput = InputOf<typeof all.dungeonMapSvg>;
export type DungeonMapSvgAnswer = AnswerOf<typeof all.dungeonMapSvg>;
export type DungeonMapUvttInput = InputOf<typeof all.dungeonMapUvtt>;
export type DungeonMapUvttAnswer = AnswerOf<typeof all.dungeonMapUvtt>;
export type DungeonSceneInput = InputOf<typeof all.dungeonScene>;
export type DungeonSceneAnswer = AnswerOf<typeof all.dungeonScene>;
export type StockDungeonInput = InputOf<typeof all.stockDungeon>;
export type StockDungeonAnswer = AnswerOf<typeof all.stockDungeon>;
export type RollMonstersInput = InputOf<typeof all.rollMonsters>;
export type RollMonstersAnswer = AnswerOf<typeof all.rollMonsters>;
export type CheckAbilityInput = InputOf<typeof all.checkAbility>;
export type CheckAbilityAnswer = AnswerOf<typeof all.checkAbility>;
export type TryDoorInput = InputOf<typeof all.tryDoor>;
export type TryDoorAnswer = AnswerOf<typeof all.tryDoor>;
export type RollEncounterInput = InputOf<typeof all.rollEncounter>;
export type RollEncounterAnswer = AnswerOf<typeof all.rollEncounter>;
export type AdvanceTurnInput = InputOf<typeof all.advanceTurn>;
export type AdvanceTurnAnswer = AnswerOf<typeof all.advanceTurn>;
export type StartExpeditionInput = InputOf<typeof all.startExpedition>;
export type StartExpeditionAnswer = AnswerOf<typeof all.startExpedition>;
export type ResolvePursuitInput = InputOf<typeof all.resolvePursuit>;
export type ResolvePursuitAnswer = AnswerOf<typeof all.resolvePursuit>;
export type RollReactionInput = InputOf<typeof all.rollReaction>;
export type RollReactionAnswer = AnswerOf<typeof all.rollReaction>;
export type CheckSkillInput = InputOf<typeof all.checkSkill>;
export type CheckSkillAnswer = AnswerOf<typeof all.checkSkill>;
export type TriggerTrapInput = InputOf<typeof all.triggerTrap>;
export type TriggerTrapAnswer = AnswerOf<typeof all.triggerTrap>;
export type AwardExperienceInput = InputOf<typeof all.awardExperience>;
export type AwardExperienceAnswer = AnswerOf<typeof all.awardExperience>;
export type ChangeAlignmentInput = InputOf<typeof all.changeAlignment>;
export type ChangeAlignmentAnswer = AnswerOf<typeof all.changeAlignment>;
export type InheritInput = InputOf<typeof all.inherit>;
export type InheritAnswer = AnswerOf<typeof all.inherit>;
export type RestCharactersInput = InputOf<typeof all.restCharacters>;
export type RestCharactersAnswer = AnswerOf<typeof all.restCharacters>;
export type BuyEquipmentInput = InputOf<typeof all.buyEquipment>;
export type BuyEquipmentAnswer = AnswerOf<typeof all.buyEquipment>;
export type MonsterExperienceInput = InputOf<typeof all.monsterExperience>;
export type MonsterExperienceAnswer = AnswerOf<typeof all.monsterExperience>;
export type DropLootInput = InputOf<typeof all.dropLoot>;
export type DropLootAnswer = AnswerOf<typeof all.dropLoot>;
export type TakeLootInput = InputOf<typeof all.takeLoot>;
export type TakeLootAnswer = AnswerOf<typeof all.takeLoot>;
export type EquipItemsInput = InputOf<typeof all.equipItems>;
export type EquipItemsAnswer = AnswerOf<typeof all.equipItems>;
export type IdentifyItemInput = InputOf<typeof all.identifyItem>;
export type IdentifyItemAnswer = AnswerOf<typeof all.identifyItem>;
export type PackItemsInput = InputOf<typeof all.packItems>;
export type PackItemsAnswer = AnswerOf<typeof all.packItems>;
export type RemoveCurseInput = InputOf<typeof all.removeCurse>;
export type RemoveCurseAnswer = AnswerOf<typeof all.removeCurse>;
export type SellItemsInput = InputOf<typeof all.sellItems>;
export type SellItemsAnswer = AnswerOf<typeof all.sellItems>;
export type HireRetainerInput = InputOf<typeof all.hireRetainer>;
export type HireRetainerAnswer = AnswerOf<typeof all.hireRetainer>;
export type CheckLoyaltyInput = InputOf<typeof all.checkLoyalty>;
export type CheckLoyaltyAnswer = AnswerOf<typeof all.checkLoyalty>;
export type PayRetainersInput = InputOf<typeof all.payRetainers>;
export type PayRetainersAnswer = AnswerOf<typeof all.payRetainers>;
export type CopyScrollInput = InputOf<typeof all.copyScroll>;
export type CopyScrollAnswer = AnswerOf<typeof all.copyScroll>;
export type PrepareSpellsInput = InputOf<typeof all.prepareSpells>;
export type PrepareSpellsAnswer = AnswerOf<typeof all.prepareSpells>;
export type RollWildernessEncounterInput = InputOf<typeof all.rollWildernessEncounter>;
export type RollWildernessEncounterAnswer = AnswerOf<typeof all.rollWildernessEncounter>;
export type RollEvasionInput = InputOf<typeof all.rollEvasion>;
export type RollEvasionAnswer = AnswerOf<typeof all.rollEvasion>;
export type TravelInput = InputOf<typeof all.travel>;
export type TravelAnswer = AnswerOf<typeof all.travel>;
export type DamageShipInput = InputOf<typeof all.damageShip>;
export type DamageShipAnswer = AnswerOf<typeof all.damageShip>;
export type RepairShipInput = InputOf<typeof all.repairShip>;
export type RepairShipAnswer = AnswerOf<typeof all.repairShip>;
export type ResolveSeaChaseInput = InputOf<typeof all.resolveSeaChase>;
export type ResolveSeaChaseAnswer = AnswerOf<typeof all.resolveSeaChase>;
export type ResolveSeaFightInput = InputOf<typeof all.resolveSeaFight>;
export type ResolveSeaFightAnswer = AnswerOf<typeof all.resolveSeaFight>;
export type SailInput = InputOf<typeof all.sail>;
export type SailAnswer = AnswerOf<typeof all.sail>;
export type PayrollInput = InputOf<typeof all.payroll>;
export type PayrollAnswer = AnswerOf<typeof all.payroll>;
export type ResearchMagicInput = InputOf<typeof all.researchMagic>;
export type ResearchMagicAnswer = AnswerOf<typeof all.researchMagic>;
export type LearnSpellsInput = InputOf<typeof all.learnSpells>;
export type LearnSpellsAnswer = AnswerOf<typeof all.learnSpells>;
export type RewriteSpellBookInput = InputOf<typeof all.rewriteSpellBook>;
export type RewriteSpellBookAnswer = AnswerOf<typeof all.rewriteSpellBook>;
export type DomainMonthInput = InputOf<typeof all.domainMonth>;
export type DomainMonthAnswer = AnswerOf<typeof all.domainMonth>;
export type RollStrongholdEncounterInput = InputOf<typeof all.rollStrongholdEncounter>;
export type RollStrongholdEncounterAnswer = AnswerOf<typeof all.rollStrongholdEncounter>;
export type RollFollowersInput = InputOf<typeof all.rollFollowers>;
export type RollFollowersAnswer = AnswerOf<typeof all.rollFollowers>;
export type PriceStrongholdInput = InputOf<typeof all.priceStronghold>;
export type PriceStrongholdAnswer = AnswerOf<typeof all.priceStronghold>;
export type AttemptAssassinationInput = InputOf<typeof all.attemptAssassination>;
export type AttemptAssassinationAnswer = AnswerOf<typeof all.attemptAssassination>;
export type CheckDisguiseInput = InputOf<typeof all.checkDisguise>;
export type CheckDisguiseAnswer = AnswerOf<typeof all.checkDisguise>;
export type ResolveDuelInput = InputOf<typeof all.resolveDuel>;
export type ResolveDuelAnswer = AnswerOf<typeof all.resolveDuel>;
export type ResolveFallInput = InputOf<typeof all.resolveFall>;
export type ResolveFallAnswer = AnswerOf<typeof all.resolveFall>;
export type CommandDeathInput = InputOf<typeof all.commandDeath>;
export type CommandDeathAnswer = AnswerOf<typeof all.commandDeath>;
export type FeignDeathInput = InputOf<typeof all.feignDeath>;
export type FeignDeathAnswer = AnswerOf<typeof all.feignDeath>;
export type HealSelfInput = InputOf<typeof all.healSelf>;
export type HealSelfAnswer = AnswerOf<typeof all.healSelf>;
export type UseQuiveringPalmInput = InputOf<typeof all.useQuiveringPalm>;
export type UseQuiveringPalmAnswer = AnswerOf<typeof all.useQuiveringPalm>;
export type ResistInfluenceInput = InputOf<typeof all.resistInfluence>;
export type ResistInfluenceAnswer = AnswerOf<typeof all.resistInfluence>;
export type NoticePoisonInput = InputOf<typeof all.noticePoison>;
export type NoticePoisonAnswer = AnswerOf<typeof all.noticePoison>;
export type AbilityOddsInput = InputOf<typeof all.abilityOdds>;
export type AbilityOddsAnswer = AnswerOf<typeof all.abilityOdds>;
export type AssassinationOddsInput = InputOf<typeof all.assassinationOdds>;
export type AssassinationOddsAnswer = AnswerOf<typeof all.assassinationOdds>;
export type AttackOddsInput = InputOf<typeof all.attackOdds>;
export type AttackOddsAnswer = AnswerOf<typeof all.attackOdds>;
export type SimulateBattleInput = InputOf<typeof all.simulateBattle>;
export type SimulateBattleAnswer = AnswerOf<typeof all.simulateBattle>;
export type ClassOddsInput = InputOf<typeof all.classOdds>;
export type ClassOddsAnswer = AnswerOf<typeof all.classOdds>;
export type DiceOddsInput = InputOf<typeof all.diceOdds>;
export type DiceOddsAnswer = AnswerOf<typeof all.diceOdds>;
export type DiceOddsChartInput = InputOf<typeof all.diceOddsChart>;
export type DiceOddsChartAnswer = AnswerOf<typeof all.diceOddsChart>;
export type BalanceEncounterInput = InputOf<typeof all.balanceEncounter>;
export type BalanceEncounterAnswer = AnswerOf<typeof all.balanceEncounter>;
export type MoraleOddsInput = InputOf<typeof all.moraleOdds>;
export type MoraleOddsAnswer = AnswerOf<typeof all.moraleOdds>;
export type SavingThrowOddsInput = InputOf<typeof all.savingThrowOdds>;
export type SavingThrowOddsAnswer = AnswerOf<typeof all.savingThrowOdds>;
export type SkillOddsInput = InputOf<typeof all.skillOdds>;
export type SkillOddsAnswer = AnswerOf<typeof all.skillOdds>;
export type TreasureOddsInput = InputOf<typeof all.treasureOdds>;
export type TreasureOddsAnswer = AnswerOf<typeof all.treasureOdds>;
export type TurningOddsInput = InputOf<typeof all.turningOdds>;
export type TurningOddsAnswer = AnswerOf<typeof all.turningOdds>;
export type PacksInput = InputOf<typeof all.packs>;
export type PacksAnswer = AnswerOf<typeof all.packs>;
export type CheckPackInput = InputOf<typeof all.checkPack>;
export type CheckPackAnswer = AnswerOf<typeof all.checkPack>;
export type ImportCharacterInput = InputOf<typeof all.importCharacter>;
export type ImportCharacterAnswer = AnswerOf<typeof all.importCharacter>;
export type ImportDungeonInput = InputOf<typeof all.importDungeon>;
export type ImportDungeonAnswer = AnswerOf<typeof all.importDungeon>;
export type ImportMonstersInput = InputOf<typeof all.importMonsters>;
export type ImportMonstersAnswer = AnswerOf<typeof all.importMonsters>;
export type ImportTablesInput = InputOf<typeof all.importTables>;
export type ImportTablesAnswer = AnswerOf<typeof all.importTables>;
export type CompendiumManifestInput = InputOf<typeof all.compendiumManifest>;
export type CompendiumManifestAnswer = AnswerOf<typeof all.compendiumManifest>;
export type CompendiumModuleInput = InputOf<typeof all.compendiumModule>;
export type CompendiumModuleAnswer = AnswerOf<typeof all.compendiumModule>;
export type DungeonManifestInput = InputOf<typeof all.dungeonManifest>;
export type DungeonManifestAnswer = AnswerOf<typeof all.dungeonManifest>;
export type DungeonModuleInput = InputOf<typeof all.dungeonModule>;
export type DungeonModuleAnswer = AnswerOf<typeof all.dungeonModule>;
