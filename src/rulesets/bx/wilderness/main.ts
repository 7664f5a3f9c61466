import type { MainTable } from '../../../rules/model/edition/wilderness';
import { ANIMAL } from './animals';
import { HUMANOID, MEN } from './folk';
import { DRAGON, DRAGON_AT_SEA, FLYER, INSECT, SWIMMER, UNDEAD, UNUSUAL } from './monsters';

/** Each column of the main table, leading straight to the subtable column that its terrain reads. */
export const MAIN = {
  clear: {
    name: 'clear',
    subtables: [MEN.clear, FLYER.other, HUMANOID.clear, ANIMAL.clear, ANIMAL.clear, UNUSUAL, DRAGON, INSECT],
  },
  woods: {
    name: 'woods',
    subtables: [MEN.woods, FLYER.other, HUMANOID.woods, INSECT, UNUSUAL, ANIMAL.woods, ANIMAL.woods, DRAGON],
  },
  river: {
    name: 'river',
    subtables: [MEN.river, FLYER.other, HUMANOID.river, INSECT, SWIMMER.river, SWIMMER.river, ANIMAL.river, DRAGON],
  },
  swamp: {
    name: 'swamp',
    subtables: [MEN.swamp, FLYER.other, HUMANOID.swamp, SWIMMER.swamp, UNDEAD, UNDEAD, INSECT, DRAGON],
  },
  mountains: {
    name: 'mountains',
    subtables: [
      MEN.mountains,
      FLYER.mountains,
      HUMANOID.mountains,
      UNUSUAL,
      ANIMAL.mountains,
      HUMANOID.mountains,
      DRAGON,
      DRAGON,
    ],
  },
  desert: {
    name: 'desert',
    subtables: [MEN.desert, FLYER.desert, HUMANOID.desert, MEN.desert, ANIMAL.desert, DRAGON, UNDEAD, ANIMAL.desert],
  },
  inhabited: {
    name: 'inhabited',
    subtables: [
      MEN.inhabited,
      FLYER.other,
      HUMANOID.settled,
      MEN.inhabited,
      MEN.inhabited,
      INSECT,
      ANIMAL.inhabited,
      DRAGON,
    ],
  },
  city: {
    name: 'city',
    subtables: [MEN.city, UNDEAD, HUMANOID.settled, MEN.city, MEN.city, MEN.city, MEN.city, MEN.city],
  },
  ocean: {
    name: 'ocean',
    subtables: [
      MEN.ocean,
      FLYER.other,
      SWIMMER.ocean,
      SWIMMER.ocean,
      SWIMMER.ocean,
      SWIMMER.ocean,
      SWIMMER.ocean,
      DRAGON_AT_SEA,
    ],
  },
  jungle: {
    name: 'jungle',
    subtables: [MEN.jungle, FLYER.other, INSECT, INSECT, HUMANOID.jungle, ANIMAL.jungle, ANIMAL.jungle, DRAGON],
  },
  aerial: { name: 'aerial', subtables: [FLYER.other] },
  prehistoric: { name: 'prehistoric', subtables: [ANIMAL.prehistoric] },
} satisfies Record<string, MainTable>;
