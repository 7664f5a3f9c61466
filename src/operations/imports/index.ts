export { importCharacter } from './import-character';
export { importTables } from './import-tables';
