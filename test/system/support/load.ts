import { times } from '../../../src/core/math';
import { rollDice } from '../../../src/operations/dice';
import { call } from '../../support/call';
import { until } from '../../support/until';
import { post } from './answers';

const CLIENTS = 8;
const NOTATION = '10d100';
const DOCUMENT = 'mutation ($input: RollDiceInput!) { rollDice(input: $input) { result { total } } }';

/** Rolls by REST and GraphQL in turn, and checks that the answer is this very request's. */
async function roll(url: string, seed: number): Promise<void> {
  const input = { notation: NOTATION, seed };
  const response = await (seed % 2 === 0
    ? post(`${url}/v1/dice/roll`, input)
    : post(`${url}/graphql`, { query: DOCUMENT, variables: { input } }));
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${text}`);
  const body = JSON.parse(text);
  if ((body.data?.rollDice ?? body).result.total !== call(rollDice, input).result.total) throw new Error(text);
}

/**
 * Does each step while clients call without pause, with 200 requests before and after each. Gives the failures of the
 * requests that were lost. No client tries twice.
 */
export async function underLoad(url: string, ...steps: readonly (() => unknown)[]): Promise<string[]> {
  const lost: string[] = [];
  let sent = 0;
  let calling = true;
  const clients = times(CLIENTS, async () => {
    while (calling) await roll(url, sent++).catch((error: Error) => lost.push(`${error} ${error.cause ?? ''}`));
  });
  try {
    for (const step of [() => undefined, ...steps]) {
      await step();
      const enough = sent + 200;
      await until(() => sent >= enough);
    }
  } finally {
    calling = false;
    await Promise.all(clients);
  }
  return lost;
}
