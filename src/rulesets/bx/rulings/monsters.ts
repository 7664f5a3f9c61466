import type { Ruling } from '../../../rules/model/ruling';

export const MONSTERS_RULINGS: readonly Ruling[] = [
  {
    id: 'bx-monster-names',
    topic: 'MONSTERS',
    question: 'The figures come from a restatement that renames a few monsters.',
    answer: 'A creature has the same id and name under both rulesets, and answers to the other names too.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-monster-sizes',
    topic: 'MONSTERS',
    question: 'Monsters have no printed size.',
    answer: 'Each has its size under the 1991 rules, or else one judged from its description.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-fleet-numbers',
    topic: 'MONSTERS',
    question: 'The number of buccaneers or pirates depends on a fleet that varies with the waters.',
    answer:
      'It is rolled for longships, which are met anywhere: 1d4 ships with crews of 30 to 50. Ships are not rolled apart from crews, so buccaneers have a captain for every 40, and a pirate ship’s own captain is the referee’s to add. The record lists the other fleets.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-merchant-morale',
    topic: 'MONSTERS',
    question: 'A merchant’s morale is said to vary.',
    answer: 'It has none, so it never checks unless the caller gives a score.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-chimera-breath',
    topic: 'MONSTERS',
    question: 'No save is given against a chimera’s breath.',
    answer: 'A save against breath halves it, as under the 1991 rules.',
    basis: 'OTHER_EDITION',
  },
  {
    id: 'bx-monster-weapons',
    topic: 'MONSTERS',
    question: 'An armed monster has a printed die, and a bonus for when weapons do their own damage.',
    answer: 'The printed die is used unless it is given a weapon. It then does that weapon’s damage, with the bonus.',
    basis: 'TEXT',
  },
  {
    id: 'bx-carrying-off',
    topic: 'MONSTERS',
    question: 'A diving bird carries off a victim that is small enough.',
    answer:
      'It lifts what a winged mount of its Hit Dice could: a giant hawk a halfling, a small roc a human, a large roc anything that is not huge, and a giant roc also the huge of up to an elephant’s 9 Hit Dice.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-giant-guards',
    topic: 'MONSTERS',
    question: 'A giant’s guards depend on where it lives, and its hydras and hellhounds have no stated size.',
    answer:
      'A cloud giant has hawks or wolves at even odds, and a storm giant has griffons. Hydras have eight heads, and hellhounds 5 Hit Dice.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-medusa-gaze',
    topic: 'MONSTERS',
    question: 'How far does the sight of a medusa carry, and how often does she see herself in a mirror?',
    answer:
      'It reaches every foe within 60 feet who looks. She sees herself one round in six, as under the 1991 rules.',
    basis: 'OTHER_EDITION',
  },
  {
    id: 'bx-rat-prone',
    topic: 'MONSTERS',
    question: 'How long does someone whom rats have dragged down take to get up?',
    answer: 'The rest of that round, and all of the next.',
    basis: 'JUDGMENT',
  },
];
