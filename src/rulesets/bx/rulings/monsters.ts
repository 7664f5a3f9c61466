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
      'It is rolled for longships, which are met anywhere: 1d4 ships with crews of 30 to 50. The record lists the other fleets.',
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
    answer: 'The printed die is used unless it is given a weapon.',
    basis: 'TEXT',
  },
];
