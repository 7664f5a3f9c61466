/** Resting, underground and in town. */

import { clamp } from '../../core/math';
import { counted, listed } from '../../core/words';
import { nameList } from '../battle/names';
import { isHurt, NIGHT, rest, wake } from '../campaign/rest';
import { checkCaster, usualSpells, withPreparedSpells } from '../campaign/spellcraft';
import { spellName } from '../characters/spells';
import { can, isPresent } from '../combat/status';
import { passTime } from '../combat/time';
import { ROUNDS_PER_TURN } from '../model/basics';
import { ROUNDS_PER } from '../model/effects/duration';
import { addToClock, elapsedText, restTurns } from './clock';
import type { CommandOf } from './command';
import { tell, tellLater, type CommandPlan, type Game } from './game';
import { actorFor, membersOf, stateOfMember, updateMember } from './party';

const LONGEST_CONVALESCENCE = 30;

/** Each caster learns the same spells again, and fills any new slots. */
function learnSpells(game: Game): void {
  game.state.learned = game.state.clock;
  const casters = membersOf(game).filter((member) => can(member, 'CAST'));
  for (const caster of casters) caster.spells = usualSpells(game.ruleset, stateOfMember(caster));
  const ready = casters.filter(({ spells }) => spells.length > 0);
  if (ready.length > 0)
    tell(game, 'TIME', `${nameList(ready)} ${ready.length === 1 ? 'has' : 'have'} spells ready again.`);
}

/** Spells are learned once a day, so a party that has slept lately waits for the night. */
// ruling: game-sleep
function roundsUntilNight({ state: { clock, learned } }: Game): number {
  const rounds = learned === undefined ? 0 : clamp(learned - clock + ROUNDS_PER.day - NIGHT, 0, ROUNDS_PER.day);
  return Math.ceil(rounds / ROUNDS_PER_TURN) * ROUNDS_PER_TURN;
}

/** So many days in bed, or with none one night. */
export function restInTown(game: Game, days: number, untilHealed = false): void {
  const { fight } = game.expedition;
  const tellFirst = tellLater(game);
  const hurt = fight.creatures.filter(isHurt);
  const passed = rest(fight, days, untilHealed);
  const waited = passed === 0 ? roundsUntilNight(game) : 0;
  passTime(fight, waited);
  addToClock(game, passed === 0 ? waited + NIGHT : passed * ROUNDS_PER.day);
  tellFirst({
    kind: 'TIME',
    text: passed === 0 ? 'You sleep the night at the inn.' : `You rest for ${counted(passed, 'day')}.`,
  });
  const healed = hurt.filter((member) => isPresent(member) && !isHurt(member));
  if (healed.length > 0) tell(game, 'HEAL', `${nameList(healed)} ${healed.length === 1 ? 'is' : 'are'} whole again.`);
  learnSpells(game);
}

export function planRest(game: Game, { turns, days }: CommandOf<'REST'>): CommandPlan {
  if (game.state.position === undefined) {
    if (turns !== undefined) return 'In town the party rests by "days", not by "turns".';
    return () => restInTown(game, days ?? LONGEST_CONVALESCENCE, days === undefined);
  }
  if (days !== undefined) return 'Underground the party rests by "turns". A day in bed takes a town.';
  return () => {
    const tellFirst = tellLater(game);
    const rested = restTurns(game, turns ?? 1);
    tellFirst({ kind: 'TIME', text: `You rest for ${elapsedText(rested * ROUNDS_PER_TURN)}.` });
  };
}

/** The lights are out while it sleeps, which a night that is broken leaves time to mend. */
function camp(game: Game): void {
  const { expedition } = game;
  const waited = roundsUntilNight(game);
  const turns = (waited + NIGHT) / ROUNDS_PER_TURN;
  const { lights } = expedition.state;
  tell(
    game,
    'TIME',
    `You set a watch, put out the lights, and ${waited > 0 ? 'wait for the night' : 'lie down to sleep'}.`,
  );
  expedition.state.lights = [];
  game.asleep = true;
  const slept = restTurns(game, turns);
  game.asleep = false;
  expedition.state.lights = lights;
  if (slept < turns)
    return tell(game, 'TIME', `After ${elapsedText(slept * ROUNDS_PER_TURN)}, the watch shakes you awake.`);
  wake(expedition.fight);
  tell(game, 'TIME', 'The night passes.');
  learnSpells(game);
}

export function planSleep(game: Game): CommandPlan {
  return () => (game.state.position === undefined ? restInTown(game, 0) : camp(game));
}

export function planPrepare(game: Game, { character, spells }: CommandOf<'PREPARE'>): CommandPlan {
  const { ruleset } = game;
  const caster = actorFor(game, character);
  if (typeof caster === 'string') return caster;
  checkCaster(ruleset, stateOfMember(caster));
  const prepared = withPreparedSpells(ruleset, stateOfMember(caster), spells);
  return () => {
    updateMember(game, prepared);
    tell(
      game,
      'SPELL',
      `${caster.name} prepares ${listed(spells.map((each) => spellName(ruleset, each))) || 'the usual spells'}.`,
      { actor: caster.key },
    );
    restInTown(game, 0);
  };
}
