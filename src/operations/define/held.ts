/** The one place that says which states a state holds. A new kind that holds any gets a case in `contentsOf`. */
import { aftermathOf } from '../../rules/battle/aftermath';
import { battleFrom } from '../../rules/battle/battle';
import type { BattleState } from '../../rules/battle/state';
import type { CharacterState } from '../../rules/characters/state';
import type { ExpeditionState } from '../../rules/exploration/state';
import type { GameState } from '../../rules/game/state';
import { groupFrom } from '../../rules/maps/load';
import type { DungeonState } from '../../rules/maps/state';
import type { RulesContext } from '../../rules/model/context';
import type { Header } from '../../rules/model/state';
import type { GroupState } from '../../rules/monsters/group';
import { hoardState, type HoardState } from '../../rules/treasure/hoard';
import { underPacks } from './packs';
import type { Resolved } from './resolve';

/** The states that `changed` lists. */
export type ChangedState = CharacterState | GroupState | HoardState;

type State = Header<string>;

export function isListed(state: State): state is ChangedState {
  return state.kind === 'CHARACTER' || state.kind === 'GROUP' || state.kind === 'HOARD';
}

/** A battle holds its monsters one by one, so they are put into the groups that its answer has. */
function inBattle(state: BattleState, rules: RulesContext): State[] {
  const { characters, monsters, defeated } = aftermathOf(battleFrom(rules, state));
  return [...characters, ...[...monsters, ...defeated].map((group) => ({ ...group, options: state.options }))];
}

function inDungeon({ floors }: DungeonState, rules: RulesContext): State[] {
  return floors
    .flatMap(({ rooms }) => rooms)
    .flatMap(({ monsters = [], npcParty = [], treasure, hiddenTreasure }) => [
      ...monsters.map((group) => groupFrom(rules, group)),
      ...npcParty,
      ...[treasure, hiddenTreasure].flatMap((hoard) => (hoard ? hoardState(rules.ruleset, rules.options, hoard) : [])),
    ]);
}

/** Its characters alone: the monsters and treasure are the game's to keep. */
function inGame({ characters, leftBehind, battle, options }: GameState): State[] {
  const fighting = (battle?.combatants ?? []).flatMap(({ side, combatant }) =>
    side === 0 && 'character' in combatant ? combatant.character : [],
  );
  return [...characters, ...fighting, ...leftBehind.map(({ character }) => character)].map((each) => ({
    ...each,
    options,
  }));
}

/** What it gives may hold states in its turn. */
function contentsOf(state: State, rules: RulesContext): readonly State[] {
  switch (state.kind) {
    case 'BATTLE':
      return inBattle(state as BattleState, rules);
    case 'EXPEDITION':
      return (state as ExpeditionState).characters;
    case 'DUNGEON':
      return inDungeon(state as DungeonState, rules);
    case 'GAME':
      return inGame(state as GameState);
    default:
      return [];
  }
}

/** The characters, groups and hoards inside a state, as an answer would give each by itself: under its holder's packs. */
export function heldBy(holder: State, rules: Resolved): ChangedState[] {
  const { packs } = holder;
  return contentsOf(holder, rules)
    .map((state) => (packs === undefined ? state : underPacks(state, packs, rules.packOptions)))
    .flatMap((state) => (isListed(state) ? state : heldBy(state, rules)));
}
