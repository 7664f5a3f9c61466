import { at, badInput, required } from '../../core/errors';
import { checkCombatantCount, combatantCount } from '../../rules/combat/combatant-request';
import { removeCondition } from '../../rules/combat/conditions';
import type { Creature } from '../../rules/combat/creature';
import { refereedPowerNotes } from '../../rules/combat/refereed';
import { Roster } from '../../rules/combat/roster';
import { recoverThrown } from '../../rules/combat/time';
import { hasDice } from '../../rules/model/context';
import { eventView } from '../common/event';
import type { Frozen, Parsed } from '../define';
import { groupView } from '../monsters/group';
import type { ACTION_FIELDS } from './action';
import { combatantView, type CombatantView } from './combatant';
import type { CombatantFields } from './combatant-input';
import { combatantRequest } from './combatant-request';

/** A roster that takes a request's inputs, and gives the parts of its answer. */
export class SentRoster extends Roster {
  /** JSON cannot say that two states are one, so those that are equal are taken to be. */
  private readonly states = new Map<string, object>();

  all(input: CombatantFields, path: string, side: number): Creature[] {
    return at(path, () => {
      const request = combatantRequest(this.fight.ruleset, input, hasDice(this.fight));
      const { character, group } = request;
      return this.add(
        { ...request, character: character && this.shared(character), group: group && this.shared(group) },
        path,
        side,
      );
    });
  }

  /** Of a group, the member named, or else the first that lives. */
  one(input: CombatantFields, path: string, side: number): Creature {
    if ((input.count ?? 1) > 1) throw badInput(`"${path}" is one combatant. Leave "count" out.`, `${path}.count`);
    const members = input.group?.members;
    const member = input.member ?? (members?.find((each) => each.hitPoints > 0) ?? members?.[0])?.key;
    const count = (input.monster ?? input.statLine) === undefined ? input.count : 1;
    return required(this.all({ ...input, member, count }, path, side)[0], path);
  }

  /** Those whom the action is aimed at, each once. */
  targets(inputs: readonly CombatantFields[], path = 'targets', side = 1): Creature[] {
    checkCombatantCount(1 + combatantCount(inputs));
    return [...new Set(inputs.flatMap((input, index) => this.all(input, `${path}.${index}`, side)))];
  }

  view(creature: Creature): CombatantView {
    recoverThrown(this.fight, creature);
    return { ...combatantView(this.fight.ruleset, creature), state: this.characterAfter(creature) };
  }

  /** One who has moved itself by magic is elsewhere, and none the worse. */
  userView(user: Creature): CombatantView {
    removeCondition({ ...this.fight, events: null }, user, 'REMOVED');
    return this.view(user);
  }

  aftermath(): Frozen<Parsed<typeof ACTION_FIELDS>> {
    const events = (this.fight.events ?? []).map(eventView);
    return {
      events,
      notes: [
        ...new Set(events.filter((event) => event.kind === 'REFEREE').map((event) => event.text)),
        ...refereedPowerNotes(this.fight),
      ],
      monsters: this.groupsAfter().map((group) => groupView(this.fight, group)),
    };
  }

  private shared<State extends object>(state: State): State {
    const json = JSON.stringify(state);
    if (!this.states.has(json)) this.states.set(json, state);
    return this.states.get(json) as State;
  }
}
