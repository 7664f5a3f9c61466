export { assassinationOdds, attemptAssassination } from './assassination';
export { feignDeath, healSelf, resistInfluence, resolveFall } from './discipline';
export { checkDisguise } from './disguise';
export { resolveDuel } from './duel';
export { noticePoison } from './poison';
export { commandDeath, useQuiveringPalm } from './quivering-palm';
