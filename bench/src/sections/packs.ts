import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importMonsters } from '../../../dist';
import { times } from '../../../dist/core/math';
import { onConnections } from '../load';
import { interleaved, serial, timed, type Contender, type Pace } from '../measure';
import { atMost, compared, duration, type Row } from '../report';
import { launch, type Server } from '../servers/launch';

const MONSTERS = 200;
const FEW_BLOCKS = 50;

function monster(index: number): object {
  return {
    name: `Mire Beast ${index}`,
    description: 'It lies under the duckweed until something warm wades past.',
    armorClass: index % 10,
    hitDice: `${1 + (index % 9)}+1`,
    morale: 6 + (index % 6),
    movement: { walk: 90, swim: 120 },
    attacks: [
      { name: 'claw', count: 2, damage: '1d4' },
      { name: 'bite', damage: '1d8' },
    ],
  };
}

const PACK = { id: 'mire', monsters: times(MONSTERS, monster) };
const PACK_JSON = JSON.stringify(PACK);

function bestiary(blocks: number): string {
  const block = (index: number): string =>
    `## Mire Beast ${index}\n\nAC ${index % 10} [${19 - (index % 10)}], HD ${1 + (index % 9)}+1*, ` +
    'Att 2 × claw (1d4), 1 × bite (1d8 + poison), MV 90’ (30’), ML 8, AL Neutral, NA 1d4 (2d6), TT C\n\n' +
    '- **Poison:** Causes death (save versus poison).\n';
  return times(blocks, block).join('\n');
}

function imported(text: string, blocks: number): number {
  if (importMonsters({ text }).monsters.length !== blocks) throw new Error('A block was lost');
  return blocks;
}

/** Gives the mean nanoseconds of an attack, one request at a time. `packs` is JSON. */
function attack(server: Server, packs: string): Contender {
  const rest = `"attacker":{"class":"DWARF"},"target":{"monster":"troll"},"packs":${packs}}`;
  return async (ms) => {
    const start = performance.now();
    const [calls = 1] = await onConnections(server, 1, async (connection) => {
      let answered = 0;
      for (; performance.now() - start < ms; answered++) {
        await connection.send({ path: '/v1/attacks/resolve', body: `{"seed":${serial()},${rest}` });
      }
      return answered;
    });
    return ((performance.now() - start) * 1e6) / calls;
  };
}

export async function* packs(pace: Pace): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-packs-'));
  writeFileSync(join(folder, 'mire.json'), PACK_JSON);
  const server = await launch('tenfoot', { PACKS_DIR: folder }).finally(() => rmSync(folder, { recursive: true }));
  // These differ by little, so they take many short turns.
  const { none, loaded, sent, parsed } = await interleaved(
    { ...pace, roundMs: pace.roundMs / 5, rounds: pace.rounds * 5 },
    {
      none: attack(server, '[]'),
      loaded: attack(server, '["mire"]'),
      sent: attack(server, `[${PACK_JSON}]`),
      parsed: timed(() => JSON.parse(PACK_JSON)),
    },
  );
  server.stop();
  const work = `An attack under a pack of ${MONSTERS} monsters`;
  yield compared({ work, against: 'No pack', unit: duration, ours: loaded, theirs: none, target: atMost(1.1) });
  yield compared({
    work: 'The same pack sent again: time added',
    against: '`JSON.parse`',
    unit: duration,
    ours: sent.map((ns, round) => ns - (none[round] ?? NaN)),
    theirs: parsed,
    target: atMost(3),
  });

  const [short, long] = [bestiary(FEW_BLOCKS), bestiary(10 * FEW_BLOCKS)];
  const figures = await interleaved(pace, {
    ours: timed(() => imported(long, 10 * FEW_BLOCKS)),
    theirs: timed(() => imported(short, FEW_BLOCKS)),
  });
  const blocks = { work: `\`importMonsters\`, ${10 * FEW_BLOCKS} blocks`, against: `${FEW_BLOCKS} blocks` };
  yield compared({ ...blocks, unit: duration, ...figures, target: atMost(12) });
}
