export { rollEvasion } from './roll-evasion';
export { rollWildernessEncounter } from './roll-wilderness-encounter';
export { travel } from './travel';
