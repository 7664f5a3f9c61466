export { rollTable } from './roll-table';
