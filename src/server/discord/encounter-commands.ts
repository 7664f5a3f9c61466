/** The short rolls that a table makes when it meets something. */
import * as operations from '../../operations/all';
import { matchMonster } from '../../catalog/find';
import { badInput } from '../../core/errors';
import { nearest } from '../../core/nearest';
import { quoted } from '../../core/words';
import { isStatLine } from '../../imports/monsters';
import { LONGEST_STAT_LINE, statLineRequest } from '../../operations/monsters/stat-line-input';
import { SECRET_CHECKS } from '../../rules/exploration/checks';
import { CHECKS } from '../../rules/model/edition/exploration';
import type { Ruleset } from '../../rules/model/ruleset';
import {
  adventurerIn,
  checkMonster,
  classAndLevel,
  combatantNamed,
  isMonster,
  notKept,
  withoutLevel,
  type Adventurer,
  type Combatant,
} from './combatants';
import { creature, MOST_CREATURES, RULESET, SEED, type Command } from './command';
import { suggestAdventurers, suggesting, suggestTurners, suggestUndead } from './names';
import { flag, needed, oneOf, suggested, text, whole } from './option';

function partsOf(typed: string, separator: string): string[] {
  return typed
    .split(separator)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

/** A name alone will do, since few characters have anything that changes their initiative. */
function partyIn(ruleset: Ruleset, typed: string): (Combatant | { name: string })[] {
  return partsOf(typed, ';').flatMap((run) => {
    if (isStatLine(run)) return { monster: run };
    const members: (Combatant | { name: string })[] = [];
    for (const part of partsOf(run, ',')) {
      const last = members.at(-1);
      const classed = classAndLevel(ruleset, part);
      if (classed && last && !('class' in last)) members.splice(-1, 1, { ...classed, name: last.name });
      else members.push(adventurerIn(ruleset, part) ?? { name: part });
    }
    return members;
  });
}

/** A comma parts two monsters, unless it is inside a stat line or a name such as `Rat, Giant`. */
function monstersIn(ruleset: Ruleset, typed: string): Combatant[] {
  return partsOf(typed, ';')
    .flatMap((run) =>
      partsOf(run, ',').every((part) => isMonster(ruleset, part)) && !isStatLine(run) ? partsOf(run, ',') : run,
    )
    .map((part) => {
      if (/^\d*d\d/i.test(part))
        throw badInput(`${quoted(part)} does not say how many. Roll that first, and give the number.`);
      return combatantNamed(ruleset, part);
    });
}

/** A level with no class is a cleric's. */
function turnerIn(ruleset: Ruleset, typed: string): Adventurer | undefined {
  const { kind, level } = withoutLevel(typed);
  const name = kind.replace(/[\s,:]+$/, '');
  const stated = adventurerIn(ruleset, typed);
  if (stated !== undefined || level === undefined || /[,:(]/.test(name)) return stated;
  return nearest(
    name,
    ruleset.classes.all.map(({ id }) => id),
  ).length > 0
    ? undefined
    : { class: 'CLERIC', level, ...(name !== '' && { name }) };
}

/** Hit points do not touch initiative, and any that were rolled would show among the dice. */
function unrolled(combatant: object): object {
  return { ...combatant, hitPoints: 1 };
}

/** The number in `6 skeletons`. */
function numberIn(ruleset: Ruleset, typed: string): number | undefined {
  if (isStatLine(typed)) return statLineRequest(ruleset, typed, true).count;
  const number = matchMonster(ruleset, typed)?.number;
  if (number === undefined) return undefined;
  if (Number(number) >= 1) return Number(number);
  throw badInput(`${quoted(typed)} does not say how many. Name the monster alone, and give a count.`);
}

export const ENCOUNTER_COMMANDS: readonly Command[] = [
  {
    name: 'initiative',
    description: 'Roll initiative for a round',
    options: [
      creature('monsters', 'For any that always act first or last: "zombie, 3 ghouls"', suggesting('MONSTER')),
      text('party', 'Who is in it: "Hask, Mira", or "Hask, fighter 3; Pip, halfling 2"', LONGEST_STAT_LINE),
      flag('individual', 'A roll for each combatant, in place of one for each side'),
      RULESET,
      SEED,
    ],
    request({ monsters = '', party = '', individual }, ruleset) {
      const sides = [
        { name: 'the party', combatants: partyIn(ruleset, String(party)).map(unrolled) },
        { name: 'the monsters', combatants: monstersIn(ruleset, String(monsters)).map(unrolled) },
      ];
      if (individual === true && sides.every(({ combatants }) => combatants.length === 0))
        throw badInput('To roll for each combatant, name them in the party and monsters options.');
      return [operations.rollInitiative, { sides, options: { individualInitiative: individual } }];
    },
  },
  {
    name: 'morale',
    description: 'Check whether monsters or retainers fight on',
    options: [
      creature('monster', 'Whose morale: a monster or a pasted stat line', suggesting('MONSTER')),
      whole('score', 'A morale score, such as a retainer’s', 2, 12),
      whole('modifier', 'Added to the score', -10, 10),
      RULESET,
      SEED,
    ],
    secret: true,
    request({ monster, score, modifier }, ruleset) {
      if ((monster ?? score) === undefined) throw badInput('/morale needs a monster, or a score from 2 to 12.');
      if (monster !== undefined)
        checkMonster(
          ruleset,
          String(monster),
          'Give a monster (ogre) or a stat line. For a retainer, give its score alone.',
        );
      return [operations.checkMorale, { monster, morale: score, modifier }];
    },
  },
  {
    name: 'reaction',
    description: 'Roll how monsters or strangers take to the party',
    options: [
      suggested('monster', 'What is met; some always react in one way', suggesting('MONSTER')),
      whole('charisma', 'The score of whoever speaks for the party', 3, 18),
      whole('modifier', 'Added to each roll, for a bribe or an insult', -12, 12),
      flag('npc-party', 'Use the chart for a party of adventurers'),
      RULESET,
      SEED,
    ],
    screened: () => true,
    request({ monster, charisma, modifier, 'npc-party': npcParty }) {
      if (npcParty === true && monster !== undefined) throw badInput('Give a monster or npc-party, not both.');
      return [operations.rollReaction, { monster, charisma, modifier, npcParty }];
    },
  },
  {
    name: 'turn',
    description: 'Have a cleric turn undead',
    options: [
      needed(suggested('cleric', 'A level, "cleric 3" or "Mira, cleric 3"', suggestTurners)),
      needed(creature('undead', 'A monster, or a stat line such as "Bone Dog (undead): AC 7, HD 1"', suggestUndead)),
      whole('count', 'How many of them; 1 if left out', 1, MOST_CREATURES),
      RULESET,
      SEED,
    ],
    request({ cleric, undead, count }, ruleset) {
      const typed = String(cleric);
      const turner = turnerIn(ruleset, typed);
      const takes = 'Give a level (3), a class and level (cleric 3), or those after a name (Mira, cleric 3).';
      if (turner === undefined) throw notKept(ruleset, typed, 'class', takes);
      const { name, level = 1, classId = turner.class } = turner;
      const monster = String(undead);
      return [operations.turnUndead, { name, level, classId, monster, count: count ?? numberIn(ruleset, monster) }];
    },
  },
  {
    name: 'skill',
    description: 'Roll a thief’s skill, or listen, search or hide',
    options: [
      needed(oneOf('skill', 'What is tried', CHECKS)),
      needed(suggested('who', '"thief 3", "Pip, thief 3", "dwarf", or a monster that listens', suggestAdventurers)),
      whole('modifier', 'Added to the chance: in percent, or in faces of a d6', -100, 100),
      whole('height', 'Of a climb, in feet', 1, 1_000),
      whole('victim-level', 'For picking pockets, by the 1981 rules', 0, 100),
      RULESET,
      SEED,
    ],
    screened: ({ skill }) => SECRET_CHECKS.some((each) => each === skill),
    request({ skill, who, modifier, height, 'victim-level': victimLevel }, ruleset) {
      if (victimLevel !== undefined && skill !== 'PICK_POCKETS') throw badInput('victim-level is for picking pockets.');
      const takes = 'Give a class and level (thief 3), with any name before them (Pip, thief 3), or a monster.';
      const checker = classAndLevel(ruleset, String(who)) ?? combatantNamed(ruleset, String(who), takes);
      if ('monster' in checker && isStatLine(checker.monster))
        throw badInput('A stat line has no skills. Give a class and level, such as "Pip, thief 3".');
      return [operations.checkSkill, { ...checker, skill, modifier, height, victimLevel }];
    },
  },
];
