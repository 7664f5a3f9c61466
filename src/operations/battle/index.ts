export { adjustBattle } from './adjust-battle';

export { resolveBattle, resolveRound, startBattle } from './fight';
export { checkMorale, moraleOdds } from './morale';
export { rollInitiative, rollSurprise } from './openings';
export { simulateBattle } from './simulate-battle';
export { turningOdds, turnUndead } from './turning';
