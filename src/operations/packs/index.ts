export { checkPack } from './check-pack';
export { packs } from './packs';
