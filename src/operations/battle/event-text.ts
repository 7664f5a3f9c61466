/** A battle's events, told as lines to read. */
import { listed } from '../../core/words';
import type { View } from '../../formats/card';
import type { EventKind } from '../../rules/combat/events';
import type { EventView } from '../common/event';

interface NamedSides {
  readonly sides: readonly { readonly combatants: readonly { readonly key: string; readonly name: string }[] }[];
}

type Names = ReadonlyMap<string | null, string>;
/** An event, after the two that came before it. */
type LastThree = readonly [EventView | undefined, EventView, EventView];

const ACTIONS: readonly EventKind[] = ['ATTACK', 'SPELL', 'POWER', 'ITEM', 'TURNING', 'SURPRISE'];
const CONSEQUENCES: readonly EventKind[] = [
  'CRITICAL',
  'SPLINTER',
  'DAMAGE',
  'LOCATION',
  'NO_EFFECT',
  'SAVE',
  'HEAL',
  'CONDITION',
  'DRAIN',
  'DYING',
  'DEATH',
  'ITEM_DAMAGED',
  'SPLIT',
  'SUMMONS',
  'REFEREE',
];

/** Whether an event reads on from the line that `first` began. */
function continues(first: EventView, event: EventView): boolean {
  const sameTarget = event.target !== null && event.target === first.target;
  if (event.kind === 'CONDITION_ENDED' && sameTarget) return true;
  if (!ACTIONS.includes(first.kind)) {
    return first.kind === event.kind ? first.kind !== 'MORALE' : sameTarget && CONSEQUENCES.includes(event.kind);
  }
  if (event.actor !== null && ACTIONS.includes(event.kind)) return event.actor === first.actor;
  if (event.kind === 'FLED') return first.kind === 'TURNING';
  if ((event.kind === 'DEATH' || event.kind === 'DYING') && first.kind === 'ATTACK') return sameTarget;
  return CONSEQUENCES.includes(event.kind);
}

function isDamageOf(attack: EventView | undefined, event: EventView | undefined): boolean {
  return attack?.kind === 'ATTACK' && event?.kind === 'DAMAGE' && event.target === attack.target;
}

/** Blows at one foe and their damage make one sentence: `Troll hits Ada (talon: ...) for 5, misses (bite: ...).` */
function joined(line: string, [earlier, previous, event]: LastThree, names: Names): string {
  const open = line.slice(0, -1);
  if (isDamageOf(previous, event))
    return `${open} for ${event.amount}${/subduing damage/.test(event.text) ? ' subduing' : ''}.`;
  const last = isDamageOf(earlier, previous) ? earlier : previous;
  const verb = event.success === true ? 'hits' : 'misses';
  const lead = `${names.get(event.actor)} ${verb} ${names.get(event.target)}`;
  const isNextBlow = last?.kind === 'ATTACK' && last.target === event.target && event.text.startsWith(lead);
  return isNextBlow ? `${open}, ${verb}${event.text.slice(lead.length)}` : `${line} ${event.text}`;
}

/** What is said of one, and of several. */
const VERBS = [
  ['is ', 'are '],
  ['turns and runs', 'turn and run'],
  ['gets away', 'get away'],
  ['surrenders', 'surrender'],
  ['joins ', 'join '],
  ['closes with ', 'close with '],
] as const;

interface Sentence {
  readonly name: string;
  /** The rest of the sentence, as it would be said of several. */
  readonly plural: string;
}

function sentenceOf({ actor, target, text }: EventView, names: Names): Sentence | undefined {
  for (const name of [names.get(target), names.get(actor)]) {
    const verb = name === undefined ? undefined : VERBS.find(([one]) => text.startsWith(`${name} ${one}`));
    if (name === undefined || verb === undefined) continue;
    const plural = verb[1] + text.slice(name.length + 1 + verb[0].length);
    // `is averting its eyes` and `is hurt, and the spell is lost` have more to them than one verb.
    return /\bits\b|, and /.test(plural) ? undefined : { name, plural };
  }
  return undefined;
}

/** The same thing said of several in a row becomes one sentence: `Ada and Bren are blessed for 6 turns.` */
function gathered(events: readonly EventView[], names: Names): EventView[] {
  const runs: { readonly event: EventView; readonly plural: string | undefined; readonly who: string[] }[] = [];
  for (const event of events) {
    const sentence = sentenceOf(event, names);
    const run = runs.at(-1);
    if (sentence !== undefined && run?.plural === sentence.plural) run.who.push(sentence.name);
    else runs.push({ event, plural: sentence?.plural, who: sentence === undefined ? [] : [sentence.name] });
  }
  return runs.map(({ event, plural, who }) =>
    who.length < 2 ? event : { ...event, text: `${listed(who)} ${plural}` },
  );
}

/** One line for each action and all that came of it, under the kind of the event that began it. */
export function paragraphsOf(
  { sides }: NamedSides,
  events: readonly EventView[],
  view: View,
): Pick<EventView, 'kind' | 'text'>[] {
  const names = new Map(sides.flatMap(({ combatants }) => combatants.map(({ key, name }) => [key, name] as const)));
  const shown = gathered(
    events.filter((event) => view === 'REFEREE' || !event.secret),
    names,
  );
  const lines: Pick<EventView, 'kind' | 'text'>[] = [];
  let first: EventView | undefined;
  shown.forEach((event, index) => {
    const previous = shown[index - 1];
    const readsOn = first !== undefined && previous !== undefined && continues(first, event);
    const open = readsOn ? lines.pop() : undefined;
    lines.push(
      open && previous
        ? { kind: open.kind, text: joined(open.text, [shown[index - 2], previous, event], names) }
        : { kind: event.kind, text: event.text },
    );
    if (!readsOn || event.kind === 'ATTACK') first = event;
  });
  return lines;
}

export function eventParagraphs(battle: NamedSides, events: readonly EventView[], view: View): string[] {
  return paragraphsOf(battle, events, view).map(({ text }) => text);
}
