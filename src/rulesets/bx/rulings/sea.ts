import type { Ruling } from '../../../rules/model/ruling';

export const SEA_RULINGS: readonly Ruling[] = [
  {
    id: 'troop-transport',
    topic: 'SEA',
    question: 'One source prices a troop transport at 40,000 gp, and another a large ship refitted as one at 26,600.',
    answer: 'Both are for sale, with the same figures.',
    basis: 'TEXT',
  },
  {
    id: 'new-ships',
    topic: 'SEA',
    question: 'A vessel has a range of hull points, and its arms and troops are given only as limits.',
    answer:
      'Any figure in the range is as likely as another. A new ship has the crew that it needs, and no troops or arms but a ram that is built in.',
    basis: 'JUDGMENT',
  },
  {
    id: 'ship-crews',
    topic: 'SEA',
    question: 'Missing rowers slow a ship. What of missing sailors, and who is taken for other work?',
    answer:
      'A ship sails at full speed while it has a sailor, with a note for the referee. Troops are put to work first, then rowers, then sailors. A ship that has both oars and a sail uses the faster. Losses of speed multiply.',
    basis: 'JUDGMENT',
  },
  {
    id: 'sea-waters',
    topic: 'SEA',
    question:
      'The chances to get lost at sea do not name inland waters, and shelter depends on a shore that the rules cannot know.',
    answer:
      'A river, a lake and a swamp have their chances from the overland table. Unless the caller names it, the shore is clear terrain, or swamp in a swamp. A current that is faster than the vessel holds it still.',
    basis: 'JUDGMENT',
  },
  {
    id: 'sea-storms',
    topic: 'SEA',
    question:
      'A gale may drive a ship onto land, but only the map knows where land is. And when does shipped water slow it?',
    answer:
      'The caller names the headings that lead to land. On inland water every vessel makes for the shore, and one that does so covers no miles. Shipped water tells from the next day, and does not add up.',
    basis: 'JUDGMENT',
  },
  {
    id: 'sea-distances',
    topic: 'SEA',
    question: 'Speeds out of doors are read as yards, but a chase at sea closes by at least 30 feet a round.',
    answer:
      'A vessel’s feet a round are used as printed, in a chase and in a fight. Ranges and the opening distance are in yards, and are given here as three times as many feet.',
    basis: 'TEXT',
  },
  {
    id: 'sea-fights',
    topic: 'SEA',
    question: 'The rules give ships weapons and speeds, but no order for a round between them.',
    answer:
      'All the ships are on one line. Crews work, then ships move, then rams and catapults strike, by initiative if both sides have any, and then hooks are thrown. A ship that flees has one try at evading, and one that cannot move has none, in a chase too. Where both grapple, the larger crew crosses. A boarding is over when the fight goes on.',
    basis: 'JUDGMENT',
  },
  {
    id: 'sea-tactics',
    topic: 'SEA',
    question: 'What does a ship do with no orders?',
    answer:
      'It goes for the nearest foe. It holds off while its catapults bear, unless that foe is fleeing, and otherwise closes to ram, or with no ram to grapple. Fires have first call on its hands, then repairs that were ordered, then catapults.',
    basis: 'JUDGMENT',
  },
  {
    id: 'hull-damage',
    topic: 'SEA',
    question: 'Five points of damage make a hull point, and a crew mends half of the damage. What of remainders?',
    answer:
      'Each blow is rounded down by itself, and so is the half, which is of all that the ship has lost since it last docked.',
    basis: 'JUDGMENT',
  },
  {
    id: 'ship-fires',
    topic: 'SEA',
    question: 'A fire burns at least one turn, and spreads if it is left. When, and how fast?',
    answer:
      'It does its first damage at once, and more as each further turn begins. Spreading is the referee’s to say.',
    basis: 'JUDGMENT',
  },
  {
    id: 'soldiers-in-battle',
    topic: 'SEA',
    question: 'Sailors and mercenaries have arms and morale, but no Hit Dice.',
    answer:
      'They fight as normal men. A sailor or a marine has leather, shield and sword. Rowers do not fight, except in a longship. A mercenary has the armor class that is printed, whatever its kit.',
    basis: 'JUDGMENT',
  },
];
