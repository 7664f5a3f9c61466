import { findMonsterSizes } from '../../catalog/find';
import { at, required } from '../../core/errors';
import type { Creature } from '../../rules/combat/creature';
import { creatureFrom } from '../../rules/combat/creatures';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Monster } from '../../rules/model/schemas/monster';
import { unhurt } from '../../rules/monsters/member';

/** For a question that its hit points do not touch, so none are rolled. */
export function specimenOf(ruleset: Ruleset, { id }: Monster): Creature {
  return creatureFrom(ruleset, { key: id, monsterId: id, ...unhurt(1) });
}

/** For a question that its size does not touch either. */
export function specimenNamed(ruleset: Ruleset, name: string, path: string): Creature {
  const [monster] = at(path, () => findMonsterSizes(ruleset, name));
  return specimenOf(ruleset, required(monster, 'monster'));
}
