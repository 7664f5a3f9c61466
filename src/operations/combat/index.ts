export { adjustCharacter } from './adjust';
export { attackOdds } from './attack-odds';
export { castSpell } from './cast-spell';
export { resolveAttack } from './resolve-attack';
export { rollSavingThrow, savingThrowOdds } from './saving-throw';
export { useMagicItem } from './use-magic-item';
export { usePower } from './use-power';
