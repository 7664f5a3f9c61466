import type { Ruling } from '../../rules/model/ruling';

/** For the parts of stocking and exploring that both editions leave open. */
export const SHARED_DUNGEON_RULINGS: readonly Ruling[] = [
  {
    id: 'group-count',
    topic: 'MONSTERS',
    question: 'Are leaders and bodyguards part of the number appearing, or added to it?',
    answer:
      'They are added to a rolled number, unless the entry makes the leader one of the band. A count that the caller gives includes them. A lone monster has no leader, and no group passes 500.',
    basis: 'JUDGMENT',
  },
  {
    id: 'dragon-age',
    topic: 'MONSTERS',
    question:
      'A dragon may have up to 3 Hit Dice more or fewer, and a quarter to double the treasure, with no roll for either.',
    answer:
      'Each dragon rolls 2d4-5 for the change, and its attacks, saves and XP follow. The oldest in a lair scales the hoard: a quarter at -3, half at -2 or -1, one and a half at +1 or +2, and double at +3.',
    basis: 'JUDGMENT',
  },
  {
    id: 'wandering-list',
    topic: 'DUNGEONS',
    question: 'The referee is to choose ten wandering monsters near the level of the party, by no set method.',
    answer:
      'Ten different lines are drawn from the table for the dungeon level, first from those within two levels of the party and then from the rest.',
    basis: 'JUDGMENT',
  },
  {
    id: 'special-twists',
    topic: 'DUNGEONS',
    question: 'Specials are given as bare kinds, and room details not at all.',
    answer: 'A special rolls one of a few forms that are Tenfoot’s own, as are the sights, sounds and smells of rooms.',
    basis: 'JUDGMENT',
  },
  {
    id: 'light-bearer',
    topic: 'EXPLORATION',
    question: 'A light takes a hand, but nothing says who carries it or what follows when it fails.',
    answer:
      'A named bearer must have a hand free. Otherwise it is the first who has one, or else the first who can walk. A spent light is replaced at once, and one that is put out loses the rest of its fuel.',
    basis: 'JUDGMENT',
  },
  {
    id: 'shared-supplies',
    topic: 'EXPLORATION',
    question: 'Food and fuel are crossed off, with no word on whose, or on going without.',
    answer:
      'A character uses their own first, and then a companion’s. Everyone eats once in 144 turns, fresh rations before iron. Hunger is reported, and has no penalty.',
    basis: 'JUDGMENT',
  },
  {
    id: 'reaction-charisma',
    topic: 'EXPLORATION',
    question: 'Charisma changes a first impression. Whose, and for how many rolls?',
    answer:
      'That of the named speaker, or else the best in the party. It counts on every roll of the meeting, with NPCs too.',
    basis: 'JUDGMENT',
  },
  {
    id: 'fixed-reactions',
    topic: 'EXPLORATION',
    question: 'Some monsters are said to attack on sight, or to hate one people. Is their reaction still rolled?',
    answer:
      'No, whatever the speaker’s Charisma or offer. A habit that is only usual counts too, and skeletons, zombies and oozes, which have no minds, always attack. Molds and shriekers stay as they are. A hatred counts when one of the hated is in the party and on their feet. Guards and pets follow their masters.',
    basis: 'JUDGMENT',
  },
  {
    id: 'door-spells',
    topic: 'EXPLORATION',
    question: 'Who uses magic, for passing a wizard lock? Does a spell stop an axe, and which barrier does knock lift?',
    answer:
      'Any character or monster that can cast spells uses magic. A held or wizard-locked door can still be cut or burned down. A bar cannot be forced. On a door that is both barred and locked, by key or by spell, the first knock drops the bar.',
    basis: 'JUDGMENT',
  },
  {
    id: 'best-chance',
    topic: 'EXPLORATION',
    question: 'A thief’s skill can be worse than the chance that everyone has, and a young assassin has no skills.',
    answer:
      'Whoever has two chances at one task, from class, race or a worn item, rolls the better. Whoever lacks the skill rolls as anyone else of that race.',
    basis: 'JUDGMENT',
  },
];
