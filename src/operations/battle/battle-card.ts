import { capitalized, counted, grouped, listed, spoken } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import { clipped } from '../../formats/plain';
import { nameList } from '../../rules/battle/names';
import type { Fate } from '../../rules/battle/outcome';
import { standingText } from '../combat/combatant';
import type { BattleView } from './battle-view';
import { eventParagraphs } from './event-text';

type SideView = BattleView['sides'][number];
type ParticipantView = SideView['combatants'][number];

/** Above this, a side's fallen share a line. */
const MOST_LISTED = 12;
const LONGEST_SUMMARY = 400;

function isOnField({ status }: ParticipantView): boolean {
  return status === 'STANDING' || status === 'HELPLESS';
}

function participantText(participant: ParticipantView, view: View, ongoing: boolean): string {
  const { status, distance } = participant;
  if (status === 'DEAD' || status === 'FALLEN') return status === 'DEAD' ? 'dead' : 'down, but regenerating';
  if (status === 'DYING') return standingText(participant, view);
  const gone =
    isOnField(participant) || participant.conditions.some(({ kind }) => kind === status) ? [] : [spoken(status)];
  const far = ongoing && distance !== null && distance > 5 ? [`${distance} feet from the foe`] : [];
  return [...gone, standingText(participant, view), ...far].join(', ');
}

function withFate(participants: readonly ParticipantView[], fate: Fate): ParticipantView[] {
  return participants.filter(({ status }) => status === fate);
}

function sideBlock({ name, combatants }: SideView, view: View, ongoing: boolean): Block {
  const listedAlone = (participant: ParticipantView): boolean =>
    combatants.length <= MOST_LISTED || participant.class !== null || isOnField(participant);
  const rest = combatants.filter((participant) => !listedAlone(participant));
  const fates = [...new Set(rest.map(({ status }) => status))];
  return {
    heading: capitalized(name),
    facts: [
      ...combatants
        .filter(listedAlone)
        .map((participant) => [participant.name, participantText(participant, view, ongoing)] as const),
      ...fates.map((fate) => [capitalized(spoken(fate)), withFate(rest, fate).length] as const),
    ],
  };
}

function headline({ outcome, winner, round, sides }: BattleView): string {
  if (outcome === 'ONGOING')
    return round === 0
      ? capitalized(sides.map(({ name }) => name).join(' against '))
      : `The fight goes on after round ${round}`;
  const when = round === 0 ? 'without a blow' : `after ${counted(round, 'round')}`;
  return winner === null ? `Nobody holds the field ${when}` : `Victory for ${sides[winner]?.name} ${when}`;
}

/** `the goblins: 3 dead, 2 fled`. */
function losses({ name, combatants }: SideView): string {
  const fates = [...new Set(combatants.map(({ status }) => status))];
  const parts = fates.map((fate) => {
    const those = withFate(combatants, fate);
    const named = combatants.length > 1 && fate !== 'STANDING' && those.every((each) => each.class !== null);
    return `${combatants.length === 1 ? '' : `${named ? nameList(those) : those.length} `}${spoken(fate)}`;
  });
  return `${capitalized(name)}: ${parts.join(', ')}.`;
}

function earnings({ winner, sides }: BattleView): string {
  const xp = winner === null ? 0 : (sides[winner]?.xp ?? 0);
  return xp === 0 ? '' : `${grouped(xp)} XP earned.`;
}

export function battleSummary(battle: BattleView): string {
  const { round, outcome, distance, sides } = battle;
  const surprised = sides.filter((side) => side.surprised).map(({ name }) => name);
  const opening = `${headline(battle)}, at ${distance} feet.${surprised.length === 0 ? '' : ` Surprised: ${listed(surprised)}.`}`;
  const text =
    round === 0 && outcome === 'ONGOING'
      ? opening
      : [`${headline(battle)}.`, ...sides.map(losses), earnings(battle)].join(' ');
  return clipped(text, LONGEST_SUMMARY);
}

export function battleCard(battle: BattleView, view: View, story: readonly Block[]): Card {
  const { sides, round, outcome, notes } = battle;
  return {
    title: headline(battle),
    subtitle: round === 0 ? undefined : [...sides.map(losses), earnings(battle)].join(' '),
    blocks: [
      ...story,
      ...sides.map((side) => sideBlock(side, view, outcome === 'ONGOING' && round > 0)),
      { heading: 'For the referee', items: view === 'PLAYER' ? [] : notes },
    ],
  };
}

/** The card of a step that has only its own events to tell. */
export function stepCard(battle: BattleView, view: View, heading?: string): Card {
  return battleCard(battle, view, [{ heading, items: eventParagraphs(battle, battle.events, view) }]);
}
