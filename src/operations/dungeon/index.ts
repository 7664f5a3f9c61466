export { balanceEncounter } from './balance-encounter';
export { stockDungeon } from './stock-dungeon';
