export { characterSheet } from './character-sheet';
export { classOdds } from './class-odds';
export { rollAbilities } from './roll-abilities';
export { rollCharacter } from './roll-character';
export { rollNpcParty, rollParty } from './roll-party';
