export { importTables } from './import-tables';
