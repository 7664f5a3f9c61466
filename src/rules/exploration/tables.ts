import { capitalized, listed, signed, slug, spoken } from '../../core/words';
import {
  BAITS,
  LIGHT_SOURCES,
  type ExplorationRules,
  type InnateSkill,
  type ReactionChart,
} from '../model/edition/exploration';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { bandRows } from '../model/table-rows';
import { printOdds } from './odds';
import { REACTION_DICE, REACTION_WORDS } from './reaction';

function reactionTable(name: string, who: string, { bands }: ReactionChart): Table {
  const followUp = (again: number): string => `roll again next round${again === 0 ? '' : ` at ${signed(again)}`}`;
  return {
    id: slug(name),
    name,
    description: `How ${who} takes to the party. The speaker's Charisma adjusts the roll.`,
    die: REACTION_DICE,
    columns: ['Reaction'],
    rows: bandRows(
      bands,
      ({ outcome, again }) => ({
        cells: [`They ${REACTION_WORDS[outcome]}${again === undefined ? '' : `; ${followUp(again)}`}`],
      }),
      2,
    ),
  };
}

function whoHas({ races, class: name, fromLevel = 1 }: InnateSkill): string {
  if (name !== undefined) return `${spoken(name)} from level ${fromLevel}`;
  return races === undefined ? 'anyone' : listed(races.map(spoken), 'or');
}

function chancesTable({
  innateSkills,
  monsterHearing,
  doors,
  pursuit: { baits, keepsTrailPercent },
}: ExplorationRules): Table {
  const rows = [
    ['force a door, before Strength', 'anyone', printOdds({ sides: 6, score: doors.faces })],
    ...innateSkills.map((innate) => [spoken(innate.skill), whoHas(innate), printOdds(innate)]),
    ['hear noise', 'a monster', printOdds(monsterHearing)],
    ...BAITS.flatMap((bait) => (baits[bait] ? [[`stop at ${spoken(bait)}`, 'a pursuer', printOdds(baits[bait])]] : [])),
    ['keep the trail at a turning', 'a pursuer', `${keepsTrailPercent}%`],
  ];
  return {
    id: 'dungeon-chances',
    name: 'Dungeon Chances',
    aliases: ['Searching and Listening'],
    description: 'Doors, listening, searching, hiding and chases, for those with no skill of their class to use.',
    columns: ['Task', 'Who', 'Chance'],
    rows: rows.map((cells) => ({ cells: cells.map(capitalized) })),
  };
}

export function explorationTables({ exploration }: Ruleset): Table[] {
  const lights = LIGHT_SOURCES.map((source) => {
    const { radius, turns, fuelId, holderId } = exploration.lights[source];
    return { cells: [capitalized(spoken(source)), radius, turns], itemId: holderId ?? fuelId };
  });
  return [
    reactionTable('Monster Reactions', 'a monster', exploration.monsterReactions),
    reactionTable('NPC Reactions', 'a party of NPCs', exploration.npcReactions),
    chancesTable(exploration),
    {
      id: 'light-sources',
      name: 'Light Sources',
      description: 'How far a light reaches, and how long one torch or one flask of oil lasts.',
      columns: ['Source', 'Radius in feet', 'Turns'],
      rows: lights,
    },
  ];
}
