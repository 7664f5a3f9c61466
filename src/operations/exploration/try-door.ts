import { z } from 'zod';
import { counted } from '../../core/words';
import { DOOR_FASTENINGS, DOOR_LABELS, DOOR_METHODS, workDoor } from '../../rules/exploration/doors';
import { abilityScoreSchema, ROUNDS_PER_TURN } from '../../rules/model/basics';
import { roundsText } from '../../rules/model/effects/duration';
import { CharacterType, characterView } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { defineAction, enumType, objectType, type Parsed } from '../define';
import { ableCreature } from './check-input';

const MethodType = enumType(
  'DoorMethod',
  'What is done to a door: FORCE it with a shoulder, SPIKE it in place, or BREAK it with axes or fire.',
  DOOR_METHODS,
);

const resultShape = {
  method: MethodType.describe('What was done.'),
  success: z.boolean().describe('Whether it worked.'),
  chance: z.number().describe('The chance that each try had.'),
  rounds: z.int().describe('How long it took. A turn is 60 rounds.'),
  noticed: z.boolean().describe('Whether anything behind the door has heard, and so cannot be surprised.'),
  character: CharacterType.nullable().describe('The character who was sent, less any spike.'),
};

function doorText({ method, success, rounds, noticed, character }: Parsed<typeof resultShape>): string {
  const sentences = {
    FORCE: success
      ? `The door gives ${rounds === 1 ? 'at the first try' : `after ${rounds} tries`}.`
      : `The door holds after ${counted(rounds, 'try', 'tries')}.`,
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
    'Force a stuck door, spike a door in place, or break a wooden one down. To pick a lock, use `checkSkill`.',
  input: {
    method: MethodType.default('FORCE').describe('What to do.'),
    door: enumType('DoorFastening', 'What keeps a door shut.', DOOR_FASTENINGS)
      .default('STUCK')
      .describe('Only a stuck door can be forced.'),
    character: CharacterStateType.optional().describe('Whoever does it. Spiking uses up one of their spikes.'),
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
  run(request, context) {
    const { ruleset } = context;
    if (request.character !== undefined) ableCreature(ruleset, request.character);
    const { character, ...work } = workDoor(context, request);
    return { method: request.method, ...work, character: character ? characterView(ruleset, character) : null };
  },
  summary: doorText,
  card: (result) => ({ title: 'A door', blocks: [{ text: doorText(result) }] }),
});
