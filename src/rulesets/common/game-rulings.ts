import type { Ruling } from '../../rules/model/ruling';

/** For what a referee would judge at the table, and a game has to decide by itself. */
export const GAME_RULINGS: readonly Ruling[] = [
  {
    id: 'game-clock',
    topic: 'EXPLORATION',
    question: 'The books count exploring in turns and fights in rounds. How do the two share one clock?',
    answer:
      'A square takes its share of a turn at the pace of the slowest. A spell, a word, a spike or a try at a door takes a round; a lock, a trap or packing more than 1,000 coins takes a turn. An encounter takes the rest of its turn, but spells and items may be used before that is spent. A rest that falls due is taken unless the party presses on.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-ranks',
    topic: 'COMBAT',
    question: 'Where does a marching order put each character when a fight begins?',
    answer:
      'In a room the first half stands in front, and in a passage the first two, where only two fight abreast. The rest are 10 feet back. Half of the wanderers in a passage come from behind, which turns the order around, and so does being caught.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-doors',
    topic: 'EXPLORATION',
    question: 'What do spikes do, and can a secret door be seen from behind?',
    answer:
      'A door swings shut unless it is spiked open, broken, or opened by magic. Nothing wanders into a room whose every door is spiked shut, locked, secret or held, or onto the entrance stairs. A spike is not used twice. From inside a passage that has only secret doors, all of them are plain.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-search',
    topic: 'EXPLORATION',
    question:
      'A character searches a 10-foot square in a turn, at a spot that the player picks. What is it to search a room?',
    answer:
      'It takes light, and a turn for each 25 squares or part of that. Each character rolls once for secret doors and once for traps, and never again in that place. A success finds all of that kind. Hidden treasure is always found.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-traps',
    topic: 'EXPLORATION',
    question: 'When does a stocked room’s trap go off?',
    answer:
      'A trap in a room with treasure is on the treasure: only a thief finds it, and it is risked by taking that. Any other is risked, in marching order, by crossing the room or by a search that misses it, and is stepped around once found. A trap works once. A chute or portal takes the whole party.',
    basis: 'JUDGMENT',
  },
  {
    id: 'in-the-dark',
    topic: 'EXPLORATION',
    question: 'What happens to a party with no light?',
    answer:
      'Those without infravision count as blinded. Nobody can search, and with no infravision nobody sees treasure or details.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-senses',
    topic: 'SPELLS',
    question: 'What does detection show on a map?',
    answer:
      'Traps, secret doors and magic are shown in the place where the party stands. Minds, ill will, treasure and, for locate object, the nearest stairs are shown by their direction, within range on that floor and whatever rock is between. Ill will is that of monsters who have not been found peaceful.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-first-spell',
    topic: 'SPELLS',
    question: 'What comes of a spell or an item that is aimed at monsters who are not yet fighting?',
    answer: 'It opens a battle, as its user’s order for the first round. So does any magic while they are attacking.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-sleep',
    topic: 'SPELLS',
    question: 'How often can a night’s sleep bring spells back?',
    answer:
      'Once in 24 hours. A party that lies down sooner waits out the difference, and underground may be disturbed all that while.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-trials',
    topic: 'TREASURE',
    question: 'Who tries an unknown item out, and at what risk?',
    answer:
      'Its bearer, or else the first who could use it. That names it. A cursed potion is drunk, a cursed scroll read, and anything else that is cursed put on.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-parley',
    topic: 'EXPLORATION',
    question: 'What do talk and bribes do to a reaction?',
    answer:
      'Each brings the chart’s next roll. Where it has none, it is rolled again, at -2 for the hostile and +2 for the interested; after three tries the hostile attack and the rest let the party be. A ration adds 2, and gold adds 1 for each 5 gp a Hit Die, up to 4, with those who would stop for it in a chase.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-chase',
    topic: 'EXPLORATION',
    question: 'Where do those who flee go?',
    answer:
      'The party runs the way that it came, and on toward the entrance. Each corner and shut door is a turning, and where it can go no farther is a dead end. Pursuers who are shaken off go back. Routed monsters run to the next room or junction, and keep away until the party has been to town; those with wits surrender if the party holds the only way out.',
    basis: 'JUDGMENT',
  },
  {
    id: 'carrying-the-fallen',
    topic: 'EXPLORATION',
    question: 'The books give no weight for a body. What becomes of the dead and the helpless?',
    answer:
      'They are carried, at no cost in speed, and take up no loot. A party that runs from a battle leaves them, and has them back once it holds that place again. Time runs for them, but nothing else harms them.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-haul',
    topic: 'TREASURE',
    question: 'Which of the money that a party brings home is the adventure’s treasure?',
    answer:
      'What it picked up on that trip, less any of its own that it has dropped or paid out in that dungeon. It is divided among the living, with half a share for a retainer, and gems that will not divide evenly are sold. Magic items stay with whoever carries them.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-retainers',
    topic: 'TOWN',
    question: 'A retainer comes with gear and a purse. May the party help itself?',
    answer:
      'It may borrow. A retainer who is dismissed poorer than it came, with gear at the list price, is paid the difference.',
    basis: 'JUDGMENT',
  },
  {
    id: 'game-heirs',
    topic: 'TOWN',
    question: 'What becomes of a dead character’s things, and who takes its place?',
    answer:
      'Its money is shared among the living, and its gear is stored at the inn. A newcomer of level 1 takes its place in the marching order, unless it was a retainer.',
    basis: 'JUDGMENT',
  },
  {
    id: 'temple-services',
    topic: 'TOWN',
    question: 'Neither book prices a temple’s help, and the 1991 rules print no spell for most of it.',
    answer:
      'A cleric of level 10 casts the 1981 spells, so the dead can be raised for 12 days. Healing is 25 gp, a cure for disease and poison 150, lifting a curse 250, turning stone to flesh 1,000 and a raising 1,500, unless the referee sets other prices.',
    basis: 'JUDGMENT',
  },
];
