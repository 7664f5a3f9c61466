import { z } from 'zod';
import { SPELL_CLASSES } from '../kinds';
import { fields, longText, recordShape, shortText, whole } from './fields';
import { useSchema } from './power';

/** One way round of a spell. */
const formShape = {
  name: shortText,
  description: longText,
  /**
   * What casting it does, with the range, duration and targets as figures. A spell that changes nothing in a fight
   * has a `referee` effect, and `condition('ENSPELLED')` too if it stays on a creature. `MAGIC` and `SPELL` are added
   * to its natures.
   */
  use: useSchema,
};
const formSchema = fields(formShape);
export interface SpellForm extends z.output<typeof formSchema> {}

/** Where both classes have a name, the cleric's id ends in `-cleric`: `light`, `light-cleric`. */
export const spellSchema = fields({
  ...recordShape,
  ...formShape,
  class: z.enum(SPELL_CLASSES),
  level: whole(1, 9),
  /** These three as a reader wants them: `60 feet + 10 feet a level`, `2 turns`, `One creature`. */
  range: shortText,
  duration: shortText,
  area: shortText,
  reversed: formSchema.optional(),
});
export interface Spell extends z.output<typeof spellSchema> {}
