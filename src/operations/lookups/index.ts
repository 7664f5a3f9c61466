export { glossary, ruling, rulings, term } from './reference';
export { rulesets } from './rulesets';
export { search } from './search';
