import { LIMITS } from '../../core/limits';
import { slug } from '../../core/words';
import { recordId } from '../../rules/model/schemas/fields';
import type { ImportedMonster } from './record';

/** For a name whose letters an id cannot hold. */
function spelledOut(key: string): string {
  const ascii = key.replace(/[^a-z0-9-]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36));
  return slug(ascii.slice(0, LIMITS.nameLength));
}

/**
 * A pack makes each record's id from its name, so the names must differ. Those that share one are told apart by
 * their Hit Dice where that will do, and otherwise by a number.
 */
export function withIds(monsters: readonly ImportedMonster[]): ImportedMonster[] {
  const sizes = new Map<string, string[]>();
  for (const { record, hitDice } of monsters) {
    const key = slug(record.name);
    if (!sizes.has(key)) sizes.set(key, []);
    sizes.get(key)?.push(slug(hitDice.text));
  }
  const bySize = new Set(
    [...sizes].filter(([, all]) => all.length > 1 && new Set(all).size === all.length).map(([key]) => key),
  );
  const uses = new Map<string, number>();
  const taken = new Set<string>();
  return monsters.map((monster) => {
    const { record, hitDice, warnings } = monster;
    const family = slug(record.name);
    const sized = bySize.has(family) ? `${record.name} (${hitDice.text.replaceAll('*', '')} HD)` : record.name;
    let name = sized;
    while (taken.has(spelledOut(slug(name)))) {
      uses.set(family, (uses.get(family) ?? 1) + 1);
      name = `${sized} (no. ${uses.get(family)})`;
    }
    const id = spelledOut(slug(name));
    taken.add(id);
    const own = recordId.safeParse(slug(name)).success ? {} : { id };
    if (name === record.name) return { ...monster, record: { ...own, ...record } };
    const warning = `Another block is called ${record.name} too, so this one is ${name}.`;
    return { ...monster, record: { ...own, ...record, name }, warnings: [warning, ...warnings] };
  });
}
