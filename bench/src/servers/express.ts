import express from 'express';
import { monster } from '../../../dist';
import { listening } from './peer';

/** Express at its fastest: one route, bytes made beforehand, and no ETag to work out. */
export function listen(): Promise<number> {
  const bytes = Buffer.from(JSON.stringify(monster({ id: 'troll' })));
  const app = express().disable('etag').disable('x-powered-by');
  return listening(app.get('/v1/monsters/:id', (_request, response) => void response.type('json').send(bytes)));
}
