import type { Ruling } from '../../../rules/model/ruling';
import { blackmoorRuling as ruling } from '../../common/combat-rulings';

export const CREATURE_RULINGS: readonly Ruling[] = [
  ruling(
    'attack-list-no-stats',
    'OTHER_EDITION',
    'Our text gives its creatures attacks and damage, and nothing else.',
    'The other figures are borrowed from later sources, and each record lists them under `borrowed`.',
  ),
  ruling(
    'attack-crocodile-damage',
    'OTHER_EDITION',
    'The giant crocodile has no damage.',
    'Its bite does 4d6 and its tail 3d4, as in Swords & Wizardry.',
  ),
  ruling(
    'attack-sea-horse',
    'OTHER_EDITION',
    'Our text ends at the sea horse’s name.',
    'It has one attack of 1d6, which is borrowed.',
  ),
  ruling(
    'attack-percent-split',
    'JUDGMENT',
    'Some attacks have percentages beside them.',
    'The creature makes one of them a round, chosen by d100.',
  ),
  ruling(
    'attack-tentacles',
    'JUDGMENT',
    'The octopus and squid attack with “1-6 tentacles”.',
    'They make 1d6 tentacle attacks each round, and bite as well.',
  ),
  ruling(
    'attack-lost-notes',
    'JUDGMENT',
    'The notes that explain several special attacks are missing.',
    'Each is flagged for the referee, and nothing is invented. The toad’s poison is the usual save or death.',
  ),
  ruling(
    'attack-name-clashes',
    'TEXT',
    'Some creatures share a name with one of either ruleset, but not its figures.',
    'They are separate records, whose ids end in -blackmoor under both rulesets.',
  ),
];
