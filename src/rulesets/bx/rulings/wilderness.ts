import type { Ruling } from '../../../rules/model/ruling';

export const WILDERNESS_RULINGS: readonly Ruling[] = [
  {
    id: 'terrain-gaps',
    topic: 'WILDERNESS',
    question: 'The tables for speed, getting lost and encounters each list different terrains.',
    answer:
      'Forest is woods, a lake is a river, and broken land is barren. Water and settled land are crossed at full speed, and the air at double. Nobody gets lost on a road, trail or river, in the air or among settlements. Prehistoric land travels as clear.',
    basis: 'JUDGMENT',
  },
  {
    id: 'lost-drift',
    topic: 'WILDERNESS',
    question: 'A lost party goes the wrong way, and the tables do not say which.',
    answer:
      'It covers the day’s miles off course: by d6, 120 or 60 degrees left on 1 or 2-3, and 60 or 120 right on 4-5 or 6.',
    basis: 'JUDGMENT',
  },
  {
    id: 'wilderness-numbers',
    topic: 'WILDERNESS',
    question: 'The wilderness tables give no numbers, and do not say when a lair is found.',
    answer:
      'A band on the move has the lair number, and only the treasure that it carries. A lair, which the referee declares, has five times as many, up to 500, with its chiefs and hoard.',
    basis: 'TEXT',
  },
  {
    id: 'wilderness-kinds',
    topic: 'WILDERNESS',
    question: 'Antelope, salamander, shark, whale, water termite and sea hydra are not the names of single monsters.',
    answer:
      'One kind is picked evenly for the whole group, an antelope being any herd animal. Termites are those of the water they are met in, and a sea hydra has a hydra’s figures.',
    basis: 'JUDGMENT',
  },
  {
    id: 'evasion-gaps',
    topic: 'WILDERNESS',
    question:
      'Evasion goes by surprise, speed and cover. What if both sides are surprised, which way does the quarry run, and how fast is a band?',
    answer:
      'Surprise on both sides cancels out, and it counts only for the first try. A surprised party has no roll, or 10% and the referee’s modifier in thick cover. Each day’s heading is one of six, by d6. A band has the best speed of its rank and file, riders that of a riding horse, and a party that was not sent 120.',
    basis: 'JUDGMENT',
  },
  {
    id: 'journey-miles',
    topic: 'WILDERNESS',
    question: 'Travel goes by the day. What of a distance that ends in mid-day, or of a day when the party is lost?',
    answer:
      'A day goes on into the next leg, if that too is in miles and at the same pace of march. Its checks are those of the terrain where most of it is spent. A lost day gains nothing, and loses nothing.',
    basis: 'JUDGMENT',
  },
  {
    id: 'journey-rest',
    topic: 'WILDERNESS',
    question: 'When does a missed day of rest begin to tell, and which days count toward it?',
    answer:
      'The penalty comes on the seventh day of travel. Days of hunting and days aboard a vessel count as neither travel nor rest. A day of rest heals as one in bed does, whatever is met. Each day takes in the night before it, which brings back spells.',
    basis: 'JUDGMENT',
  },
  {
    id: 'journey-food',
    topic: 'WILDERNESS',
    question:
      'Food is crossed off by the day, and the cost of going without is left to the referee. Does what is foraged keep?',
    answer:
      'It keeps, as provisions, which are eaten before rations and go first to those who have none. Days without food are counted, with no penalty, and one meal or a day in bed ends them. Water and fodder are not counted.',
    basis: 'JUDGMENT',
  },
  {
    id: 'mounts-and-vehicles',
    topic: 'WILDERNESS',
    question:
      'No weight is given for a rider, and the lists of terrain for camels and vehicles do not match the others.',
    answer:
      'A load is what the caller says, or what is packed on the animal and carried by its rider. Barren land is broken land to a camel. Woods and jungle are forest to a vehicle, which also needs a road over water, and a trail is no road.',
    basis: 'JUDGMENT',
  },
];
