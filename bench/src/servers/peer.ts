import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { rulesets } from '../../../dist/operations/all';
import { answer, plainLink, type Host } from '../../../dist/operations/define/perform';
import { prepare } from '../../../dist/operations/define/prepare';
import type { Resolving } from '../../../dist/server/graphql/schema';
import { freshSeed } from '../../../dist/server/seed';
import { LOOPBACK } from '../connection';

const HOST: Host = { freshSeed, link: plainLink };
/** No workload names a ruleset or a view. */
const DEFAULT_CALL = prepare(rulesets, {});

/** The least that the schema's resolvers need: an input is checked and answered, with no guard and no cache. */
export const RESOLVING: Resolving = {
  answer: (_key, operation, given) => answer(prepare(operation, given), HOST),
  callOf: () => DEFAULT_CALL,
};

/** Gives the port. */
export async function listening(listener: RequestListener): Promise<number> {
  const server = createServer(listener).listen(0, LOOPBACK);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}
