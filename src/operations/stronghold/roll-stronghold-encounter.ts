import { z } from 'zod';
import { capitalized, slug } from '../../core/words';
import type { View } from '../../formats/card';
import { armorClassFact } from '../../rules/model/armor-words';
import { HIGHEST_LEVEL } from '../../rules/model/basics';
import { RECEPTIONS, RULER_CLASSES, type Reception } from '../../rules/model/edition/stronghold';
import { hasStrongholds } from '../../rules/model/lookups';
import { meetStronghold, RECEPTION_LABELS } from '../../rules/stronghold/reception';
import { RECEPTION_WORDS } from '../../rules/stronghold/tables';
import { notesField } from '../campaign/fields';
import { defineAction, enumType, objectType } from '../define';

const RulerClassType = enumType(
  'RulerClass',
  'A class whose stronghold can be rolled. The referee designs any other.',
  RULER_CLASSES,
);

const PatrolType = objectType(
  'Patrol',
  'A stronghold’s soldiers. Send the whole of this to a battle, as one combatant.',
  {
    monster: z.string().describe('Whose figures they have, apart from those below.'),
    name: z.string().describe('What kind of troops they are.'),
    count: z.int().describe('How many.'),
    armorClass: z.int().describe('Descending.'),
    weapon: z.string().describe('What they fight with first.'),
    morale: z.int().describe('Their morale.'),
  },
);

const MeetingType = objectType('StrongholdEncounter', 'How a stronghold meets travelers.', {
  class: RulerClassType.describe('Its ruler’s class.'),
  level: z.int().describe('Its ruler’s level.'),
  patrol: PatrolType.describe('Those who ride or march out.'),
  reaction: enumType(
    'Reception',
    'What a patrol does with travelers. CHASE may be a toll instead.',
    RECEPTIONS,
  ).describe('What the patrol does.'),
  notes: notesField,
});
type Meeting = z.output<typeof MeetingType>;

const NOTES: Readonly<Record<Reception, readonly string[]>> = {
  CHASE: ['The referee chooses between a chase and a toll, and sets the toll.'],
  IGNORE: [],
  INVITE: ['The referee decides why. An invitation need not be kindly meant.'],
};

function meetingText({ class: name, level, patrol, reaction }: Meeting, view: View): string {
  const ruler = view === 'PLAYER' ? '' : ` of a level ${level} ${slug(name)}`;
  return `The patrol${ruler} (${patrol.name} × ${patrol.count}) ${RECEPTION_WORDS[reaction]}.`;
}

export const rollStrongholdEncounter = defineAction({
  name: 'rollStrongholdEncounter',
  route: '/v1/strongholds/encounter',
  topic: 'Strongholds',
  description:
    'Roll how a stronghold in the wilderness meets travelers: its ruler, its patrol, and whether they are chased, ignored or invited in.',
  availableIn: hasStrongholds,
  input: {
    class: RulerClassType.optional().describe('The ruler’s class. Left out, any of the three.'),
    level: z.int().min(1).max(HIGHEST_LEVEL).optional().describe('The ruler’s level. Rolled when left out.'),
  },
  example: { class: 'FIGHTER', seed: 'march' },
  labels: RECEPTION_LABELS,
  result: MeetingType,
  run(given, context) {
    const { reception, sidearm, ...meeting } = meetStronghold(context, given);
    return {
      ...meeting,
      reaction: reception,
      notes: [...NOTES[reception], ...(sidearm === undefined ? [] : [`Each has a ${sidearm} besides.`])],
    };
  },
  summary: meetingText,
  card: (meeting, view, { options }) => ({
    title: 'A stronghold’s patrol',
    subtitle: meetingText(meeting, view),
    blocks:
      view === 'PLAYER'
        ? []
        : [
            {
              facts: [
                armorClassFact(options, meeting.patrol.armorClass),
                ['Weapon', capitalized(meeting.patrol.weapon)],
                ['Morale', meeting.patrol.morale],
              ],
            },
            { items: meeting.notes },
          ],
  }),
});
