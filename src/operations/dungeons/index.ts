export { rollMonsters } from './roll-monsters';
export { stockDungeon } from './stock-dungeon';
