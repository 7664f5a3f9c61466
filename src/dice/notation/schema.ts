import { z } from 'zod';
import { TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { type Formula, parseNotation } from './formula';

function tryToParse(notation: string): Formula | TenfootError {
  try {
    return parseNotation(notation);
  } catch (error) {
    if (error instanceof TenfootError) return error;
    throw error;
  }
}

/** Notation inside an input or a state. It comes out in normal form: `3D6 x 10` as `3d6*10`. */
export const notationSchema = z
  .string()
  .max(LIMITS.notationLength, { abort: true })
  .overwrite((notation) => {
    const formula = tryToParse(notation);
    return formula instanceof TenfootError ? notation : formula.text;
  })
  .superRefine((notation, context) => {
    const formula = tryToParse(notation);
    if (formula instanceof TenfootError) context.addIssue({ code: 'custom', message: formula.message });
  });
