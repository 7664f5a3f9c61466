export { compendiumManifest, compendiumModule } from './compendium-module';
export { dungeonManifest, dungeonModule } from './dungeon-module';
