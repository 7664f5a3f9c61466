import type { Creature } from '../combat/creature';
import { characterOf, creatureFrom, refresh } from '../combat/creatures';
import { type Fight, openFight } from '../combat/fight';
import { inFight } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { removeItem } from '../items/inventory';
import type { Scene } from '../monsters/roll-group';
import type { ExpeditionEvent, ExpeditionState } from './expedition';

/** An expedition while the rules work on it. Its characters are the fight's creatures. */
export interface Delve {
  readonly fight: Fight;
  readonly state: Omit<ExpeditionState, 'characters'>;
  readonly events: ExpeditionEvent[];
}

export function openDelve(scene: Scene, { characters, ...state }: ExpeditionState): Delve {
  const party = characters.map((character) => creatureFrom(scene.ruleset, { character }));
  return { fight: openFight(scene, party), state: { ...state, options: scene.options }, events: [] };
}

export function stateOf({ fight, state }: Delve): ExpeditionState {
  return { ...state, characters: fight.creatures.flatMap((creature) => characterOf(creature) ?? []) };
}

export function tell(delve: Delve, kind: ExpeditionEvent['kind'], text: string, about?: Creature): void {
  delve.events.push({ turn: delve.state.turn, kind, text, target: about?.key ?? null, secret: false });
}

/** Takes over what the shared rules of effects have had to say. */
export function retell({ fight, state, events }: Delve): void {
  for (const { text, target = null, secret = false } of fight.events?.splice(0) ?? []) {
    events.push({ turn: state.turn, kind: 'EFFECT', text, target, secret });
  }
}

export function carriedBy({ character }: Creature, itemId: string): CarriedItem | undefined {
  return character?.equipment.find((item) => item.itemId === itemId);
}

/** Uses up one piece: the taker's own, or else a companion's. False when nobody has any (ruling: shared-supplies). */
export function useSupply({ fight }: Delve, itemId: string, taker?: Creature): boolean {
  for (const owner of [...(taker === undefined ? [] : [taker]), ...fight.creatures.filter(inFight)]) {
    const item = carriedBy(owner, itemId);
    if (item === undefined || owner.character === null) continue;
    owner.character = { ...owner.character, equipment: removeItem(owner.character.equipment, item.key, 1) };
    refresh(fight.ruleset, owner);
    return true;
  }
  return false;
}
