export * from './operation';
export * from './types';
