export { importCharacter } from './import-character';
export { importMonsters } from './import-monsters';
export { importTables } from './import-tables';
