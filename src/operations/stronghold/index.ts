export { domainMonth } from './domain-month';
export { priceStronghold } from './price-stronghold';
export { rollFollowers } from './roll-followers';
export { rollStrongholdEncounter } from './roll-stronghold-encounter';
