export { rollMonsters } from './roll-monsters';
