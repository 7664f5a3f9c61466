export { resolveSeaChase } from './resolve-sea-chase';
export { resolveSeaFight } from './resolve-sea-fight';
export { damageShip, repairShip } from './repairs';
export { sail } from './sail';
