/** What users may have stored with this release. */
import { readFileSync } from 'node:fs';
import * as tenfoot from '../../../src';
import { createRoller } from '../../../src/dice/roller';
import { generateDungeon } from '../../../src/operations/all';
import { outputOf } from '../../../src/operations/define/envelope';
import { answer } from '../../../src/operations/define/perform';
import { prepare } from '../../../src/operations/define/prepare';
import { statesIn } from '../../../src/operations/define/states';
import type { AnswerOf } from '../../../src/operations/define/signature';
import { RULESET_IDS, type RulesetId } from '../../../src/rules/model/basics';
import type { Header } from '../../../src/rules/model/state';
import { isAfloat } from '../../../src/rules/sea/ship';
import type { ShipState } from '../../../src/rules/sea/state';
import { Keys } from '../../../src/server/access/keys';
import { packageFile } from '../../../src/server/package';
import { outline } from '../../../src/shapes/outline';
import { answers, SEEDED, stored } from '../../replay/vectors';
import { LINK_KEY, packFigures, type StoredDungeon, type StoredPack } from './promises';

const LONGEST_SAMPLE = 16_000;
const STEPS = 120;

function fieldPaths(value: unknown, at: string): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => fieldPaths(entry, at));
  if (typeof value !== 'object' || value === null) return [at];
  return Object.entries(value).flatMap(([name, part]) => fieldPaths(part, `${at}.${name}`));
}

/** Every state of a small game, which takes the prudent choice more often than any other. */
function playedGame(ruleset: RulesetId, seed: string, packs: tenfoot.Pack[] = []): tenfoot.GameState[] {
  const { dice } = createRoller(seed);
  const party = tenfoot.rollParty({ ruleset, seed, packs, level: 3, classIds: ['cleric', 'elf'] }).result;
  const characters = party.characters.map(({ state }) => state);
  let game = tenfoot.startGame({ characters, seed, packs, rooms: 4, dungeonLevel: 1 }).result;
  const states = [game.state];
  while (states.length < STEPS && game.phase !== 'ENDED') {
    const { command } = dice.die('heed', 2) === 1 ? game.choices[0]! : dice.pick('choice', game.choices);
    game = tenfoot.playGame({ game: game.state, command }).result;
    states.push(game.state);
  }
  return states;
}

function seaFights(): Header<string>[] {
  const sides = [
    { ships: [{ vessel: 'small warship', catapults: 1, troops: 20 }] },
    { ships: [{ vessel: 'longship', crew: 'pirate', sailors: 75 }] },
  ];
  return [1, 3].map(
    (maxRounds) => tenfoot.resolveSeaFight({ sides, distance: 900, maxRounds, seed: 'brine' }).result.state,
  );
}

/** Adds each state, of the replay vectors' answers and of some games, that uses a field which no sample has used. */
export function sampleStates(before: Header<string>[]): Header<string>[] {
  const replayed = SEEDED.flatMap((operation) =>
    stored(operation)
      .vectors.flatMap(({ input, fingerprints }) => answers(operation, input, fingerprints.length))
      .flatMap((each) => (operation.kind === 'download' ? [] : statesIn(outline(outputOf(operation)), each))),
  );
  const games = RULESET_IDS.flatMap((ruleset) => ['well', 'gate', 'tomb'].flatMap((seed) => playedGame(ruleset, seed)));
  // A sea fight that is over cannot be sent back, and nor can a ship that is lost.
  const others = replayed
    .map(({ state }) => state)
    .filter((state) => state.kind !== 'SEA_FIGHT' && (state.kind !== 'SHIP' || isAfloat(state as ShipState)));
  const made = [...others, ...games, ...seaFights()];
  const pathsOf = (state: Header<string>): string[] => [
    ...fieldPaths(state, `${state.kind} ${state.version}`),
    `${state.kind} ${state.version} ${state.ruleset}`,
  ];
  const seen = new Set(before.flatMap(pathsOf));
  const samples = [...before];
  const candidates = made
    .filter((state) => state.packs === undefined && JSON.stringify(state).length <= LONGEST_SAMPLE)
    .map((state) => ({ state, paths: new Set(pathsOf(state)) }));
  for (const { state, paths } of candidates.sort((a, b) => b.paths.size - a.paths.size)) {
    if ([...paths].every((path) => seen.has(path))) continue;
    samples.push(state);
    for (const path of paths) seen.add(path);
  }
  return samples;
}

export function sampleDungeons(): StoredDungeon[] {
  const host = { freshSeed: () => 'released', link: new Keys([LINK_KEY]).linker() };
  return RULESET_IDS.map((ruleset) => {
    const call = prepare(generateDungeon, { ruleset, rooms: 4, floors: 2, specialMonsters: [{ monster: 'ogre' }] });
    const { name, links, floors } = (answer(call, host) as AnswerOf<typeof generateDungeon>).result;
    return { name, key: links!.markdown, links: Object.values({ ...links, ...floors[1]!.links }) };
  });
}

export function samplePack(): StoredPack {
  const text = readFileSync(packageFile('examples/saltmarch.yaml'), 'utf8');
  const packs = [tenfoot.checkPack({ pack: text }).pack!];
  const input = { packs, seed: 'released' };
  const states = [
    tenfoot.rollCharacter({ ...input, classId: 'beachcomber', equipment: ['boat hook'] }).result.state,
    tenfoot.rollMonsters({ ...input, monster: 'tide lurker' }).result.monsters[0]!.state,
    tenfoot.generateDungeon({ ...input, rooms: 4, specialMonsters: [{ monster: 'salt mummy' }] }).result.state,
    playedGame('BASIC', 'released', packs)
      .slice(0, 10)
      .findLast(({ ended }) => ended !== true)!,
  ];
  return { text, figures: packFigures(packs), states };
}
