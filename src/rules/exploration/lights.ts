import { at, badInput, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { listed, quoted, spoken } from '../../core/words';
import { HANDS } from '../characters/breaches';
import type { Creature } from '../combat/creature';
import { can, inFight } from '../combat/status';
import { handsFor } from '../items/item';
import { carriedBy, type Delve, tell, useSupply } from './delve';
import type { Light } from './expedition';
import { LIGHT_SOURCES, type LightSource } from './rules';

export type WantedLight = Omit<Light, 'turnsLeft'>;

function freeHands({ fight: { ruleset }, state }: Delve, { key, character }: Creature): number {
  const lightIds = Object.values(ruleset.exploration.lights).map(({ holderId, fuelId }) => holderId ?? fuelId);
  const held = (character?.equipment ?? []).filter((item) => item.equipped === true && !lightIds.includes(item.itemId));
  const borne = state.lights.filter(({ bearer }) => bearer === key).length;
  return HANDS - borne - sumBy(held, (item) => handsFor(ruleset, item));
}

// ruling: light-bearer
function volunteer(delve: Delve): Creature | undefined {
  const able = delve.fight.creatures.filter((creature) => can(creature, 'MOVE'));
  return able.find((creature) => freeHands(delve, creature) > 0) ?? able[0];
}

function hasHolder({ fight, state }: Delve, source: LightSource): boolean {
  const { holderId } = fight.ruleset.exploration.lights[source];
  if (holderId === undefined) return true;
  const owned = sumBy(fight.creatures.filter(inFight), (creature) => carriedBy(creature, holderId)?.quantity ?? 0);
  return owned > state.lights.filter((light) => light.source === source).length;
}

/** False when the party lacks what it takes. */
function kindle(delve: Delve, source: LightSource, bearer: Creature | undefined): boolean {
  const { fuelId, turns } = delve.fight.ruleset.exploration.lights[source];
  const tracked = delve.fight.creatures.length > 0;
  if (tracked && !(bearer !== undefined && hasHolder(delve, source) && useSupply(delve, fuelId, bearer))) return false;
  const encumbered = bearer !== undefined && freeHands(delve, bearer) < 1 ? ', and must put it down to fight' : '';
  delve.state.lights = [...delve.state.lights, { source, ...(bearer && { bearer: bearer.key }), turnsLeft: turns }];
  tell(delve, 'LIGHT_LIT', `${bearer?.name ?? 'The party'} lights a ${spoken(source)}${encumbered}.`, bearer);
  return true;
}

/** The first of these that the party can manage, or else darkness. */
export function kindleAny(delve: Delve, sources: readonly LightSource[], bearer = volunteer(delve)): void {
  if (sources.some((source) => kindle(delve, source, bearer)) || delve.state.lights.length > 0) return;
  tell(delve, 'DARKNESS', 'There is nothing to burn, and the party is in the dark.');
}

function namedBearer(delve: Delve, key: string): Creature {
  const { creatures } = delve.fight;
  const bearer = creatures.find((creature) => creature.key === key);
  if (bearer === undefined) {
    const wayOut =
      creatures.length === 0
        ? 'Leave it out'
        : `Use ${listed(
            creatures.map((each) => each.key),
            'or',
          )}`;
    throw badInput(`Nobody in the party has the key ${quoted(key)}. ${wayOut}.`, 'bearer');
  }
  if (!inFight(bearer))
    throw ruleViolation(`${bearer.name} is in no state to carry a light. Choose another.`, 'bearer');
  if (freeHands(delve, bearer) < 1) {
    throw ruleViolation(`${bearer.name} has no hand free for a light. Unequip something, or choose another.`, 'bearer');
  }
  return bearer;
}

/** Leaves just these burning. One that is already alight keeps its time; one that is put out loses it. */
export function setLights(delve: Delve, wanted: readonly WantedLight[]): void {
  const burning = [...delve.state.lights];
  delve.state.lights = [];
  for (const [index, { source, bearer: key }] of wanted.entries()) {
    at(String(index), () => {
      const bearer = key === undefined ? volunteer(delve) : namedBearer(delve, key);
      const place = burning.findIndex((light) => light.source === source);
      const [kept] = place === -1 ? [] : burning.splice(place, 1);
      if (kept !== undefined)
        delve.state.lights = [...delve.state.lights, { ...kept, ...(bearer && { bearer: bearer.key }) }];
      else if (!kindle(delve, source, bearer)) {
        const { fuelId, holderId } = delve.fight.ruleset.exploration.lights[source];
        const needs = listed([...(holderId === undefined ? [] : [`a spare ${holderId}`]), `the ${fuelId} to burn`]);
        throw ruleViolation(`The party lacks ${needs}. Ask for another light, or for fewer.`, 'source');
      }
    });
  }
  for (const { source } of burning) tell(delve, 'LIGHT_OUT', `A ${spoken(source)} is put out.`);
}

/** One turn's burning. A light that fails is replaced at once, by its like if there is fuel for that. */
export function burnLights(delve: Delve): void {
  const lights = delve.state.lights.map(({ source, bearer: key, turnsLeft }) => {
    const holder = delve.fight.creatures.find((creature) => creature.key === key && inFight(creature));
    return { source, bearer: holder ?? volunteer(delve), turnsLeft: turnsLeft - 1 };
  });
  delve.state.lights = lights
    .filter(({ turnsLeft }) => turnsLeft > 0)
    .map(({ source, bearer, turnsLeft }) => ({ source, ...(bearer && { bearer: bearer.key }), turnsLeft }));
  for (const { source, bearer } of lights.filter(({ turnsLeft }) => turnsLeft === 0)) {
    tell(delve, 'LIGHT_OUT', `A ${spoken(source)} burns out.`, bearer);
    kindleAny(delve, [source, ...LIGHT_SOURCES.filter((other) => other !== source)], bearer);
  }
}
