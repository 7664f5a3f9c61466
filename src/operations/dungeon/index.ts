export { stockDungeon } from './stock-dungeon';
