export { payroll } from './payroll';
export { prices } from './prices';
export { researchMagic } from './research-magic';
