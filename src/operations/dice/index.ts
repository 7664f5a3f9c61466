export { diceOdds, diceOddsChart } from './dice-odds';
export { rollDice } from './roll-dice';
