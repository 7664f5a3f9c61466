import { ruleViolation } from '../../core/errors';
import { listed, quoted, slug } from '../../core/words';
import type { Power } from '../model/schemas/power';

/** By its name, or by a word of it that only one has: `gaze`, `breath`. `owner` names the creature or the item. */
export function powerCalled(owner: string, usable: readonly Power[], name: string): Power {
  const wanted = slug(name);
  const fitting = usable.filter((power) => slug(power.name).split('-').includes(wanted));
  const power = usable.find((each) => slug(each.name) === wanted) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (power !== undefined) return power;
  const names = usable.map((each) => each.name);
  const choice = names.length === 0 ? 'It has none to use.' : `Choose ${listed(names, 'or')}.`;
  const many = fitting.length > 1 ? 'more than one' : 'no';
  throw ruleViolation(`${owner} has ${many} power called ${quoted(name)}. ${choice}`, 'power');
}
