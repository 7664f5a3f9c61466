import { at, badInput, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { listed, quoted, spoken } from '../../core/words';
import { HANDS } from '../characters/violations';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { can, inFight, isPresent } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { countsAs } from '../items/counts-as';
import { apparentName, handsFor, powersOf } from '../items/item';
import { LIGHT_SOURCES, type LightSource } from '../model/edition/exploration';
import { type Expedition, report, supplyOf, useSupply } from './expedition';
import type { Light } from './state';

export type WantedLight = Omit<Light, 'turnsLeft'>;

function freeHands({ fight: { ruleset }, state }: Expedition, { key, character }: Creature): number {
  const lightIds = Object.values(ruleset.exploration.lights).map(({ holderId, fuelId }) => holderId ?? fuelId);
  const held = (character?.equipment ?? []).filter(
    (item) => item.equipped === true && !countsAs(ruleset, item, ...lightIds),
  );
  const borne = state.lights.filter(({ bearer }) => bearer === key).length;
  return HANDS - borne - sumBy(held, (item) => handsFor(ruleset, item));
}

// ruling: light-bearer
function defaultBearer(expedition: Expedition): Creature | undefined {
  const able = expedition.fight.creatures.filter((creature) => can(creature, 'MOVE'));
  return able.find((creature) => freeHands(expedition, creature) > 0) ?? able[0];
}

function hasHolder({ fight, state }: Expedition, source: LightSource): boolean {
  const { holderId } = fight.ruleset.exploration.lights[source];
  if (holderId === undefined) return true;
  const items = fight.creatures.filter(isPresent).flatMap(({ character }) => character?.equipment ?? []);
  const owned = sumBy(items, (item) => (countsAs(fight.ruleset, item, holderId) ? item.quantity : 0));
  return owned > state.lights.filter((light) => light.source === source).length;
}

export function canLight(expedition: Expedition, source: LightSource): boolean {
  const { fight } = expedition;
  const { fuelId } = fight.ruleset.exploration.lights[source];
  return (
    hasHolder(expedition, source) && fight.creatures.some((each) => isPresent(each) && supplyOf(fight, each, fuelId))
  );
}

/** False when the party lacks what it takes. */
function tryLight(expedition: Expedition, source: LightSource, bearer: Creature | undefined): boolean {
  const { fuelId, turns } = expedition.fight.ruleset.exploration.lights[source];
  const tracked = expedition.fight.creatures.length > 0;
  if (tracked && !(bearer !== undefined && hasHolder(expedition, source) && useSupply(expedition, fuelId, bearer)))
    return false;
  const encumbered = bearer !== undefined && freeHands(expedition, bearer) < 1 ? ', and must put it down to fight' : '';
  expedition.state.lights = [
    ...expedition.state.lights,
    { source, ...(bearer && { bearer: bearer.key }), turnsLeft: turns },
  ];
  report(expedition, 'LIGHT_LIT', `${bearer?.name ?? 'The party'} lights a ${spoken(source)}${encumbered}.`, bearer);
  return true;
}

/** The first equipped item that sheds light, and who has it. */
export function glowingItem({ ruleset, creatures }: Fight): { owner: Creature; item: CarriedItem } | undefined {
  const glows = (item: CarriedItem): boolean =>
    item.equipped === true &&
    powersOf(ruleset, item).some(({ traits }) => traits?.some(({ kind }) => kind === 'light'));
  for (const owner of creatures.filter(inFight)) {
    const item = owner.character?.equipment.find(glows);
    if (item !== undefined) return { owner, item };
  }
  return undefined;
}

/** The first of these that the party can manage, or else darkness. */
export function lightAny(
  expedition: Expedition,
  sources: readonly LightSource[],
  bearer = defaultBearer(expedition),
): void {
  if (sources.some((source) => tryLight(expedition, source, bearer)) || expedition.state.lights.length > 0) return;
  const lamp = glowingItem(expedition.fight);
  if (lamp !== undefined) {
    const name = apparentName(expedition.fight.ruleset, lamp.item).toLowerCase();
    const text = `There is nothing to burn, but ${lamp.owner.name}'s ${name} gives light.`;
    return report(expedition, 'LIGHT_LIT', text, lamp.owner);
  }
  report(expedition, 'DARKNESS', 'There is nothing to burn, and the party is in the dark.');
}

function namedBearer(expedition: Expedition, key: string): Creature {
  const { creatures } = expedition.fight;
  const bearer = creatures.find((creature) => creature.key === key);
  if (bearer === undefined) {
    const keys = creatures.map((each) => each.key);
    const wayOut = keys.length === 0 ? 'Leave it out' : `Use ${listed(keys, 'or')}`;
    throw badInput(`Nobody in the party has the key ${quoted(key)}. ${wayOut}.`, 'bearer');
  }
  if (!inFight(bearer))
    throw ruleViolation(`${bearer.name} is in no state to carry a light. Choose another.`, 'bearer');
  if (freeHands(expedition, bearer) < 1) {
    throw ruleViolation(`${bearer.name} has no hand free for a light. Unequip something, or choose another.`, 'bearer');
  }
  return bearer;
}

/** Leaves just these burning. One that is already alight keeps its time; one that is put out loses it. */
export function setLights(expedition: Expedition, wanted: readonly WantedLight[]): void {
  const burning = [...expedition.state.lights];
  expedition.state.lights = [];
  for (const [index, { source, bearer: key }] of wanted.entries()) {
    at(String(index), () => {
      const bearer = key === undefined ? defaultBearer(expedition) : namedBearer(expedition, key);
      const place = burning.findIndex((light) => light.source === source);
      const [kept] = place === -1 ? [] : burning.splice(place, 1);
      if (kept !== undefined)
        expedition.state.lights = [...expedition.state.lights, { ...kept, ...(bearer && { bearer: bearer.key }) }];
      else if (!tryLight(expedition, source, bearer)) {
        const { fuelId, holderId } = expedition.fight.ruleset.exploration.lights[source];
        const needs = listed([...(holderId === undefined ? [] : [`a spare ${holderId}`]), `the ${fuelId} to burn`]);
        throw ruleViolation(`The party lacks ${needs}. Ask for another light, or for fewer.`, 'source');
      }
    });
  }
  for (const { source } of burning) report(expedition, 'LIGHT_OUT', `A ${spoken(source)} is put out.`);
}

/** One turn's burning. A light that fails is replaced at once, by its like if there is fuel for that. */
export function burnLights(expedition: Expedition): void {
  const lights = expedition.state.lights.map(({ source, bearer: key, turnsLeft }) => {
    const holder = expedition.fight.creatures.find((creature) => creature.key === key && inFight(creature));
    return { source, bearer: holder ?? defaultBearer(expedition), turnsLeft: turnsLeft - 1 };
  });
  expedition.state.lights = lights
    .filter(({ turnsLeft }) => turnsLeft > 0)
    .map(({ source, bearer, turnsLeft }) => ({ source, ...(bearer && { bearer: bearer.key }), turnsLeft }));
  for (const { source, bearer } of lights.filter(({ turnsLeft }) => turnsLeft === 0)) {
    report(expedition, 'LIGHT_OUT', `A ${spoken(source)} burns out.`, bearer);
    lightAny(expedition, [source, ...LIGHT_SOURCES.filter((other) => other !== source)], bearer);
  }
}
