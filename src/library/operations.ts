// Generated from the list of operations by `npm run generate`.
import * as all from '../operations/all';
import { asFunction, type OperationFunction } from './function';

/** List the character classes, each with its table. */
export const classes: OperationFunction<typeof all.classes> = asFunction(all.classes);
/** Look up one character class, with its table. */
const classFunction: OperationFunction<typeof all.class> = asFunction(all.class);
export { classFunction as class };
/** List the price list: weapons, armor and gear, and under BX animals, vehicles, ships and catapults. */
export const equipment: OperationFunction<typeof all.equipment> = asFunction(all.equipment);
/** Look up one piece of equipment. */
export const equipmentItem: OperationFunction<typeof all.equipmentItem> = asFunction(all.equipmentItem);
/** List the words of the game, each with its meaning. */
export const glossary: OperationFunction<typeof all.glossary> = asFunction(all.glossary);
/** Look up one word of the game. */
export const term: OperationFunction<typeof all.term> = asFunction(all.term);
/** Read the licenses of the code and of the game data, in full. */
export const licenses: OperationFunction<typeof all.licenses> = asFunction(all.licenses);
/** List the magic items. */
export const magicItems: OperationFunction<typeof all.magicItems> = asFunction(all.magicItems);
/** Look up one magic item. */
export const magicItem: OperationFunction<typeof all.magicItem> = asFunction(all.magicItem);
/** List monsters. */
export const monsters: OperationFunction<typeof all.monsters> = asFunction(all.monsters);
/** Look up one monster. */
export const monster: OperationFunction<typeof all.monster> = asFunction(all.monster);
/** List the prices of food and services, and the wages of specialists and mercenaries. */
export const prices: OperationFunction<typeof all.prices> = asFunction(all.prices);
/** List the rulesets, each with its current revision. */
export const rulesets: OperationFunction<typeof all.rulesets> = asFunction(all.rulesets);
/** List the rulings made where a book is silent, damaged or at odds with itself. */
export const rulings: OperationFunction<typeof all.rulings> = asFunction(all.rulings);
/** Look up one ruling. */
export const ruling: OperationFunction<typeof all.ruling> = asFunction(all.ruling);
/** Search every kind of record at once. */
export const search: OperationFunction<typeof all.search> = asFunction(all.search);
/** List spells. */
export const spells: OperationFunction<typeof all.spells> = asFunction(all.spells);
/** Look up one spell. */
export const spell: OperationFunction<typeof all.spell> = asFunction(all.spell);
/** List the book’s tables, and those of any packs. */
export const tables: OperationFunction<typeof all.tables> = asFunction(all.tables);
/** Look up one table. */
export const table: OperationFunction<typeof all.table> = asFunction(all.table);
/** List the treasure types, A to V, each with its rows and its exact expected value. */
export const treasureTypes: OperationFunction<typeof all.treasureTypes> = asFunction(all.treasureTypes);
/** Look up one treasure type by its letter. */
export const treasureType: OperationFunction<typeof all.treasureType> = asFunction(all.treasureType);
/** Roll dice notation. */
export const rollDice: OperationFunction<typeof all.rollDice> = asFunction(all.rollDice);
/** Roll on any table that has a die, or on a pack’s. */
export const rollTable: OperationFunction<typeof all.rollTable> = asFunction(all.rollTable);
/** Say how a game stands, with no step taken. */
export const describeGame: OperationFunction<typeof all.describeGame> = asFunction(all.describeGame);
/** Draw a game’s map as PNG, to post in a chat. */
export const gameMapPng: OperationFunction<typeof all.gameMapPng> = asFunction(all.gameMapPng);
/** Draw a game’s map as SVG: where the party has been, the doors that it has found, and where it stands. */
export const gameMapSvg: OperationFunction<typeof all.gameMapSvg> = asFunction(all.gameMapSvg);
/** Carry out one command in a game. */
export const playGame: OperationFunction<typeof all.playGame> = asFunction(all.playGame);
/** Start a whole game: exploring, encounters, battles and town. */
export const startGame: OperationFunction<typeof all.startGame> = asFunction(all.startGame);
/** Roll six ability scores and starting gold, and list the classes open to them. */
export const rollAbilities: OperationFunction<typeof all.rollAbilities> = asFunction(all.rollAbilities);
/** Roll a character, ready to play. */
export const rollCharacter: OperationFunction<typeof all.rollCharacter> = asFunction(all.rollCharacter);
/** Work out a character’s full sheet from its state, and list each rule that it breaks. */
export const characterSheet: OperationFunction<typeof all.characterSheet> = asFunction(all.characterSheet);
/** Roll a party of NPC adventurers, with the treasure that its leader carries. */
export const rollNpcParty: OperationFunction<typeof all.rollNpcParty> = asFunction(all.rollNpcParty);
/** Roll a balanced party. */
export const rollParty: OperationFunction<typeof all.rollParty> = asFunction(all.rollParty);
/** Resolve one combatant’s attacks for a round. */
export const resolveAttack: OperationFunction<typeof all.resolveAttack> = asFunction(all.resolveAttack);
/** Apply the referee’s word to a character: damage, healing, a drain, conditions, experience, money, items, notes, or the passing of time. */
export const adjustCharacter: OperationFunction<typeof all.adjustCharacter> = asFunction(all.adjustCharacter);
/** Use a magic item: drink a potion, read a scroll, or work a wand, staff or ring. */
export const useMagicItem: OperationFunction<typeof all.useMagicItem> = asFunction(all.useMagicItem);
/** Use a power of a monster or a class: a breath, a gaze, a song, a summons, or a monk’s self-healing. */
export const usePower: OperationFunction<typeof all.usePower> = asFunction(all.usePower);
/** Roll a saving throw. */
export const rollSavingThrow: OperationFunction<typeof all.rollSavingThrow> = asFunction(all.rollSavingThrow);
/** Cast a spell. */
export const castSpell: OperationFunction<typeof all.castSpell> = asFunction(all.castSpell);
/** Apply the referee’s word between rounds: damage, healing, conditions, a character’s equipment, standing orders, the distance, and who joins or leaves. */
export const adjustBattle: OperationFunction<typeof all.adjustBattle> = asFunction(all.adjustBattle);
/** Fight a battle to its end, or to a round limit, on standing orders and the default tactics. */
export const resolveBattle: OperationFunction<typeof all.resolveBattle> = asFunction(all.resolveBattle);
/** Fight the next round of a battle. */
export const resolveRound: OperationFunction<typeof all.resolveRound> = asFunction(all.resolveRound);
/** Start a battle. */
export const startBattle: OperationFunction<typeof all.startBattle> = asFunction(all.startBattle);
/** Roll initiative for one round: by side, or by combatant under the `individualInitiative` option. */
export const rollInitiative: OperationFunction<typeof all.rollInitiative> = asFunction(all.rollInitiative);
/** Check morale on 2d6, for a score, a monster, a group or a retainer. */
export const checkMorale: OperationFunction<typeof all.checkMorale> = asFunction(all.checkMorale);
/** Roll surprise for each side, with the special odds of stealthy monsters and alert characters. */
export const rollSurprise: OperationFunction<typeof all.rollSurprise> = asFunction(all.rollSurprise);
/** Have a cleric try to turn undead. */
export const turnUndead: OperationFunction<typeof all.turnUndead> = asFunction(all.turnUndead);
/** Change money into one kind of coin, exactly. */
export const convertCoins: OperationFunction<typeof all.convertCoins> = asFunction(all.convertCoins);
/** Roll a treasure. */
export const generateHoard: OperationFunction<typeof all.generateHoard> = asFunction(all.generateHoard);
/** Pit a sentient sword’s will against its wielder’s. */
export const checkSwordControl: OperationFunction<typeof all.checkSwordControl> = asFunction(all.checkSwordControl);
/** Roll magic items through every subtable. */
export const rollMagicItem: OperationFunction<typeof all.rollMagicItem> = asFunction(all.rollMagicItem);
/** Divide a treasure into equal shares and fractions of one, to the copper piece. */
export const divideTreasure: OperationFunction<typeof all.divideTreasure> = asFunction(all.divideTreasure);
/** Split or combine gems and jewelry. */
export const regroupValuables: OperationFunction<typeof all.regroupValuables> = asFunction(all.regroupValuables);
/** Download a whole dungeon as one zip. */
export const dungeonZip: OperationFunction<typeof all.dungeonZip> = asFunction(all.dungeonZip);
/** Make a whole dungeon, mapped and stocked. */
export const generateDungeon: OperationFunction<typeof all.generateDungeon> = asFunction(all.generateDungeon);
/** Export a dungeon’s room key as a Foundry journal, with a page for each room. */
export const dungeonKeyJournal: OperationFunction<typeof all.dungeonKeyJournal> = asFunction(all.dungeonKeyJournal);
/** Lay out a dungeon’s maps and room key as one page to print. */
export const dungeonKeyHtml: OperationFunction<typeof all.dungeonKeyHtml> = asFunction(all.dungeonKeyHtml);
/** Write a dungeon’s room key as Markdown. */
export const dungeonKeyMarkdown: OperationFunction<typeof all.dungeonKeyMarkdown> = asFunction(all.dungeonKeyMarkdown);
/** Draw one floor of a dungeon as PNG. */
export const dungeonMapPng: OperationFunction<typeof all.dungeonMapPng> = asFunction(all.dungeonMapPng);
/** Draw one floor of a dungeon as SVG. */
export const dungeonMapSvg: OperationFunction<typeof all.dungeonMapSvg> = asFunction(all.dungeonMapSvg);
/** Export one floor of a dungeon as a Universal VTT file. */
export const dungeonMapUvtt: OperationFunction<typeof all.dungeonMapUvtt> = asFunction(all.dungeonMapUvtt);
/** Export one floor of a dungeon as a Foundry scene. */
export const dungeonScene: OperationFunction<typeof all.dungeonScene> = asFunction(all.dungeonScene);
/** Stock a dungeon level by the book. */
export const stockDungeon: OperationFunction<typeof all.stockDungeon> = asFunction(all.stockDungeon);
/** Roll a group of monsters, with hit points, leaders, guards and what they carry. */
export const rollMonsters: OperationFunction<typeof all.rollMonsters> = asFunction(all.rollMonsters);
/** Roll a d20 at or under an ability score, for a task that no other rule covers. */
export const checkAbility: OperationFunction<typeof all.checkAbility> = asFunction(all.checkAbility);
/** Force a stuck door, spike a door in place, break a wooden one down, or cast knock, hold portal or wizard lock at one. */
export const tryDoor: OperationFunction<typeof all.tryDoor> = asFunction(all.tryDoor);
/** Roll a dungeon encounter: what and how many, hit points, treasure carried, distance, surprise and reaction. */
export const rollEncounter: OperationFunction<typeof all.rollEncounter> = asFunction(all.rollEncounter);
/** Let ten-minute turns go by on an expedition. */
export const advanceTurn: OperationFunction<typeof all.advanceTurn> = asFunction(all.advanceTurn);
/** Start the clock on a trip into a dungeon. */
export const startExpedition: OperationFunction<typeof all.startExpedition> = asFunction(all.startExpedition);
/** Run a chase through a dungeon round by round, with the pursuers’ resolve, dropped bait, losing the trail and exhaustion. */
export const resolvePursuit: OperationFunction<typeof all.resolvePursuit> = asFunction(all.resolvePursuit);
/** Roll how monsters or an NPC party react, with Charisma and the follow-up rolls that the chart calls for. */
export const rollReaction: OperationFunction<typeof all.rollReaction> = asFunction(all.rollReaction);
/** Roll a thief’s skill, or listen, search, read stonework or hide. */
export const checkSkill: OperationFunction<typeof all.checkSkill> = asFunction(all.checkSkill);
/** Set off a trap, with its saves, damage and conditions. */
export const triggerTrap: OperationFunction<typeof all.triggerTrap> = asFunction(all.triggerTrap);
/** Award one adventure’s experience. */
export const awardExperience: OperationFunction<typeof all.awardExperience> = asFunction(all.awardExperience);
/** Change a character’s alignment, and its alignment tongue with it. */
export const changeAlignment: OperationFunction<typeof all.changeAlignment> = asFunction(all.changeAlignment);
/** Pass all that a dead character owned to a new character of level 1, less a tax of 10%. */
export const inherit: OperationFunction<typeof all.inherit> = asFunction(all.inherit);
/** Let characters rest. */
export const restCharacters: OperationFunction<typeof all.restCharacters> = asFunction(all.restCharacters);
/** Buy from the price list. */
export const buyEquipment: OperationFunction<typeof all.buyEquipment> = asFunction(all.buyEquipment);
/** Work out what a home-made monster or an NPC is worth. */
export const monsterExperience: OperationFunction<typeof all.monsterExperience> = asFunction(all.monsterExperience);
/** Move a character’s things into a hoard: to lighten its load, to store them, or for someone else to take. */
export const dropLoot: OperationFunction<typeof all.dropLoot> = asFunction(all.dropLoot);
/** Have a character take treasure from a hoard: all of it, what you name, or the best that it can carry. */
export const takeLoot: OperationFunction<typeof all.takeLoot> = asFunction(all.takeLoot);
/** Put items on or take them in hand, and put others away. */
export const equipItems: OperationFunction<typeof all.equipItems> = asFunction(all.equipItems);
/** Learn what an item is, by testing it or by paying a magic-user. */
export const identifyItem: OperationFunction<typeof all.identifyItem> = asFunction(all.identifyItem);
/** Pack items and coins into a container or onto an animal, or take them out. */
export const packItems: OperationFunction<typeof all.packItems> = asFunction(all.packItems);
/** Free a character from a cursed item, by a spell or for a price in town. */
export const removeCurse: OperationFunction<typeof all.removeCurse> = asFunction(all.removeCurse);
/** Sell items in town. */
export const sellItems: OperationFunction<typeof all.sellItems> = asFunction(all.sellItems);
/** Hire a retainer, rolled in full. */
export const hireRetainer: OperationFunction<typeof all.hireRetainer> = asFunction(all.hireRetainer);
/** Check retainers’ loyalty on 2d6. */
export const checkLoyalty: OperationFunction<typeof all.checkLoyalty> = asFunction(all.checkLoyalty);
/** Pay retainers their daily fee, each from its employer’s purse. */
export const payRetainers: OperationFunction<typeof all.payRetainers> = asFunction(all.payRetainers);
/** Copy a spell from a scroll into a spell book, which erases it from the scroll. */
export const copyScroll: OperationFunction<typeof all.copyScroll> = asFunction(all.copyScroll);
/** Choose a caster’s spells for the day. */
export const prepareSpells: OperationFunction<typeof all.prepareSpells> = asFunction(all.prepareSpells);
/** Roll a wilderness encounter through the main table and its subtables, with hit points, leaders, distance, surprise and reaction. */
export const rollWildernessEncounter: OperationFunction<typeof all.rollWildernessEncounter> = asFunction(
  all.rollWildernessEncounter,
);
/** Try to slip away from a wilderness encounter, and run on day by day after a failure. */
export const rollEvasion: OperationFunction<typeof all.rollEvasion> = asFunction(all.rollEvasion);
/** Travel overland for some days or miles, or along a route. */
export const travel: OperationFunction<typeof all.travel> = asFunction(all.travel);
/** Damage a ship outside a fight with other ships: by a spell, a huge monster, a reef or fire. */
export const damageShip: OperationFunction<typeof all.damageShip> = asFunction(all.damageShip);
/** Put out a ship’s fires and mend its hull. */
export const repairShip: OperationFunction<typeof all.repairShip> = asFunction(all.repairShip);
/** Try to outrun a ship or a monster on the water. */
export const resolveSeaChase: OperationFunction<typeof all.resolveSeaChase> = asFunction(all.resolveSeaChase);
/** Play a fight between ships, with catapults, rams, fire and grappling. */
export const resolveSeaFight: OperationFunction<typeof all.resolveSeaFight> = asFunction(all.resolveSeaFight);
/** Sail or row a vessel for some days or miles. */
export const sail: OperationFunction<typeof all.sail> = asFunction(all.sail);
/** Work out the wages and morale of mercenaries and specialists, and what armorers and trainers get done. */
export const payroll: OperationFunction<typeof all.payroll> = asFunction(all.payroll);
/** Research a spell or a magic item. */
export const researchMagic: OperationFunction<typeof all.researchMagic> = asFunction(all.researchMagic);
/** Spend a week with a mentor, who fills a spell book up to one spell for each slot. */
export const learnSpells: OperationFunction<typeof all.learnSpells> = asFunction(all.learnSpells);
/** Write a lost spell book again, for 1,000 gp and a week for each level of each spell. */
export const rewriteSpellBook: OperationFunction<typeof all.rewriteSpellBook> = asFunction(all.rewriteSpellBook);
/** Work out a domain’s month: its settlers’ taxes against the payroll of its troops and specialists. */
export const domainMonth: OperationFunction<typeof all.domainMonth> = asFunction(all.domainMonth);
/** Roll how a stronghold in the wilderness meets travelers: its ruler, its patrol, and whether they are chased, ignored or invited in. */
export const rollStrongholdEncounter: OperationFunction<typeof all.rollStrongholdEncounter> = asFunction(
  all.rollStrongholdEncounter,
);
/** Roll the followers who come to a character’s new stronghold, with the title and the limits of its class. */
export const rollFollowers: OperationFunction<typeof all.rollFollowers> = asFunction(all.rollFollowers);
/** Price the plan of a stronghold or any building, with the days and the engineers that it takes. */
export const priceStronghold: OperationFunction<typeof all.priceStronghold> = asFunction(all.priceStronghold);
/** Roll an assassin’s mission. */
export const attemptAssassination: OperationFunction<typeof all.attemptAssassination> = asFunction(
  all.attemptAssassination,
);
/** Roll, day by day, whether the intended victim sees through an assassin’s disguise. */
export const checkDisguise: OperationFunction<typeof all.checkDisguise> = asFunction(all.checkDisguise);
/** Settle the duel for a monk’s level above 6, or for Guildmaster of Assassins. */
export const resolveDuel: OperationFunction<typeof all.resolveDuel> = asFunction(all.resolveDuel);
/** Resolve a fall, at 1d6 for each 10 feet. */
export const resolveFall: OperationFunction<typeof all.resolveFall> = asFunction(all.resolveFall);
/** Give the command that a quivering palm withheld. */
export const commandDeath: OperationFunction<typeof all.commandDeath> = asFunction(all.commandDeath);
/** Let a monk of level 5 or more pass for a corpse. */
export const feignDeath: OperationFunction<typeof all.feignDeath> = asFunction(all.feignDeath);
/** Heal a monk of level 7 or more by its own discipline, once a day. */
export const healSelf: OperationFunction<typeof all.healSelf> = asFunction(all.healSelf);
/** Lay the quivering palm on a creature. */
export const useQuiveringPalm: OperationFunction<typeof all.useQuiveringPalm> = asFunction(all.useQuiveringPalm);
/** Test a monk’s mind against ESP, suggestion, hypnosis, telepathy, a quest or a geas. */
export const resistInfluence: OperationFunction<typeof all.resistInfluence> = asFunction(all.resistInfluence);
/** Roll who notices an assassin’s poisoned weapon. */
export const noticePoison: OperationFunction<typeof all.noticePoison> = asFunction(all.noticePoison);
/** Get the exact chance of passing an ability check. */
export const abilityOdds: OperationFunction<typeof all.abilityOdds> = asFunction(all.abilityOdds);
/** The chance, price and experience of an assassination, from the table that is rolled on. */
export const assassinationOdds: OperationFunction<typeof all.assassinationOdds> = asFunction(all.assassinationOdds);
/** Get the exact odds of an attack. */
export const attackOdds: OperationFunction<typeof all.attackOdds> = asFunction(all.attackOdds);
/** Find out how a fight is likely to go. */
export const simulateBattle: OperationFunction<typeof all.simulateBattle> = asFunction(all.simulateBattle);
/** The exact chance that 3d6 in order qualifies for a class. */
export const classOdds: OperationFunction<typeof all.classOdds> = asFunction(all.classOdds);
/** Get the exact odds of dice notation. */
export const diceOdds: OperationFunction<typeof all.diceOdds> = asFunction(all.diceOdds);
/** Chart the odds of dice notation as SVG. */
export const diceOddsChart: OperationFunction<typeof all.diceOddsChart> = asFunction(all.diceOddsChart);
/** Find how many of which monsters a party can take on at a chosen risk. */
export const balanceEncounter: OperationFunction<typeof all.balanceEncounter> = asFunction(all.balanceEncounter);
/** Get the exact chance of passing a morale check. */
export const moraleOdds: OperationFunction<typeof all.moraleOdds> = asFunction(all.moraleOdds);
/** Get the exact chance of making a saving throw. */
export const savingThrowOdds: OperationFunction<typeof all.savingThrowOdds> = asFunction(all.savingThrowOdds);
/** The chance of each skill, search and door check for a class and level, from the figures that are rolled on. */
export const skillOdds: OperationFunction<typeof all.skillOdds> = asFunction(all.skillOdds);
/** Work out what a treasure is likely to hold. */
export const treasureOdds: OperationFunction<typeof all.treasureOdds> = asFunction(all.treasureOdds);
/** Get the exact chance of turning undead, and of how many it affects. */
export const turningOdds: OperationFunction<typeof all.turningOdds> = asFunction(all.turningOdds);
/** List the packs that the operator has loaded. */
export const packs: OperationFunction<typeof all.packs> = asFunction(all.packs);
/** Check a pack, and list every problem in it. */
export const checkPack: OperationFunction<typeof all.checkPack> = asFunction(all.checkPack);
/** Read a character from the figures of a paper sheet, or from a Foundry actor. */
export const importCharacter: OperationFunction<typeof all.importCharacter> = asFunction(all.importCharacter);
/** Read a map that One Page Dungeon exported as JSON, with its doors, stairs and notes. */
export const importDungeon: OperationFunction<typeof all.importDungeon> = asFunction(all.importDungeon);
/** Read one stat block or a whole bestiary: one-line styles, labelled lines, Markdown, Obsidian, spreadsheets or Foundry actors. */
export const importMonsters: OperationFunction<typeof all.importMonsters> = asFunction(all.importMonsters);
/** Read random tables from text, Markdown, CSV or Foundry. */
export const importTables: OperationFunction<typeof all.importTables> = asFunction(all.importTables);
/** Give the manifest of a ruleset’s Foundry module. */
export const compendiumManifest: OperationFunction<typeof all.compendiumManifest> = asFunction(all.compendiumManifest);
/** Download a ruleset as a Foundry module. */
export const compendiumModule: OperationFunction<typeof all.compendiumModule> = asFunction(all.compendiumModule);
/** Give the manifest of a dungeon’s Foundry module. */
export const dungeonManifest: OperationFunction<typeof all.dungeonManifest> = asFunction(all.dungeonManifest);
/** Download a dungeon as a Foundry module. */
export const dungeonModule: OperationFunction<typeof all.dungeonModule> = asFunction(all.dungeonModule);
