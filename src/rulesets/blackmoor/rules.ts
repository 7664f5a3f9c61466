import type { BlackmoorRules } from '../../rules/model/edition/blackmoor';
import { ASSASSINS } from './assassins';
import { BODIES } from './bodies';
import { HEIGHTS } from './heights';
import { MONKS } from './monk-powers';

export const BLACKMOOR: BlackmoorRules = { bodies: BODIES, heights: HEIGHTS, assassin: ASSASSINS, monk: MONKS };
