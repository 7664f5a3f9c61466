export { TenfootError, type ErrorCode, type Problem, type Suggestion } from './core/errors';
export type { View } from './formats/card';
export type { DiscordMessage } from './formats/discord';
export * from './library/operations';
export type * from './library/types';
export type { Format } from './operations/define/formats';
export type { ChangedState } from './operations/define/held';
