export { generateDungeon } from './generate-dungeon';
export { dungeonMapPng, dungeonMapSvg, dungeonMapUvtt, dungeonScene } from './map-files';
export { dungeonKeyHtml, dungeonKeyJournal, dungeonKeyMarkdown } from './key-files';
export { dungeonZip } from './archive';
