import type { BlackmoorRules } from '../../rules/blackmoor/rules';
import { ASSASSINS } from './assassins';
import { BODIES } from './bodies';
import { HEIGHTS } from './heights';
import { MONKS } from './monk-powers';

export const BLACKMOOR: BlackmoorRules = { bodies: BODIES, heights: HEIGHTS, assassin: ASSASSINS, monk: MONKS };
