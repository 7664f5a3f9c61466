import type { Ruling } from '../../../rules/model/ruling';
import { CLASS_RULINGS } from './classes';
import { CREATURE_RULINGS } from './creatures';
import { LOCATION_RULINGS } from './hit-location';

export const RULINGS: readonly Ruling[] = [...CLASS_RULINGS, ...LOCATION_RULINGS, ...CREATURE_RULINGS];
