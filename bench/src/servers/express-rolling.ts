import express from 'express';
import { rollDice } from '../../../dist';
import { listening } from './peer';

/** Express as it comes, with its JSON parser and one route that calls the library. */
export function listen(): Promise<number> {
  const app = express().use(express.json());
  return listening(app.post('/v1/dice/roll', (request, response) => void response.json(rollDice(request.body))));
}
