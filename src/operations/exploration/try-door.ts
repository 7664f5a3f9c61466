import { z } from 'zod';
import { findMonster, findSpell, spellListOf } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { DOOR_FASTENINGS, DOOR_METHODS, type Fastening } from '../../rules/exploration/door-work';
import { DOOR_LABELS, workDoor } from '../../rules/exploration/doors';
import { abilityScoreSchema, ROUNDS_PER_TURN } from '../../rules/model/basics';
import { roundsText } from '../../rules/model/effects/duration';
import { CharacterType, characterView } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { defineAction, enumType, objectType, type Parsed } from '../define';
import { ableCreature } from './check-input';
import { specimenOf } from './monster-input';

const MethodType = enumType(
  'DoorMethod',
  'What is done to a door: FORCE it with a shoulder, SPIKE it in place, BREAK it with axes or fire, or CAST a spell at it.',
  DOOR_METHODS,
);

const FasteningType = enumType(
  'DoorFastening',
  'What keeps a door shut. HELD is by hold portal, and WIZARD_LOCKED by wizard lock.',
  DOOR_FASTENINGS,
);

const levelField = z.int().min(1).max(100);

const resultShape = {
  method: MethodType.describe('What was done.'),
  success: z.boolean().describe('Whether it worked.'),
  open: z.boolean().describe('Whether the work has opened the way.'),
  chance: z.number().describe('The chance that each try had.'),
  rounds: z.int().describe('How long it took. A turn is 60 rounds.'),
  noticed: z.boolean().describe('Whether anything behind the door has heard, and so cannot be surprised.'),
  character: CharacterType.nullable().describe('The character who was sent, less any spike or spell.'),
  door: FasteningType.nullable().describe('What keeps the door shut whenever it is closed; null when nothing does.'),
  barred: z.boolean().describe('Whether a bar is still in place.'),
  lockLevel: z.int().nullable().describe('The level of the caster whose spell is on the door, if that is known.'),
  spellId: z.string().nullable().describe('The spell that was cast.'),
  lastsRounds: z.int().nullable().describe('How long the hold that was cast lasts. A wizard lock has no end.'),
};
type DoorResult = Parsed<typeof resultShape>;

const SPELL_WORDS: Readonly<Partial<Record<Fastening, string>>> = { HELD: 'hold', WIZARD_LOCKED: 'wizard lock' };

function spellOn({ door }: DoorResult): string | undefined {
  return door === null ? undefined : SPELL_WORDS[door];
}

function forcingText(result: DoorResult): string {
  const { success, rounds } = result;
  const spell = spellOn(result);
  if (spell !== undefined) {
    return success ? `The door opens, and the ${spell} returns if it shuts.` : `The ${spell} keeps the door shut.`;
  }
  return success
    ? `The door gives ${rounds === 1 ? 'at the first try' : `after ${rounds} tries`}.`
    : `The door holds after ${counted(rounds, 'try', 'tries')}.`;
}

function castingText(result: DoorResult): string {
  const { success, open, lastsRounds } = result;
  const spell = spellOn(result);
  if (!success) return 'The bar falls, but the door is still locked.';
  if (open) return spell === undefined ? 'The door swings open.' : forcingText(result);
  return lastsRounds === null
    ? 'The door is sealed until the spell is dispelled.'
    : `The door is held shut for ${roundsText(lastsRounds)}.`;
}

function doorText(result: DoorResult): string {
  const { method, rounds, noticed, character } = result;
  const sentences = {
    FORCE: forcingText(result),
    CAST: castingText(result),
    SPIKE: `${character?.name ?? 'The party'} spikes the door in place.`,
    BREAK: `The door is in pieces after ${roundsText(rounds)}.`,
  };
  return noticed ? `${sentences[method]} Whatever is behind it has heard.` : sentences[method];
}

export const tryDoor = defineAction({
  name: 'tryDoor',
  route: '/v1/doors/try',
  topic: 'Exploration',
  description:
    'Force a stuck door, spike a door in place, break a wooden one down, or cast knock, hold portal or wizard lock at one. To pick a lock, use `checkSkill`.',
  input: {
    method: MethodType.default('FORCE').describe('What to do. With a `spell` it is CAST.'),
    door: FasteningType.default('STUCK').describe('A stuck door can be forced, and one under a spell by the mighty.'),
    barred: z.boolean().default(false).describe('It has a bar on the far side as well.'),
    lockLevel: levelField.optional().describe('The level of whoever held or wizard-locked it.'),
    spell: nameField('Knock, hold portal or wizard lock. A character must have it ready, and spends it.').optional(),
    character: CharacterStateType.optional().describe('Whoever does it. Spiking uses up one of their spikes.'),
    monster: nameField('In place of a character. A monster opens a stuck door with no roll.').optional(),
    level: levelField.optional().describe('In place of the character’s level or the monster’s Hit Dice.'),
    usesMagic: z.boolean().optional().describe('For a wizard lock; left out, whether it can cast spells.'),
    ownSpell: z.boolean().optional().describe('Whoever tries the wizard lock is the one who cast it.'),
    strength: abilityScoreSchema.optional().describe('In place of the character’s; with neither, 10.'),
    tries: z
      .int()
      .min(1)
      .max(ROUNDS_PER_TURN)
      .default(1)
      .describe('How often to try forcing, once a round, before giving up.'),
  },
  example: { strength: 16, tries: 3, seed: 'crypt' },
  labels: DOOR_LABELS,
  cost: () => 10,
  result: objectType('DoorResult', 'What came of work on a door.', resultShape),
  run({ character: sent, monster, spell: name, ...request }, context) {
    const { ruleset } = context;
    if (sent !== undefined && monster !== undefined)
      throw badInput('Send "character" or "monster", not both.', 'monster');
    const kind = monster === undefined ? undefined : at('monster', () => findMonster(ruleset, monster));
    const worker = sent ? ableCreature(context, sent) : kind && specimenOf(ruleset, kind);
    const spell =
      name === undefined
        ? undefined
        : at('spell', () => findSpell(ruleset, name, sent && spellListOf(ruleset, sent)).spell);
    const method = spell !== undefined && request.method === 'FORCE' ? 'CAST' : request.method;
    const { character, ...work } = workDoor(context, { ...request, method, spell, worker });
    return { method, ...work, character: character && characterView(context, character) };
  },
  summary: doorText,
  card: (result) => ({ title: 'A door', blocks: [{ text: doorText(result) }] }),
});
