import fastify from 'fastify';
import mercurius from 'mercurius';
import { createSchema } from '../../../dist/server/graphql/schema';
import { LOOPBACK } from '../connection';
import { RESOLVING } from './peer';

export async function listen(): Promise<number> {
  const app = fastify();
  // Mercurius writes into the context that it is given.
  await app.register(mercurius, { schema: createSchema(), jit: 1, context: () => ({ ...RESOLVING }) });
  return Number(new URL(await app.listen({ host: LOOPBACK, port: 0 })).port);
}
