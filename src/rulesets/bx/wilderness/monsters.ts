import { subtable } from '../../../rules/wilderness/subtable';
import { HYDRA, INSECT_SWARM, SALAMANDER, SEA_HYDRA, SHARK, VAMPIRE, WHALE } from '../dungeon/entries';

export const FLYER = {
  mountains: subtable(
    'Flyer',
    [
      'gargoyle',
      'griffon',
      'harpy',
      'hawk',
      'giant-hawk',
      'hippogriff',
      'manticore',
      'manticore',
      'pegasus',
      'small-roc',
      'large-roc',
      'giant-roc',
    ],
    'mountains',
  ),
  desert: subtable(
    'Flyer',
    [
      'gargoyle',
      'gargoyle',
      'griffon',
      'hawk',
      'giant-hawk',
      'giant-hawk',
      'manticore',
      'manticore',
      'manticore',
      'small-roc',
      'large-roc',
      'giant-roc',
    ],
    'desert',
  ),
  other: subtable(
    'Flyer',
    [
      'cockatrice',
      'gargoyle',
      'griffon',
      'giant-hawk',
      'hippogriff',
      'killer-bee',
      'pegasus',
      'pixie',
      'robber-fly',
      'small-roc',
      'sprite',
      'stirge',
    ],
    'other',
  ),
};

export const SWIMMER = {
  river: subtable(
    'Swimmer',
    [
      'giant-crab',
      'crocodile',
      'crocodile',
      'large-crocodile',
      'giant-catfish',
      'giant-piranha',
      'giant-sturgeon',
      'giant-leech',
      'lizard-man',
      'merman',
      'nixie',
      'freshwater-termite',
    ],
    'river',
  ),
  ocean: subtable(
    'Swimmer',
    [
      'dragon-turtle',
      SEA_HYDRA,
      'merman',
      'giant-octopus',
      'sea-dragon',
      'sea-serpent',
      SHARK,
      SHARK,
      'sea-snake',
      'giant-squid',
      'saltwater-termite',
      WHALE,
    ],
    'ocean',
  ),
  swamp: subtable(
    'Swimmer',
    [
      'giant-crab',
      'crocodile',
      'large-crocodile',
      'giant-crocodile',
      'giant-catfish',
      INSECT_SWARM,
      INSECT_SWARM,
      'giant-leech',
      'giant-leech',
      'lizard-man',
      'lizard-man',
      'swamp-termite',
    ],
    'swamp',
  ),
};

export const DRAGON = subtable('Dragon', [
  'chimera',
  'black-dragon',
  'blue-dragon',
  'gold-dragon',
  'green-dragon',
  'red-dragon',
  'white-dragon',
  HYDRA,
  HYDRA,
  'wyvern',
  'basilisk',
  SALAMANDER,
]);

export const INSECT = subtable('Insect', [
  'fire-beetle',
  'oil-beetle',
  'tiger-beetle',
  'driver-ant',
  'driver-ant',
  'killer-bee',
  'rhagodessa',
  'robber-fly',
  'giant-scorpion',
  'black-widow',
  'crab-spider',
  'tarantella',
]);

export const UNDEAD = subtable('Undead', [
  'ghoul',
  'ghoul',
  'ghoul',
  'mummy',
  'skeleton',
  'skeleton',
  'specter',
  'wight',
  'wraith',
  VAMPIRE,
  'zombie',
  'zombie',
]);

export const UNUSUAL = subtable('Unusual', [
  'basilisk',
  'blink-dog',
  'centaur',
  'displacer-beast',
  'gorgon',
  'werebear',
  'wereboar',
  'wererat',
  'weretiger',
  'werewolf',
  'medusa',
  'treant',
]);

/** The dragon subtable on a d10, with its hydras afloat. */
export const DRAGON_AT_SEA = subtable(
  'Dragon',
  DRAGON.entries.slice(0, 10).map((entry) => (entry === HYDRA ? SEA_HYDRA : entry)),
  'ocean',
);
