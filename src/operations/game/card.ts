import { CHOICES_HEADING, type Card, type Fact, type View } from '../../formats/card';
import { clipped } from '../../formats/plain';
import { DICE_HEADING } from '../../formats/rolls';
import type { Rules } from '../../rules/characters/rules';
import { armorClassFact } from '../../rules/model/armor-words';
import type { Options } from '../../rules/model/options';
import type { Players } from './players';
import type { GameView } from './view';

const LONGEST_SUMMARY = 400;

function standingLine({ hitPoints, dead, conditions, hasOrder }: Players['party'][number]): string {
  if (dead) return 'dead';
  return [`${hitPoints.current}/${hitPoints.max} hp`, ...conditions, ...(hasOrder ? ['ready'] : [])].join(', ');
}

function facedFact({ name, hitPoints, armorClass }: GameView['faced'][number], options: Options): Fact {
  return [name, `${hitPoints.current}/${hitPoints.max} hp, AC ${armorClassFact(options, armorClass)[1]}`];
}

export function gameSummary({ players: { events, text } }: GameView): string {
  const told = events.map((event) => event.text).join(' ');
  return clipped(
    told === '' || told.length > LONGEST_SUMMARY ? `${events.at(-1)?.text ?? ''} ${text}`.trim() : told,
    LONGEST_SUMMARY,
  );
}

/** Of a battle's many orders, those of the first character who has none. */
function choiceLines(choices: GameView['choices']): string[] {
  const first = choices.find(({ command }) => command.kind === 'ORDER')?.character;
  const shown = choices.filter(({ command, character }) => command.kind !== 'ORDER' || character === first);
  return shown.map(({ label }, index) => `${index + 1}. ${label}`);
}

/** The players' card is drawn from `players` and `choices` alone. */
export function gameCard(
  { players, choices, notes, phase, floor, room, faced }: GameView,
  view: View,
  { options }: Rules,
): Card {
  const { title, text, events, exits, party, light, time } = players;
  const where = room === null ? [] : [`The party is in room ${room} of floor ${floor}.`];
  return {
    title,
    subtitle: phase === 'TOWN' ? time : `${time}. Light: ${light.toLowerCase()}`,
    keepsEnding: true,
    choices: choices.map(({ key, label, command, character }, index) => {
      // The prudent choice is always a button.
      const owner = index === 0 && command.kind !== 'ORDER' ? undefined : party.find((each) => each.key === character);
      return { key, label, ...(owner && { menu: owner.name }) };
    }),
    blocks: [
      { text: events.map((event) => event.text).join('\n') },
      { text },
      { heading: 'Exits', items: phase === 'BATTLE' || phase === 'ENDED' ? [] : exits.map((exit) => exit.text) },
      { heading: 'The party', facts: party.map((member) => [member.name, standingLine(member)]) },
      { heading: 'They face', facts: view === 'PLAYER' ? [] : faced.map((each) => facedFact(each, options)) },
      { heading: 'For the referee', items: view === 'PLAYER' ? [] : [...notes, ...where] },
      { heading: CHOICES_HEADING, text: choiceLines(choices).join('\n') },
      // The rolls would tell the players of distances and chances that they have not seen.
      ...(view === 'PLAYER' ? [{ heading: DICE_HEADING, items: [] }] : []),
    ],
  };
}
