/** What a member holds for itself, so that it needs no record in the ruleset: a stat line's figures, and powers. */
import { limitExceeded } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { grouped, slug } from '../../core/words';
import { UNARMORED } from '../characters/statistics';
import type { Monster, MonsterDraft } from '../model/schemas/monster';
import type { Member } from './combatant';
import { HOME_MADE_ID } from './group';

/** What a creature is when nothing says otherwise. Its saves and XP follow from its Hit Dice instead. */
export const HOME_MADE: Monster = {
  id: HOME_MADE_ID,
  name: 'Creature',
  description: '',
  size: 'MEDIUM',
  armorClass: UNARMORED,
  hitDice: '1',
  movement: { walk: 120 },
  attacks: [{ name: 'attack', damage: '1d6' }],
  numberAppearing: { dungeon: '0', lair: '0' },
  saveAs: ['FIGHTER', 0],
  morale: 7,
  treasure: {},
  alignments: ['NEUTRAL'],
  xp: 0,
  bodyPlan: null,
};

type Own = Pick<Member, 'record' | 'powers'>;

/** One of `more` takes the place of a power of the same name. They come first, so that a problem's path leads to them. */
export function withPowers(powers: Member['powers'] = [], more: Member['powers'] = []): NonNullable<Member['powers']> {
  const names = more.map(({ name }) => slug(name));
  return [...more, ...powers.filter(({ name }) => !names.includes(slug(name)))];
}

/** The record of its kind, under what it holds for itself. */
export function recordWith({ record, powers }: Own, monster: Monster | null | undefined): Monster {
  const kind = monster ?? HOME_MADE;
  if (record === undefined && powers === undefined) return kind;
  return { ...kind, ...definedFields(record ?? {}), powers: withPowers(kind.powers, powers) };
}

/** A draft as the fields of a home-made member. */
export function figuresOfDraft(draft: MonsterDraft): Omit<Member, 'key' | 'hitPoints' | 'maxHitPoints'> {
  const { name, hitDice, thac0, xp, size, height, powers = [], tags = [] } = draft;
  const { armorClass, attacks, otherAttacks, movement, saves, morale } = draft;
  const saveAs = saves === undefined ? draft.saveAs : undefined;
  return definedFields({
    name,
    hitDice,
    thac0,
    xp,
    size,
    height,
    bodyPlan: draft.bodyPlan ?? undefined,
    alignment: draft.alignments?.[0],
    saveAs: saveAs && { class: saveAs[0], level: saveAs[1] },
    tags: tags.length === 0 ? undefined : [...tags],
    record: definedFields({ armorClass, attacks, otherAttacks, movement, saves, morale }),
    powers: powers.length === 0 ? undefined : powers,
  });
}

/** Of the hit points that a stat line lists: one figure for all, or one for each. */
export function listedFor(hitPoints: readonly number[] = [], index: number): number | undefined {
  return hitPoints[hitPoints.length === 1 ? 0 : index];
}

/** Each member holds a copy, and their state must fit in the next request. */
const MOST_BYTES = LIMITS.bodyBytes / 2;

export function checkOwnSize({ record, powers }: Own, count: number): void {
  if (record === undefined && powers === undefined) return;
  const most = Math.floor(MOST_BYTES / Buffer.byteLength(JSON.stringify([record, powers])));
  if (count <= most) return;
  throw limitExceeded(
    `A state has room for ${grouped(most)} with these powers and attacks, not ${grouped(count)}. Put the monster in a pack.`,
    'count',
  );
}
