import type { Creature } from '../combat/creature';
import { characterOf, creatureIn, refreshProfile } from '../combat/creatures';
import { openFight, type Fight } from '../combat/fight';
import { isPresent } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { isSupply } from '../items/counts-as';
import { removeItem } from '../items/inventory';
import { onStream, type RulesContext } from '../model/context';
import type { ExpeditionEvent, ExpeditionState } from './state';

/** An expedition while the rules work on it. Its characters are the fight's creatures. */
export interface Expedition {
  readonly fight: Fight;
  readonly state: Omit<ExpeditionState, 'characters'>;
  readonly events: ExpeditionEvent[];
}

export function expeditionFrom(context: RulesContext, { characters, ...state }: ExpeditionState): Expedition {
  const party = characters.map((character) => creatureIn(context, { character }));
  return { fight: openFight(context, party), state: { ...state, options: context.options }, events: [] };
}

export function expeditionStateOf({ fight, state }: Expedition): ExpeditionState {
  return { ...state, characters: fight.creatures.flatMap((creature) => characterOf(creature) ?? []) };
}

export function report(expedition: Expedition, kind: ExpeditionEvent['kind'], text: string, about?: Creature): void {
  expedition.events.push({ turn: expedition.state.turn, kind, text, target: about?.key ?? null, secret: false });
}

/** Takes over what the shared rules of effects have had to say. */
export function reportEffects({ fight, state, events }: Expedition): void {
  for (const { text, target = null, secret = false } of fight.events?.splice(0) ?? []) {
    events.push({ turn: state.turn, kind: 'EFFECT', text, target, secret });
  }
}

export function supplyOf({ ruleset }: Fight, { character }: Creature, itemId: string): CarriedItem | undefined {
  return character?.equipment.find((item) => isSupply(ruleset, item, itemId));
}

/** Uses up one piece: the user's own, or else a companion's. False when nobody has any (ruling: shared-supplies). */
export function useSupply({ fight }: Pick<Expedition, 'fight'>, itemId: string, user?: Creature): boolean {
  for (const owner of [...(user === undefined ? [] : [user]), ...fight.creatures.filter(isPresent)]) {
    const item = supplyOf(fight, owner, itemId);
    if (item === undefined || owner.character === null) continue;
    owner.character = { ...owner.character, equipment: removeItem(owner.character.equipment, item.key, 1) };
    refreshProfile(fight.ruleset, owner);
    return true;
  }
  return false;
}

/** For what is rolled before the next turn. Each gap has its own stream, so one seed serves a whole expedition. */
export function betweenTurns(context: RulesContext, { turn }: ExpeditionState): RulesContext {
  return onStream(context, `after-turn-${turn}`);
}
