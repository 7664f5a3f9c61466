export { glossary, ruling, rulings, term } from './reference';
export { rulesets } from './rulesets';
export { search } from './search';
export { monster, monsters } from './monsters';
export { spell, spells } from './spells';
export { table, tables } from './tables';
