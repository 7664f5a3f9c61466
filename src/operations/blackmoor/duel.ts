import { z } from 'zod';
import { badInput } from '../../core/errors';
import { grouped } from '../../core/words';
import type { Fact } from '../../formats/card';
import { ROUND_LABELS } from '../../rules/battle/round';
import { DUELISTS, holdDuel } from '../../rules/blackmoor/duel';
import { levelRowOf } from '../../rules/characters/statistics';
import { eventParagraphs } from '../battle/event-text';
import { RoundType, roundView } from '../battle/fight';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { AlignmentType } from '../common/basics';
import { defineAction, enumType, objectType } from '../define';

const DUEL_COST = 300;

const DuelistType = enumType('Duelist', 'One of the two in a duel for rank.', DUELISTS);

const DUEL_FIELDS = {
  challenger: CharacterStateType.describe('A monk whose level is provisional, or a level 13 assassin.'),
  holder: CharacterStateType.optional().describe('Who holds the rank. Left out, an average one of that level.'),
  holderAlignment: AlignmentType.optional().describe('For that average holder; the challenger’s when left out.'),
  winner: DuelistType.optional().describe('Who won a duel that was played out elsewhere. Left out, it is fought here.'),
};
const DuelType = objectType('Duel', 'A duel for a rank, and the levels that it settled.', {
  level: z.int().describe('The level at stake.'),
  title: z.string().describe('Its title.'),
  toTheDeath: z.boolean().describe('True for assassins, and for monks of different alignments.'),
  winner: DuelistType.nullable().describe('Null when both fell or neither could win; no level changes then.'),
  challenger: CharacterType.describe('The challenger, with its new state.'),
  holder: CharacterType.describe('The one who held the rank, with its new state.'),
  rounds: z.array(RoundType).describe('The fight, when it was fought here.'),
});
type DuelView = z.output<typeof DuelType>;

function verdict({ winner, challenger, holder, level, toTheDeath }: DuelView): string {
  if (winner === null) return `The duel between ${challenger.name} and ${holder.name} settles nothing.`;
  const verb = toTheDeath ? 'kills' : 'defeats';
  if (winner === 'CHALLENGER') return `${challenger.name} ${verb} ${holder.name}, and wins level ${level}.`;
  const fall = toTheDeath ? '' : `, who drops to level ${challenger.level} with ${grouped(challenger.xp)} XP`;
  return `${holder.name} ${verb} ${challenger.name}${fall}.`;
}

function standing({ name, level, xp, hitPoints, dead }: DuelView['holder']): Fact {
  const health = `${hitPoints.current}/${hitPoints.max} hp`;
  return [name, dead ? 'dead' : `level ${level}, ${grouped(xp)} XP, ${health}`];
}

export const resolveDuel = defineAction({
  name: 'resolveDuel',
  route: '/v1/duels/resolve',
  topic: 'Blackmoor',
  description:
    'Settle the duel for a monk’s level above 6, or for Guildmaster of Assassins. It is fought here unless you name the winner.',
  input: DUEL_FIELDS,
  example: {
    challenger: {
      ...EXAMPLE_FIGHTER,
      key: 'oma',
      name: 'Oma',
      class: 'MONK',
      level: 7,
      provisional: true,
      xp: 104_000,
      abilities: { strength: 13, intelligence: 11, wisdom: 16, dexterity: 16, constitution: 12, charisma: 9 },
      hitPointsByLevel: [4, 2, 3, 4, 1, 3, 3],
      hitPoints: 20,
      equipment: [],
    },
    seed: 'dragons',
  },
  labels: ROUND_LABELS,
  result: DuelType,
  cost: () => DUEL_COST,
  run(input, context) {
    const { ruleset } = context;
    sentCharacter(ruleset, input.challenger, 'challenger');
    if (input.holder !== undefined) {
      if (input.holderAlignment !== undefined)
        throw badInput('The "holder" has an alignment already. Leave this out.', 'holderAlignment');
      sentCharacter(ruleset, input.holder, 'holder');
    }
    const { challenger, holder, rounds, ...duel } = holdDuel(context, input);
    return {
      ...duel,
      title: levelRowOf(ruleset, { ...challenger, level: duel.level }).title,
      challenger: characterView(context, challenger),
      holder: characterView(context, holder),
      rounds: rounds.map(roundView),
    };
  },
  summary: verdict,
  card: (duel, view) => ({
    title: `The duel for ${duel.title}`,
    subtitle: verdict(duel),
    blocks: [
      ...duel.rounds.map(({ round, events }) => ({
        heading: `Round ${round}`,
        items: eventParagraphs({ sides: [{ combatants: [duel.challenger, duel.holder] }] }, events, view),
      })),
      { facts: [duel.challenger, ...(view === 'PLAYER' ? [] : [duel.holder])].map(standing) },
    ],
  }),
});
