import { z } from 'zod';
import { at } from '../../core/errors';
import { aftermathOf, notesOn } from '../../rules/battle/aftermath';
import { battleFrom, battleStateOf, type Battle } from '../../rules/battle/battle';
import { checkBattle } from '../../rules/battle/check';
import { LONGEST_LABEL, orderChoices } from '../../rules/battle/choices';
import { sequelNotes } from '../../rules/battle/flight';
import { BATTLE_OUTCOMES, fateOf, FATES, outcomeOf, xpEarned } from '../../rules/battle/outcome';
import { feetToNearestFoe } from '../../rules/battle/positions';
import { checkSize } from '../../rules/battle/size';
import { battleStateSchema, type BattleState } from '../../rules/battle/state';
import type { CombatEvent } from '../../rules/combat/events';
import { refereedPowerNotes } from '../../rules/combat/refereed';
import type { RulesContext } from '../../rules/model/context';
import { CharacterType, characterView } from '../characters/character';
import { COMBATANT_SHAPE, combatantView } from '../combat/combatant';
import { EventType, eventView } from '../common/event';
import { enumType, objectType, scalarType, stateType, type Frozen, type Parsed } from '../define';
import { groupView, MonsterGroupType } from '../monsters/group';
import { orderInputOf, OrderInput } from './orders';

export const BattleStateType = stateType(
  'BattleState',
  'A battle between two rounds. Store it, and send it back as it is.',
  battleStateSchema,
);

export const FateType = enumType('Fate', 'What has become of a combatant.', FATES);

const { state: _state, ...figures } = COMBATANT_SHAPE;

const ChoiceType = objectType('BattleChoice', 'An order that a combatant could be given for the next round.', {
  label: z.string().describe(`For a button: at most ${LONGEST_LABEL} characters, and safe to show to players.`),
  order: scalarType(
    'BattleOrder',
    'A `BattleOrderInput`, with only the fields that are set.',
    z.strictObject(OrderInput.shape),
  ).describe('Send it in `orders` as it is.'),
});

const ParticipantType = objectType('BattleCombatant', 'Someone in a battle, as they now stand.', {
  ...figures,
  status: FateType.describe(
    'DYING comes with `deathAt`, FALLEN is down but regenerating, REMOVED was carried or spirited off, and LEFT takes no part.',
  ),
  distance: z.int().nullable().describe('Feet to its nearest foe. Null when it has none.'),
  choices: z.array(ChoiceType).describe('Its sensible, legal orders. Empty when it can be given none.'),
});

const SideType = objectType('BattleSide', 'One side of a battle.', {
  name: z.string().describe('Its name.'),
  surprised: z.boolean().describe('Whether it loses, or lost, the first round.'),
  xp: z.int().describe('What the foes that it has overcome are worth, before sharing.'),
  combatants: z.array(ParticipantType).describe('Everyone who came with it, the fallen too.'),
});

export const BATTLE_SHAPE = {
  outcome: enumType('BattleOutcome', 'How a battle stands.', BATTLE_OUTCOMES).describe(
    'VICTORY when one side holds the field, DRAW when none does, and ONGOING until then.',
  ),
  winner: z.int().nullable().describe('The index of the side that holds the field.'),
  round: z.int().describe('Rounds fought so far.'),
  distance: z.int().nullable().describe('Feet between the nearest foes; 5 is hand to hand. Null once it is over.'),
  events: z.array(EventType).describe('What happened in this step. For `resolveBattle`, before the first of `rounds`.'),
  sides: z.array(SideType).describe('Who stands, fell, fled or surrendered.'),
  characters: z.array(CharacterType).describe('Every character, with its new state.'),
  monsters: z
    .array(MonsterGroupType)
    .describe('The monsters that are not defeated. Send one to another battle as `group`.'),
  defeated: z
    .array(MonsterGroupType)
    .describe('The monsters slain or overcome, with what they carried. Send each to `awardExperience` as `group`.'),
  notes: z.array(z.string()).describe('What is left for the referee to decide, and the orders that lapsed.'),
  state: BattleStateType.describe('Send this back as `battle`.'),
};
export type BattleView = Parsed<typeof BATTLE_SHAPE>;

export const BattleType = objectType('Battle', 'A battle as it now stands.', BATTLE_SHAPE);

export function sentBattle(context: RulesContext, state: BattleState): Battle {
  at('battle', () => checkBattle(context.ruleset, state));
  return battleFrom(context, state);
}

/** `earlier` are events of the same step that are reported elsewhere. */
export function battleView(battle: Battle, earlier: readonly CombatEvent[] = []): Frozen<BattleView> {
  const { ruleset, creatures } = battle;
  const events = battle.events ?? [];
  const participants = creatures.map((creature) => {
    const choices = orderChoices(battle, creature).map(({ label, order }) => ({
      label,
      order: orderInputOf(battle, creature, order),
    }));
    const distance = feetToNearestFoe(battle, creature);
    return Object.assign(combatantView(ruleset, creature), { status: fateOf(creature), distance, choices });
  });
  const { characters, monsters, defeated } = aftermathOf(battle);
  const distances = participants.map(({ distance }) => distance).filter((feet) => feet !== null);
  const told = [...events, ...earlier].filter(({ kind }) => kind === 'REFEREE').map(({ text }) => text);
  const { outcome, winner } = outcomeOf(battle);
  return {
    outcome,
    winner,
    round: battle.round,
    distance: distances.length === 0 ? null : Math.min(...distances),
    events: events.map(eventView),
    sides: battle.sides.map(({ name, surprised = false }, side) => ({
      name,
      surprised,
      xp: xpEarned(battle, side),
      combatants: participants.filter((_, index) => creatures[index]?.home === side),
    })),
    characters: characters.map((state) => characterView(battle, state)),
    monsters: monsters.map((group) => groupView(battle, group)),
    defeated: defeated.map((group) => groupView(battle, group)),
    notes: [
      ...new Set([
        ...told,
        ...(battle.lapses?.values() ?? []),
        ...creatures.flatMap(notesOn),
        ...sequelNotes(battle),
        ...refereedPowerNotes(battle),
      ]),
    ],
    state: checkSize(battleStateOf(battle), 0),
  };
}
