import type { Ruling } from '../../rules/model/ruling';

export const MAP_RULINGS: readonly Ruling[] = [
  {
    id: 'special-monster-level',
    topic: 'DUNGEONS',
    question: 'Which monsters count as 2 to 4 levels above the party, and where do they go?',
    answer:
      'One from the wandering tables whose Hit Dice are in that range both with and without its asterisks, or else the nearest there is. Those that suit the setting come first. The chief has its lair in the last room of the lowest floor, and from 8 rooms up an associate has the room before.',
    basis: 'JUDGMENT',
  },
  {
    id: 'room-size',
    topic: 'DUNGEONS',
    question: 'How large must a room be for those who live in it?',
    answer:
      'Squares are ten feet. A room has one for each small or man-sized dweller, two for each large one and six for each that is larger than an ogre, with two to spare, or six in a lair. Rooms are stocked first and drawn to fit.',
    basis: 'JUDGMENT',
  },
  {
    id: 'secret-door-revealed',
    topic: 'DUNGEONS',
    question: 'When does a secret door appear on the players’ map?',
    answer: 'Once the rooms on both sides of it are revealed. The passage behind it is drawn with it.',
    basis: 'JUDGMENT',
  },
  {
    id: 'ways-between-levels',
    topic: 'DUNGEONS',
    question: 'A special or a trap may lead to the level above or below. What if there is none?',
    answer:
      'It is rolled again among those that can be. Nothing leads up from the top floor of a mapped dungeon, or down from its lowest. A level that is stocked alone is taken to have one below it, and one above unless it is level 1.',
    basis: 'JUDGMENT',
  },
];
