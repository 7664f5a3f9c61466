import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { Labels } from '../../dice/dice';
import { unloggedDice } from '../../dice/roller';
import type { Block, View } from '../../formats/card';
import { removeCondition } from '../../rules/combat/conditions';
import type { Capacity, Creature } from '../../rules/combat/creature';
import { combatantOf, creatureFrom } from '../../rules/combat/creatures';
import { COMBAT_LABELS, openFight, type Fight } from '../../rules/combat/fight';
import { can, hindrance } from '../../rules/combat/status';
import type { Surrounding } from '../../rules/model/effects/terms';
import { freeKey, header } from '../../rules/model/state';
import { keyOf, type Member } from '../../rules/monsters/combatant';
import type { GroupState } from '../../rules/monsters/group';
import { EventType, eventView, type EventView } from '../common/event';
import type { Frozen, Parsed } from '../define';
import { groupView, MonsterGroupType } from '../monsters/group';
import { COMBATANT_LABELS, combatantView, enlist, headcount, standingText, type CombatantView } from './combatant';
import type { CombatantFields } from './combatant-input';
import type { Setting } from './combatant-sources';

export const STEP_LABELS = { ...COMBAT_LABELS, ...COMBATANT_LABELS } as const satisfies Labels;

/** What the result of every single step ends with. */
export const STEP_FIELDS = {
  events: z.array(EventType).describe('All that happened, in order.'),
  notes: z.array(z.string()).describe('What is left for the referee to decide.'),
  monsters: z
    .array(MonsterGroupType)
    .describe(
      'The groups that took part, with their new states, and any that were summoned. Send one back as `group`.',
    ),
};

/** Making a combatant from a class takes about this many units. */
const COMBATANT_COST = 8;

export function stepCost(inputs: readonly (CombatantFields | undefined)[]): number {
  return inputs.reduce(
    (cost, input) => cost + (input?.group?.members.length ?? 0),
    COMBATANT_COST * (1 + headcount(inputs)),
  );
}

export function checkCapacity(creature: Creature, capacity: Capacity, verb: string, path: string): void {
  if (!can(creature, capacity))
    throw ruleViolation(`${creature.name} is ${hindrance(creature, capacity)}, and cannot ${verb}.`, path);
}

export function standingBlock(combatants: readonly Omit<CombatantView, 'state'>[], view: View): Block {
  const unique = new Map(combatants.map((each) => [each.key, each]));
  return { facts: [...unique.values()].map((each) => [each.name, standingText(each, view)]) };
}

interface Party {
  readonly group: GroupState;
  /** Those on the stage, by the key that they have in the group. */
  readonly staged: Map<string, Creature>;
}

/** The combatants of one single step. A state that is sent twice, as when a cleric heals itself, is one creature. */
export class Roster {
  readonly fight: Fight;
  private readonly taken = new Set<string>();
  private readonly characters = new Map<string, Creature>();
  private readonly ownKeys = new Map<Creature, string>();
  private readonly parties = new Map<string, Party>();

  constructor(
    private readonly setting: Setting,
    surroundings?: readonly Surrounding[],
  ) {
    this.fight = openFight({ ...setting, dice: setting.dice ?? unloggedDice('unused') }, [], surroundings);
  }

  all(input: CombatantFields, path: string, side: number): Creature[] {
    const { character, group } = input;
    const sent = character !== undefined && Object.keys(input).length === 1 ? JSON.stringify(character) : undefined;
    const known = sent === undefined ? undefined : this.characters.get(sent);
    if (known !== undefined) return [known];

    const setting = { ...this.setting, dice: this.setting.dice?.stream(path) };
    const fallbackKey = path.replace(/s\.\d+$/, '');
    const made = at(path, () => enlist(setting, input, this.taken, fallbackKey));
    const creatures = made.map((combatant) => creatureFrom(setting.ruleset, combatant, side));
    const [first] = creatures;
    if (first !== undefined && character !== undefined) {
      this.characters.set(sent ?? JSON.stringify(character), first);
      if (creatures.length === 1) this.ownKeys.set(first, input.key ?? character.key);
    }
    const members = group === undefined ? undefined : this.joinGroup(group, input, creatures);
    if (group === undefined && first?.monster) this.formGroup(first.monster.id, creatures);
    this.fight.creatures.push(...creatures.filter((each) => members?.includes(each) ?? true));
    return members ?? creatures;
  }

  /** Of a group, the member named, or else the first that lives. */
  one(input: CombatantFields, path: string, side: number): Creature {
    if ((input.count ?? 1) > 1) throw badInput(`"${path}" is one combatant. Leave "count" out.`, `${path}.count`);
    const members = input.group?.members;
    const member = input.member ?? (members?.find((each) => each.hitPoints > 0) ?? members?.[0])?.key;
    const [creature] = this.all(member === undefined ? input : { ...input, member }, path, side);
    if (creature === undefined) throw badInput(`"${path}" names nobody.`, path);
    return creature;
  }

  private joinGroup(group: GroupState, input: CombatantFields, creatures: readonly Creature[]): Creature[] {
    const id = JSON.stringify(group);
    const party = this.parties.get(id) ?? { group, staged: new Map<string, Creature>() };
    this.parties.set(id, party);
    const keys = group.members.map(({ key }) => key).filter((key) => (input.member ?? key) === key);
    return creatures.map((creature, index) => {
      const key = keys[index] ?? creature.key;
      const staged = party.staged.get(key) ?? creature;
      party.staged.set(key, staged);
      return staged;
    });
  }

  private groupOf(monsterId: string, members: Member[]): GroupState {
    return { ...header('GROUP', this.setting.ruleset.id, this.setting.options), monsterId, members };
  }

  private formGroup(monsterId: string, creatures: readonly Creature[]): void {
    const members = creatures.flatMap(({ origin }) => ('character' in origin ? [] : [origin]));
    const staged = new Map(creatures.map((creature) => [creature.key, creature]));
    this.parties.set(`new ${this.parties.size}`, { group: this.groupOf(monsterId, members), staged });
  }

  /** A character goes back under its own key, even when another had it first. */
  view(creature: Creature): CombatantView {
    removeCondition(this.fight, creature, 'THROWN');
    const view = combatantView(this.fight.ruleset, creature);
    const key = this.ownKeys.get(creature);
    return view.state === null || key === undefined ? view : { ...view, state: { ...view.state, key } };
  }

  private groups(): GroupState[] {
    const groups = [...this.parties.values()].map(({ group, staged }) => ({
      ...group,
      members: group.members.map((member): Member => {
        const creature = staged.get(member.key);
        const now = creature && combatantOf(creature);
        return now === undefined || 'character' in now ? member : { ...now, key: member.key };
      }),
    }));
    const taken = new Set([...this.taken, ...groups.flatMap((group) => group.members.map(keyOf))]);
    for (const { member } of this.fight.arrivals) {
      const monsterId = member.monsterId ?? '';
      const group = groups.findLast((each) => each.monsterId === monsterId && each.members.length < LIMITS.combatants);
      const key = freeKey(member.key, taken);
      taken.add(key);
      if (group === undefined) groups.push(this.groupOf(monsterId, [{ ...member, key }]));
      else group.members.push({ ...member, key });
    }
    return groups;
  }

  close(): Frozen<Parsed<typeof STEP_FIELDS>> {
    const events: EventView[] = (this.fight.events ?? []).map(eventView);
    return {
      events,
      notes: events.filter((event) => event.kind === 'REFEREE').map((event) => event.text),
      monsters: this.groups().map((group) => groupView(this.setting.ruleset, group)),
    };
  }
}
