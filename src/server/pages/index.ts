import { Router } from 'express';

/** The pages for a browser. They need no key. */
export function pages(): Router {
  return Router();
}
