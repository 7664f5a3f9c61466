export { payroll } from './payroll';
export { prices } from './prices';
export { researchMagic } from './research-magic';
export { learnSpells, rewriteSpellBook } from './spell-books';
