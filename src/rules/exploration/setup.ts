import { at, badInput, limitExceeded } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/words';
import type { CharacterState } from '../characters/state';
import type { RulesContext } from '../model/context';
import { LIGHT_SOURCES } from '../model/edition/exploration';
import { header } from '../model/state';
import { expeditionFrom, type Expedition } from './expedition';
import { lightAny, setLights, type WantedLight } from './lights';
import type { ExpeditionState } from './state';

/** What can be set as an expedition starts, and changed on any turn. */
interface ExpeditionSettings extends Partial<
  Pick<ExpeditionState, 'dungeonLevel' | 'alarm' | 'wanderingChance' | 'wanderingMonsters'>
> {
  /** Each takes the place of the character with its key, or else joins at the rear. */
  readonly characters: readonly CharacterState[];
  readonly leaving?: readonly string[] | undefined;
  readonly lights?: readonly WantedLight[] | undefined;
}

function regrouped(
  party: readonly CharacterState[],
  changed: readonly CharacterState[],
  leaving: readonly string[],
): CharacterState[] {
  const byKey = new Map([...party, ...changed].map((character) => [character.key, character]));
  for (const [index, key] of leaving.entries()) {
    if (!byKey.delete(key)) throw badInput(`Nobody in the party has the key ${quoted(key)}.`, `leaving.${index}`);
  }
  if (byKey.size > LIMITS.partySize)
    throw limitExceeded(`A party has at most ${LIMITS.partySize} characters.`, 'characters');
  return [...byKey.values()];
}

export function resumeExpedition(
  context: RulesContext,
  state: ExpeditionState,
  settings: ExpeditionSettings,
): Expedition {
  const { characters, leaving = [], lights, dungeonLevel, alarm, wanderingChance, wanderingMonsters } = settings;
  const expedition = expeditionFrom(context, {
    ...state,
    ...definedFields({ dungeonLevel, alarm, wanderingChance, wanderingMonsters }),
    characters: regrouped(state.characters, characters, leaving),
  });
  if (lights !== undefined) at('lights', () => setLights(expedition, lights));
  return expedition;
}

/** With no `lights` asked for, the party lights the first thing that it can. */
export function beginExpedition(context: RulesContext, settings: ExpeditionSettings): Expedition {
  const { ruleset, options } = context;
  const fresh: ExpeditionState = {
    ...header('EXPEDITION', ruleset.id, options),
    turn: 0,
    dungeonLevel: 1,
    characters: [],
    lights: [],
    alarm: false,
    wanderingChance: ruleset.exploration.wandering.chance,
    wanderingMonsters: [],
    turnsSinceRest: 0,
    turnsRested: 0,
  };
  const expedition = resumeExpedition(context, fresh, settings);
  if (settings.lights === undefined) lightAny(expedition, LIGHT_SOURCES);
  return expedition;
}
