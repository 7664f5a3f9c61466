import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { grouped } from '../../core/words';
import type { Fact } from '../../formats/card';
import { ROUND_LABELS } from '../../rules/battle/round';
import {
  checkHolder,
  DUELISTS,
  fightDuel,
  isToTheDeath,
  levelAtStake,
  settleDuel,
  type Duelist,
} from '../../rules/blackmoor/duel';
import { plainCharacter } from '../../rules/characters/roll';
import type { CharacterState } from '../../rules/characters/state';
import { creatureFrom } from '../../rules/combat/creatures';
import { classLevel, classOf } from '../../rules/model/lookups';
import { freeKey } from '../../rules/model/state';
import { eventParagraphs } from '../battle/event-text';
import { RoundType } from '../battle/fight';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { checkCapacity } from '../combat/action';
import { AlignmentType } from '../common/basics';
import { eventView } from '../common/event';
import { defineAction, enumType, objectType, type ActionContext, type Parsed } from '../define';

const DUEL_COST = 300;

const DuelistType = enumType('Duelist', 'One of the two in a duel for rank.', DUELISTS);

const DUEL_FIELDS = {
  challenger: CharacterStateType.describe('A monk whose level is provisional, or a level 13 assassin.'),
  holder: CharacterStateType.optional().describe('Who holds the rank. Left out, an average one of that level.'),
  holderAlignment: AlignmentType.optional().describe('For that average holder; the challenger’s when left out.'),
  winner: DuelistType.optional().describe('Who won a duel that was played out elsewhere. Left out, it is fought here.'),
};
type DuelFields = Parsed<typeof DUEL_FIELDS>;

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

function holderOf({ ruleset, options, dice }: ActionContext, input: DuelFields, level: number): CharacterState {
  const { challenger, holder, holderAlignment: alignment } = input;
  if (holder === undefined) {
    const request = {
      class: challenger.class,
      level,
      options,
      key: freeKey('holder', new Set([challenger.key])),
      name: classLevel(classOf(ruleset, challenger.class), level).title,
      alignment: alignment ?? challenger.alignment,
    };
    return at('holder', () => plainCharacter(ruleset, request, dice.stream('holder')));
  }
  if (alignment !== undefined)
    throw badInput('The "holder" has an alignment already. Leave this out.', 'holderAlignment');
  sentCharacter(ruleset, holder, 'holder');
  at('holder', () => checkHolder(ruleset, challenger, holder));
  if (holder.key !== challenger.key) return holder;
  throw badInput('The two duelists have one key. Give each its own.', 'holder.key');
}

/** Both must be fit to fight. Afterward, only the winner need be alive. */
function checkFit({ ruleset }: ActionContext, role: Duelist, character: CharacterState, winner?: Duelist): void {
  const path = role.toLowerCase();
  if (winner === undefined) return checkCapacity(creatureFrom(ruleset, { character }), 'ATTACK', 'fight a duel', path);
  if (winner === role && character.hitPoints === 0)
    throw ruleViolation(`${character.name} is dead, and has not won.`, 'winner');
}

function verdict({ winner, challenger, holder, level, toTheDeath }: DuelView): string {
  if (winner === null) return `The duel between ${challenger.name} and ${holder.name} settles nothing.`;
  const verb = toTheDeath ? 'kills' : 'defeats';
  if (winner === 'CHALLENGER') return `${challenger.name} ${verb} ${holder.name}, and wins level ${level}.`;
  const fall = toTheDeath ? '' : `, who drops to level ${challenger.level} with ${grouped(challenger.xp)} XP`;
  return `${holder.name} ${verb} ${challenger.name}${fall}.`;
}

function standing({ name, level, xp, hitPoints }: DuelView['holder']): Fact {
  const health = `${hitPoints.current}/${hitPoints.max} hp`;
  return [name, hitPoints.current === 0 ? 'dead' : `level ${level}, ${grouped(xp)} XP, ${health}`];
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
    const { ruleset, dice } = context;
    const { winner } = input;
    const challenger = sentCharacter(ruleset, input.challenger, 'challenger');
    const level = at('challenger', () => levelAtStake(ruleset, challenger));
    const pair = { challenger, holder: holderOf(context, input, level) };
    checkFit(context, 'CHALLENGER', challenger, winner);
    checkFit(context, 'HOLDER', pair.holder, winner);
    const fought = winner === undefined ? fightDuel(context, pair) : { ...pair, winner, rounds: [] };
    const settled = settleDuel(ruleset, dice.stream('level'), fought);
    return {
      level,
      title: classLevel(classOf(ruleset, challenger.class), level).title,
      toTheDeath: isToTheDeath(ruleset, pair),
      winner: settled.winner,
      challenger: characterView(ruleset, settled.challenger),
      holder: characterView(ruleset, settled.holder),
      rounds: fought.rounds.map((events, index) => ({ round: index + 1, events: events.map(eventView) })),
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
