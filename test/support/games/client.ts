import assert from 'node:assert/strict';
import { TenfootError } from '../../../src/core/errors';
import { unloggedDice } from '../../../src/dice/roller';
import { describeGame, gameMapSvg, playGame, rollParty, startGame } from '../../../src/operations/all';
import { SETTINGS } from '../../../src/rules/model/edition/maps';
import { call } from '../call';
import { checkLedger } from './ledger';
import { scrambled } from './scramble';

const HOUSE_RULES = [
  {},
  { deathAt: -10, splinterShields: true },
  { encumbranceBySlots: true, individualInitiative: true },
  { hitLocation: 'NATURAL_20', poisonDamage: true, criticalHits: 'DOUBLE_DAMAGE' },
];

const PACK = {
  id: 'marsh',
  options: { fullHitPointsAtLevel1: true },
  monsters: [{ id: 'goblin', morale: 10 }, 'Mire Hound: AC 5 [14], HD 2, Att 1 × bite (1d6), ML 8'],
  classes: [{ name: 'Warden', basedOn: 'FIGHTER' }],
};

/** The dearer checks are made on one step in this many. */
const EVERY = 6;

export const newTally = () => ({ games: 0, steps: 0, ended: 0, refused: 0, scrambles: 0, phases: {}, commands: {} });
type Tally = ReturnType<typeof newTally>;

function count(counts, name) {
  counts[name] = (counts[name] ?? 0) + 1;
}

function opening(number, dice) {
  const ruleset = number % 2 === 0 ? 'BASIC' : 'BX';
  const seed = `game-${number}`;
  const level = dice.pick('level', ruleset === 'BX' ? [1, 2, 3, 5, 7, 9] : [1, 2, 3, 4, 5]);
  const rules = { ruleset, options: dice.pick('rules', HOUSE_RULES), packs: number % 5 === 0 ? [PACK] : [] };
  const supplements = number % 7 === 0 ? ['BLACKMOOR'] : [];
  const party = call(rollParty, { count: dice.die('size', 6) + 1, level, supplements, seed, ...rules }).result;
  return {
    characters: party.characters.map(({ state }) => state),
    rooms: dice.die('rooms', 9) + 1,
    floors: dice.die('floors', 2),
    dungeonLevel: Math.max(1, level - dice.die('depth', 8)),
    partyLevel: 1,
    setting: dice.pick('setting', SETTINGS),
    packs: rules.packs,
    seed,
  };
}

/** A kind first, and going on more often than not, so that sixty orders do not crowd out the one way forward. */
function pickChoice(choices, dice) {
  if (dice.die('onward', 5) <= 2) return choices[0];
  const kind = dice.pick('kind', [...new Set(choices.map(({ command }) => command.kind))]);
  return dice.pick(
    'choice',
    choices.filter(({ command }) => command.kind === kind),
  );
}

function shown(state) {
  const { players, choices } = call(describeGame, { game: state });
  return { players, choices, map: call(gameMapSvg, { game: state }).body };
}

function checkSecrets(game, dice) {
  const before = shown(game.state);
  assert.deepEqual(before.players, { ...game.players, events: [] }, 'the stored game looks otherwise than it did');
  assert.deepEqual(before.choices, game.choices, 'the stored game offers other choices than it did');
  assert.equal(JSON.stringify(shown(scrambled(game.state, dice))), JSON.stringify(before), 'a secret shows');
}

/** A button from an earlier message is either still good, or is refused with a reason. */
function isRefused(state, command) {
  try {
    call(playGame, { game: state, command });
    return false;
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'RULE_VIOLATION') throw error;
    assert.match(error.message, /\w.{10,}\.$/);
    return true;
  }
}

/** Plays one game as a client that knows no rules. Every state goes through JSON. Gives what would replay it. */
export function playAtRandom(number: number, mostSteps: number, tally: Tally = newTally()) {
  const dice = unloggedDice(`client-${number}`);
  const start = opening(number, dice);
  const commands = [];
  const offered = [];
  let game = call(startGame, start).result;
  for (; commands.length < mostSteps && game.phase !== 'ENDED'; tally.steps++) {
    const { state, choices, phase } = game;
    const { command, key } =
      choices.length > 0 ? pickChoice(choices, dice) : assert.fail(`game ${number} has no choice`);
    try {
      assert.ok(choices.every(({ label }) => label.length <= 80));
      if (commands.length % EVERY === number % EVERY) {
        checkSecrets(game, dice);
        tally.scrambles++;
        tally.refused += Number(isRefused(state, dice.pick('stale', [command, ...offered])));
        call(playGame, { game: state, command: dice.pick('other', choices).command });
      }
      game = call(playGame, { game: state, command }).result;
      checkLedger(state, command, game);
      assert(!game.choices.some((each) => each.key === key), 'a second press would apply again');
    } catch (error) {
      throw new Error(`Game ${number}, step ${commands.length + 1}, ${JSON.stringify(command)}: ${error}`, {
        cause: error,
      });
    }
    offered.push(dice.pick('other', choices).command);
    commands.push(command);
    count(tally.phases, phase);
    count(tally.commands, command.kind);
  }
  assert.equal(game.choices.length === 0, game.phase === 'ENDED');
  tally.games++;
  tally.ended += Number(game.phase === 'ENDED');
  return { start, commands, state: game.state };
}

export function checkReplay({ start, commands, state }: ReturnType<typeof playAtRandom>) {
  let game = call(startGame, start).result.state;
  for (const command of commands) game = call(playGame, { game, command, seed: start.seed }).result.state;
  assert.equal(JSON.stringify(game), JSON.stringify(state), `${start.seed} does not replay`);
}
