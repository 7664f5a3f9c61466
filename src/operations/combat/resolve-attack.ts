import { z } from 'zod';
import { sumBy } from '../../core/math';
import { listed, signed, spoken } from '../../core/words';
import type { Block, View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import { makeAttack } from '../../rules/combat/declare-attack';
import type { EventKind } from '../../rules/combat/events';
import { thac0Of } from '../../rules/combat/figures';
import type { StrikeResult } from '../../rules/combat/hit-roll';
import { bestArmorClassHit } from '../../rules/combat/strike-figures';
import { printArmorClass } from '../../rules/model/armor-words';
import type { Options } from '../../rules/model/options';
import { eventLines, EventType, eventView } from '../common/event';
import { defineAction, objectType, type Frozen } from '../define';
import { ACTION_FIELDS, ACTION_LABELS, actionCost, standingBlock } from './action';
import { ATTACK_FIELDS, attackRequest, STRIKE_FIELDS } from './attack-input';
import { CombatantType } from './combatant';
import { heftOf } from './heft';
import { LocationType, locationView } from './hit-location';
import { SentRoster } from './sent-roster';

const StrikeType = objectType('AttackRoll', 'One attack of a routine, as it fell out.', {
  ...STRIKE_FIELDS,
  natural: z.int().nullable().describe('The face of the d20. Null when it needed no roll.'),
  total: z.int().nullable().describe('The roll with its modifiers.'),
  hit: z.boolean().describe('Whether it hit. With no target, whether it hits any Armor Class at all.'),
  critical: z.boolean().describe('Whether it was a critical hit, under `criticalHits`.'),
  bestArmorClass: z
    .int()
    .nullable()
    .describe('With no target, the best Armor Class that it hits; null for none, or for any.'),
  hitsAnyArmorClass: z
    .boolean()
    .describe('With no target, whether it hits whatever the Armor Class, as a natural 20 does.'),
  damage: z
    .int()
    .describe('What the target took, from the hit and its effects; with no target, what a hit would deal.'),
  location: LocationType.nullable().describe('Where it landed, under hit location.'),
  effects: z.array(EventType).describe('What followed besides plain damage: saves, conditions, drains, immunities.'),
});
type StrikeView = Frozen<z.output<typeof StrikeType>>;

const AttackResultType = objectType('AttackResult', 'One combatant’s attacks for a round.', {
  attacks: z.array(StrikeType).describe('Each attack, in order.'),
  damage: z.int().describe('The damage of them all.'),
  attacker: CombatantType.describe('The attacker afterward.'),
  target: CombatantType.nullable().describe('The target afterward.'),
  hitPointsAssumed: z
    .boolean()
    .describe(
      'Nothing said how tough the target is, so it was given one Hit Die. The summary and the readable formats then leave out how it stands.',
    ),
  ...ACTION_FIELDS,
});

const SIGNS_OF_TOUGHNESS = [
  'monster',
  'statLine',
  'character',
  'group',
  'class',
  'classId',
  'level',
  'hitDice',
  'hitPoints',
  'maxHitPoints',
] as const;

const SUMMARIZED: readonly EventKind[] = [
  'CRITICAL',
  'SPLINTER',
  'LOCATION',
  'NO_EFFECT',
  'SPLIT',
  'DRAIN',
  'CONDITION',
  'ITEM_DAMAGED',
  'DYING',
  'DEATH',
];

/** A death is no news when the hit points were made up. */
function told<Event extends { readonly kind: string }>(events: readonly Event[], hitPointsAssumed: boolean): Event[] {
  return events.filter(({ kind }) => !hitPointsAssumed || kind !== 'DEATH');
}

function strikeView(
  { name, figures, natural, hit, events, dealt, location }: StrikeResult,
  attacker: Creature,
  target?: Creature,
): StrikeView {
  const modifier = figures?.hit.total ?? 0;
  const best =
    target === undefined && figures !== null ? bestArmorClassHit(thac0Of(attacker), natural ?? 20, modifier) : null;
  const harms = events.filter((event) => event.kind === 'DAMAGE' && event.target === target?.key);
  return {
    name,
    needed: figures?.needed ?? null,
    modifiers: figures?.hit.parts ?? [],
    damageModifiers: figures?.damage.parts ?? [],
    natural,
    total: natural === null ? null : natural + modifier,
    hit: target === undefined && figures !== null ? best !== null : hit,
    critical: events.some(({ kind }) => kind === 'CRITICAL'),
    bestArmorClass: best === -Infinity ? null : best,
    hitsAnyArmorClass: best === -Infinity,
    damage: dealt ?? sumBy(harms, (event) => event.amount ?? 0),
    location: location === undefined ? null : locationView(location),
    effects: events.filter((event) => event.kind !== 'ATTACK' && event !== harms[0]).map(eventView),
  };
}

/** What happened before any attack was made, or instead of one. */
function besides(attacks: readonly StrikeView[], events: StrikeView['effects']): StrikeView['effects'] {
  const first = events.findIndex(({ kind }) => kind === 'ATTACK' || kind === 'POWER');
  const before = attacks.length === 0 ? events : events.slice(0, Math.max(0, first));
  return before.filter(({ text }) => !attacks[0]?.effects.some((each) => each.text === text));
}

function reachText({ hit, bestArmorClass }: StrikeView, options: Options): string {
  return hit ? `hits ${bestArmorClass === null ? 'any AC' : printArmorClass(options, bestArmorClass)}` : 'hits no AC';
}

function resultText({ hit, critical, location }: StrikeView): string {
  const result = critical ? 'critical hit' : hit ? 'hit' : 'miss';
  return location === null ? result : `${result}, ${spoken(location.part)}`;
}

/** Players are not told what each modifier comes from, since that would name a curse or an unknown blade. */
function attacksTable(attacks: readonly StrikeView[], aimed: boolean, view: View, options: Options): Block {
  const modifiers = ({ modifiers: parts }: StrikeView): string =>
    view === 'PLAYER'
      ? signed(sumBy(parts, (part) => part.value))
      : parts.map((part) => `${signed(part.value)} ${part.source}`).join(', ');
  return {
    columns: ['Attack', 'Roll', 'Modifiers', 'Needs', 'Result', 'Damage'],
    rows: attacks.map((each) => [
      each.name,
      String(each.natural ?? '-'),
      each.modifiers.length === 0 ? '-' : modifiers(each),
      String(each.needed ?? '-'),
      aimed ? resultText(each) : reachText(each, options),
      String(each.damage),
    ]),
  };
}

export const resolveAttack = defineAction({
  name: 'resolveAttack',
  route: '/v1/attacks/resolve',
  topic: 'Combat',
  description:
    'Resolve one combatant’s attacks for a round. A monster makes its whole routine, and each hit’s saves and effects are applied. With no target, each attack gives the best Armor Class that it hits.',
  input: ATTACK_FIELDS,
  example: {
    attacker: { class: 'DWARF', level: 3, abilities: { strength: 16 } },
    target: { monster: 'troll' },
    weapon: 'sword +1',
    seed: 'bridge',
  },
  labels: ACTION_LABELS,
  result: AttackResultType,
  cost: ({ attacker, target }, { ruleset }) => actionCost([attacker, target]) * heftOf(ruleset, [attacker]),
  run(input, context) {
    const roster = new SentRoster(context, input.surroundings);
    const attacker = roster.one(input.attacker, 'attacker', 0);
    const target = input.target && roster.one(input.target, 'target', 1);
    const strikes = makeAttack(roster.fight, attacker, target, attackRequest(roster.fight, attacker, input));
    const attacks = strikes.map((strike) => strikeView(strike, attacker, target));
    return {
      attacks,
      damage: sumBy(attacks, (each) => each.damage),
      attacker: roster.view(attacker),
      target: target ? roster.view(target) : null,
      hitPointsAssumed: target !== undefined && SIGNS_OF_TOUGHNESS.every((sign) => input.target?.[sign] === undefined),
      ...roster.aftermath(),
    };
  },
  summary({ attacks, damage, attacker, target, hitPointsAssumed, events }, _view, { options }) {
    if (attacks.length === 0 && events.length > 0) return events.map((event) => event.text).join(' ');
    if (target === null) {
      return `${attacker.name}: ${attacks.map((each) => `${each.name} ${reachText(each, options)} for ${each.damage}`).join('; ')}.`;
    }
    const hits = attacks.filter((each) => each.hit);
    if (hits.length === 0) return `${attacker.name} misses ${target.name}.`;
    const how =
      attacks.length === 1
        ? `(${listed(hits.map((each) => each.name))})`
        : `with ${hits.length} of ${attacks.length} attacks`;
    const after = told(events, hitPointsAssumed).filter(({ kind }) => SUMMARIZED.includes(kind));
    const dealt = damage === 0 ? '' : ` for ${damage} damage`;
    return [`${attacker.name} hits ${target.name} ${how}${dealt}.`, ...new Set(after.map((event) => event.text))].join(
      ' ',
    );
  },
  card: ({ attacks, attacker, target, hitPointsAssumed, events }, view, { options }) => ({
    title: target === null ? `${attacker.name} attacks` : `${attacker.name} attacks ${target.name}`,
    blocks: [
      attacksTable(attacks, target !== null, view, options),
      {
        items: eventLines(
          told([...besides(attacks, events), ...attacks.flatMap((each) => each.effects)], hitPointsAssumed),
          view,
        ),
      },
      standingBlock(target === null || hitPointsAssumed ? [attacker] : [attacker, target], view),
    ],
  }),
});
