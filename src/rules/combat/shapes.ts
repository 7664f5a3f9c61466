import type { Condition } from '../model/effects/condition';
import type { Monster } from '../model/schemas/monster';

/** A shape-changer's record as it stands in the shape that it has taken. */
export function inShape(monster: Monster, conditions: readonly Condition[]): Monster {
  const change = conditions.find(({ kind }) => kind === 'SHAPECHANGED');
  if (change === undefined) return monster;
  const shapes = monster.powers?.filter(({ shape }) => shape !== undefined) ?? [];
  const chosen = shapes.find(({ name }) => name === change.cause) ?? shapes[0];
  if (chosen?.shape === undefined) return monster;
  const { armorClass = monster.armorClass, movement = monster.movement, attacks, without = [], traits } = chosen.shape;
  const powers = monster.powers
    ?.filter(({ name }) => !without.includes(name))
    .map((each) => (each === chosen ? { ...each, traits } : each));
  return { ...monster, armorClass, movement, powers, ...(attacks && { attacks, otherAttacks: [] }) };
}
