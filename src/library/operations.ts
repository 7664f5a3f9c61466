// Generated from the list of operations by `npm run generate`.
import * as all from '../operations/all';
import { asFunction, type OperationFunction } from './function';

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
/** List the rulesets, each with its current revision. */
export const rulesets: OperationFunction<typeof all.rulesets> = asFunction(all.rulesets);
/** List the rulings made where a book is silent, damaged or at odds with itself. */
export const rulings: OperationFunction<typeof all.rulings> = asFunction(all.rulings);
/** Look up one ruling. */
export const ruling: OperationFunction<typeof all.ruling> = asFunction(all.ruling);
/** Search every kind of record at once. */
export const search: OperationFunction<typeof all.search> = asFunction(all.search);
/** List the treasure types, A to V, each with its rows and its exact expected value. */
export const treasureTypes: OperationFunction<typeof all.treasureTypes> = asFunction(all.treasureTypes);
/** Look up one treasure type by its letter. */
export const treasureType: OperationFunction<typeof all.treasureType> = asFunction(all.treasureType);
/** Roll dice notation. */
export const rollDice: OperationFunction<typeof all.rollDice> = asFunction(all.rollDice);
/** Roll on any table that has a die. */
export const rollTable: OperationFunction<typeof all.rollTable> = asFunction(all.rollTable);
/** Change money into one kind of coin, exactly. */
export const convertCoins: OperationFunction<typeof all.convertCoins> = asFunction(all.convertCoins);
/** Roll a treasure. */
export const generateHoard: OperationFunction<typeof all.generateHoard> = asFunction(all.generateHoard);
/** Pit a sentient sword’s will against its wielder’s. */
export const checkSwordControl: OperationFunction<typeof all.checkSwordControl> = asFunction(all.checkSwordControl);
/** Roll magic items through every subtable. */
export const rollMagicItem: OperationFunction<typeof all.rollMagicItem> = asFunction(all.rollMagicItem);
/** Divide a treasure into equal shares, to the copper piece. */
export const divideTreasure: OperationFunction<typeof all.divideTreasure> = asFunction(all.divideTreasure);
/** Split or combine gems and jewelry. */
export const regroupValuables: OperationFunction<typeof all.regroupValuables> = asFunction(all.regroupValuables);
/** Get the exact odds of dice notation. */
export const diceOdds: OperationFunction<typeof all.diceOdds> = asFunction(all.diceOdds);
/** Chart the odds of dice notation as SVG. */
export const diceOddsChart: OperationFunction<typeof all.diceOddsChart> = asFunction(all.diceOddsChart);
/** Work out what a treasure is likely to hold. */
export const treasureOdds: OperationFunction<typeof all.treasureOdds> = asFunction(all.treasureOdds);
