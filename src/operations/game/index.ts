export { gameMapPng, gameMapSvg } from './map-files';
export { describeGame, playGame, startGame } from './play';
