import type { Tool } from '../tool';
import { bestiary } from './bestiary';
import { character } from './character';
import { dungeon } from './dungeon';
import { fight } from './fight';
import { hoard } from './hoard';
import { odds } from './odds';

export const TOOLS: readonly [Tool, ...Tool[]] = [bestiary, character, hoard, fight, dungeon, odds];
