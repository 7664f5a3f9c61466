export * from './operation';
export * from '../../shapes/types';
