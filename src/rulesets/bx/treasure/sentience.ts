import type { SentienceRules, SwordPowerRow } from '../../../rules/model/edition/treasure';

function power(upTo: number, name: string, description: string, stacks?: true): SwordPowerRow {
  return { upTo, name, description, stacks };
}

const SENSORY: readonly SwordPowerRow[] = [
  power(10, 'Detect evil or good', 'Senses good or ill intent within 20 feet, at will.'),
  power(15, 'Detect gems', 'Tells where gems lie within 60 feet, and how many, at will. Lead stops it.'),
  power(25, 'Detect magic', 'Makes magic within 20 feet glow, three times a day.'),
  power(35, 'Detect metals', 'Points to a named metal within 60 feet, at will. Lead stops it.'),
  power(50, 'Detect shifting architecture', 'Senses moving walls and rooms within 10 feet, at will.'),
  power(65, 'Detect slopes', 'Senses a sloping floor within 10 feet, at will.'),
  power(75, 'Detect traps', 'Finds traps within 10 feet, three times a day.'),
  power(85, 'Locate secret doors', 'Finds secret doors within 10 feet, three times a day.'),
  power(95, 'See invisible objects', 'Shows invisible and hidden things within 20 feet, but no secret doors, at will.'),
  { upTo: 99, sensory: 0, extraordinary: 1 },
  { upTo: 100, sensory: 2, extraordinary: 0 },
];

const EXTRAORDINARY: readonly SwordPowerRow[] = [
  power(
    10,
    'Clairaudience',
    'After a turn, hears through a creature within 60 feet, three times a day. Lead stops it.',
  ),
  power(20, 'Clairvoyance', 'After a turn, sees through a creature within 60 feet, three times a day. Lead stops it.'),
  power(30, 'ESP', 'Reads one living mind within 60 feet, three times a day. Lead stops it.'),
  power(
    35,
    'Extra damage',
    'Does four times the damage for 1d10 rounds, three times a day. Each repeat adds one.',
    true,
  ),
  power(40, 'Flying', 'Flies its wielder 360 feet a turn for 3 turns, three times a day.'),
  power(45, 'Healing', 'Heals a hit point a round for 6 rounds, once a day. Each repeat adds 6 rounds.', true),
  power(54, 'Illusion', 'Makes a phantasmal force, three times a day.'),
  power(59, 'Levitation', 'Lifts its wielder 20 feet a round for 3 turns, three times a day.'),
  power(69, 'Telekinesis', 'Moves 2,000 coins of weight as the spell does, three times a day.'),
  power(79, 'Telepathy', 'Reads one mind within 60 feet and speaks to it, three times a day.'),
  power(88, 'Teleportation', 'Teleports its wielder as the spell does, three times a day.'),
  // ruling: sword-x-ray
  power(97, 'X-ray vision', 'Works as the ring does, once a turn and three times a day.'),
  { upTo: 99, sensory: 0, extraordinary: 2 },
  { upTo: 100, sensory: 0, extraordinary: 3 },
];

export const SENTIENCE: SentienceRules = {
  purposeOneIn: 20,
  percent: 30,
  egoDie: 12,
  minds: [
    { intelligence: 7, speaks: false, reads: false, sensory: 1, extraordinary: 0 },
    { intelligence: 8, speaks: false, reads: false, sensory: 2, extraordinary: 0 },
    { intelligence: 9, speaks: false, reads: false, sensory: 3, extraordinary: 0 },
    { intelligence: 10, speaks: true, reads: false, sensory: 3, extraordinary: 0 },
    { intelligence: 11, speaks: true, reads: true, sensory: 3, extraordinary: 0 },
    { intelligence: 12, speaks: true, reads: true, sensory: 3, extraordinary: 1 },
  ],
  languages: [
    { upTo: 50, count: 1 },
    { upTo: 70, count: 2 },
    { upTo: 85, count: 3 },
    { upTo: 95, count: 4 },
    { upTo: 99, count: 5 },
    { upTo: 100 },
  ],
  alignments: [
    {
      upTo: 13,
      alignment: 'LAWFUL',
      damage: { NEUTRAL: '1d6', CHAOTIC: '2d6' },
      purposePower: 'A Chaotic foe that it hits saves against spells or is paralyzed.',
    },
    {
      upTo: 18,
      alignment: 'NEUTRAL',
      damage: { LAWFUL: '1d6', CHAOTIC: '1d6' },
      purposePower: 'Its wielder has +1 to all saves.',
    },
    {
      upTo: 20,
      alignment: 'CHAOTIC',
      damage: { LAWFUL: '2d6', NEUTRAL: '1d6' },
      purposePower: 'A Lawful foe that it hits saves against spells or turns to stone.',
    },
  ],
  sensory: SENSORY,
  extraordinary: EXTRAORDINARY,
  purposes: [
    { foes: 'magic-users and elves' },
    { foes: 'clerics' },
    { foes: 'fighters, dwarves and halflings' },
    { foes: 'one kind of monster, chosen by the referee' },
    { foes: 'Lawful creatures', alignment: 'LAWFUL' },
    { foes: 'Chaotic creatures', alignment: 'CHAOTIC' },
  ],
  will: { opposed: '1d10', wounded: '1d4', badlyWounded: '2d4' },
};
