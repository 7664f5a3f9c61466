import { z } from 'zod';

/** The notation that a state may hold: small enough to roll every round, and to work out exactly. */
export const PLAIN_DICE = /^(?:\d{1,4}|(?:[1-9]|[1-4]\d|50)?d(?:[1-9]\d?|100)(?:[+-]\d{1,3}|\*(?:[1-9]|10))?)$/;
export const PLAIN_DICE_ADVICE = 'Write a number, or up to 50 dice of up to 100 sides, such as 1d6, 2d4+1 or 1d6*10';
export const plainDiceSchema = z.string().max(16).regex(PLAIN_DICE, PLAIN_DICE_ADVICE);
