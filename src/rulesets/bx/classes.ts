import type { ClassRecord } from '../../rules/characters/class';

export const CLASSES: readonly ClassRecord[] = [];
