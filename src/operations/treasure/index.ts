export { checkSwordControl } from './check-sword-control';
export { convertCoins } from './convert-coins';
export { divideTreasure } from './divide-treasure';
export { generateHoard } from './generate-hoard';
export { regroupValuables } from './regroup-valuables';
export { rollMagicItem } from './roll-magic-item';
export { treasureOdds } from './treasure-odds';
