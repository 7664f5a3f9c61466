export { importCharacter } from './import-character';
export { importDungeon } from './import-dungeon';
export { importMonsters } from './import-monsters';
export { importTables } from './import-tables';
