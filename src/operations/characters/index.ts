export { characterSheet } from './character-sheet';
export { classOdds } from './class-odds';
export { characterClass as class, classes } from './classes';
export { equipment, equipmentItem } from './equipment';
export { rollAbilities } from './roll-abilities';
export { rollCharacter } from './roll-character';
export { rollNpcParty, rollParty } from './roll-party';
