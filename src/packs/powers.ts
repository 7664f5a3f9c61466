import { wayOut } from '../core/nearest';
import { quoted, slug } from '../core/words';
import type { Power } from '../rules/model/schemas/power';
import type { WrittenPower } from './drafts';
import type { Report } from './findings';

const MOST_POWERS = 50;

/** A power that gives the rules nothing to do is not lost: it comes back as a note for the referee. */
export function completePower<W extends WrittenPower>(written: W): W & Power {
  const { traits = [], use, casts, byDetail } = written;
  const isIdle = traits.length === 0 && (use ?? casts ?? byDetail) === undefined;
  return { description: '', ...(isIdle && { referee: 'FIGHT' }), ...written };
}

/** A record's own powers, and those of its base that are neither in `without` nor named again. */
export function mergedPowers<P extends Power>(
  inherited: readonly P[],
  own: readonly P[],
  without: readonly string[],
  report: Report,
): P[] {
  const names = inherited.map(({ name }) => name);
  for (const [index, name] of without.entries()) {
    if (names.some((each) => slug(each) === slug(name))) continue;
    report(`without.${index}`, `Its base has no power called ${quoted(name)}. ${wayOut(name, names, 'It has')}`);
  }
  const dropped = new Set([...without, ...own.map(({ name }) => name)].map(slug));
  // Its own come first, so that a problem's path leads to what was written.
  const powers = [...own, ...inherited.filter(({ name }) => dropped.size === 0 || !dropped.has(slug(name)))];
  if (powers.length > MOST_POWERS)
    report('powers', `With those of its base it has more than ${MOST_POWERS} powers. Name some in "without".`);
  return powers.slice(0, MOST_POWERS);
}
