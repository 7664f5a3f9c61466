import { required } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import type { CharacterState } from '../characters/state';
import { onStream, type RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import { freeKey } from '../model/state';
import { keyOf, type Member } from '../monsters/combatant';
import { HOME_MADE_ID, type GroupState } from '../monsters/group';
import { membersMeant, type CombatantRequest } from './combatant-request';
import type { Creature } from './creature';
import { characterOf, creatureIn } from './creatures';
import { enlist } from './enlist';
import { openFight, type Fight } from './fight';
import { formGroup, groupAfter, homeMadeLast, newGroup, type GroupInFight } from './groups';

/**
 * The combatants of one action outside a battle, and the states that they go back into. A state object that is added
 * twice, as when a cleric heals itself, is one creature.
 */
export class Roster {
  readonly fight: Fight;
  private readonly taken = new Set<string>();
  private readonly characters = new Map<CharacterState, Creature>();
  private readonly ownKeys = new Map<Creature, string>();
  private readonly groups = new Map<GroupState, GroupInFight>();

  constructor(context: RulesContext, surroundings?: readonly Surrounding[]) {
    this.fight = openFight(context, [], surroundings);
  }

  /** `role`, such as `attacker` or `targets.0`, names their stream of dice, and is the key of one who has no other. */
  add(request: CombatantRequest, role: string, side: number): Creature[] {
    const { fight } = this;
    const { character, group } = request;
    const isUnchanged = character !== undefined && Object.keys(definedFields(request)).length === 1;
    const known = isUnchanged ? this.characters.get(character) : undefined;
    if (known !== undefined) return [known];

    const made = enlist(onStream(fight, role), request, this.taken, role.replace(/s\.\d+$/, ''));
    const creatures = made.map((combatant) => creatureIn(fight, combatant, side));
    if (group !== undefined) return this.addMembers(group, membersMeant(request, group), creatures);
    const first = required(creatures[0], 'combatant');
    if (character !== undefined) {
      this.characters.set(character, first);
      if (creatures.length === 1) this.ownKeys.set(first, request.key ?? character.key);
    }
    // Bare figures with no name, such as an Armor Class to swing at, are nobody to keep.
    if (first.character === null && (first.monster !== null || request.name !== undefined)) {
      const formed = formGroup(fight, creatures);
      this.groups.set(formed.group, formed);
    }
    fight.creatures.push(...creatures);
    return creatures;
  }

  /** A character goes back under its own key, even when another had it first. */
  characterAfter(creature: Creature): CharacterState | null {
    const state = characterOf(creature);
    return state && { ...state, key: this.ownKeys.get(creature) ?? state.key };
  }

  /** The summoned and the split-off join a group of their kind, or begin one. */
  groupsAfter(): GroupState[] {
    const groups = [...this.groups.values()].map(groupAfter);
    const taken = new Set([...this.taken, ...groups.flatMap((group) => group.members.map(keyOf))]);
    for (const { member } of this.fight.arrivals) {
      const monsterId = member.monsterId ?? HOME_MADE_ID;
      const group = groups.findLast((each) => each.monsterId === monsterId && each.members.length < LIMITS.combatants);
      const key = freeKey(member.key, taken);
      taken.add(key);
      if (group === undefined) groups.push(newGroup(this.fight, [{ ...member, key }]));
      else group.members.push({ ...member, key });
    }
    return homeMadeLast(groups);
  }

  /** A member who is in the fight already stays as it is. */
  private addMembers(group: GroupState, members: readonly Member[], made: readonly Creature[]): Creature[] {
    const { creatures } = this.groups.get(group) ?? { creatures: new Map<string, Creature>() };
    this.groups.set(group, { group, creatures });
    return made.map((creature, index) => {
      const { key } = required(members[index], 'member');
      const present = creatures.get(key);
      if (present !== undefined) return present;
      creatures.set(key, creature);
      this.fight.creatures.push(creature);
      return creature;
    });
  }
}
