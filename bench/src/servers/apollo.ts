import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { createSchema, type Resolving } from '../../../dist/server/graphql/schema';
import { listening, RESOLVING } from './peer';

export async function listen(): Promise<number> {
  const apollo = new ApolloServer<Resolving>({ schema: createSchema() });
  await apollo.start();
  const middleware = expressMiddleware(apollo, { context: async () => RESOLVING });
  return listening(express().use('/graphql', express.json(), middleware));
}
