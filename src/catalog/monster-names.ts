/** Monsters as encounter tables, compendiums and the clones name them. */
import { spoken } from '../core/words';
import type { Notation } from '../dice/dice';
import { parseHitDice } from '../rules/model/hit-dice';
import type { Monster } from '../rules/model/schemas/monster';
import type { AnyLeader } from '../rules/monsters/leaders';
import { readParts, type Names, type Reading } from './loose';
import { counted, partsOf } from './name-parts';
import { namesOf } from './ranking';
import { orElse } from './record-names';
import { isSameWord, wordsOf } from './spelling';

interface Kind {
  /** One monster, or all that share the name. */
  readonly sizes: readonly Monster[];
  /** For `Goblin King`. */
  readonly leader?: AnyLeader;
}

export type NamedMonster = Reading<Kind> & {
  /** How many appear, where the text says. */
  readonly number?: Notation;
};

const MOST_TITLE_WORDS = 3;

const SIZE_UNIT = 'hd|hit dice|head(?:s|ed)?|level|lvl';
/** One whole figure, as in `4+1` or `1-1`, and no range or fraction. */
const FIGURE = String.raw`(?<![-–/])(\d{1,2})(?:\+\d|-1)?(?![-–/]?\d)`;
const SIZE = new RegExp(`\\b(?:${FIGURE}(?:st|nd|rd|th)?[ -]?(${SIZE_UNIT})|(${SIZE_UNIT}):? ?${FIGURE})\\b`, 'i');
/** `Brigand B`: one of several that differ only in their gear. */
const LETTER = / ([b-f])$/i;
/** A tag that makes it a mightier monster than the one named. */
const MIGHTIER = /\b(?:giant|greater|dire|elder|huge|large|were)\b/i;

/** Headings that lists sort monsters under, by the word for them among a monster's tags and body plan. */
const HEADINGS: Readonly<Record<string, readonly string[]>> = {
  human: ['man', 'npc'],
  person: ['humanoid'],
  animal: ['dinosaur', 'prehistoric'],
  'giant animal': ['giant', 'bug'],
};
const ORDINARY = ['normal', 'ordinary', 'common'];
const PLAIN_HEADINGS = ['great', 'monster'];
/** A pack's monster seldom says what it is, so it is taken at its heading's word. */
const PACK_HEADINGS = ['man', 'human', 'humanoid', 'npc', 'undead', 'animal', 'insect', 'giant'];

/** Its family and plural, and each of its names under its family. */
export function lesserMonsterNames(monster: Monster): string[] {
  const groups = [monster.sizeOf, monster.family].filter((group) => group !== undefined);
  const underGroups = groups.flatMap((group) => [group, ...namesOf(monster).map((name) => `${group} ${name}`)]);
  return monster.plural === undefined ? underGroups : [...underGroups, monster.plural];
}

/** A tuatara is a giant already, whereas a giant wolf is some other beast than a wolf. */
function isOutsized({ tags = [], bodyPlan }: Monster): boolean {
  return tags.includes('GIANT_ANIMAL') || bodyPlan === 'INSECT' || bodyPlan === 'SNAKE';
}

/** With or without the word that tells the giant kind from the ordinary one. */
function byStature(names: Names<Monster>, name: string): readonly Monster[] {
  const words = wordsOf(name);
  if (words.length === 0) return [];
  const without = (dropped: readonly string[]): readonly Monster[] =>
    names.exact(words.filter((word) => !dropped.includes(word)).join(' '));
  if (words.some((word) => ORDINARY.includes(word))) {
    return without(ORDINARY).filter(({ tags = [] }) => !tags.includes('GIANT_ANIMAL'));
  }
  if (!words.includes('giant')) return names.exact(`giant ${name}`).filter((each) => /^giant /i.test(each.name));
  const plain = without(['giant']);
  return plain.every((monster) => isOutsized(monster) || names.isFromPack(monster)) ? plain : [];
}

function headingsOf(names: Names<Monster>, monster: Monster): string[] {
  const sorts = [...(monster.tags ?? []), ...(monster.bodyPlan === 'INSECT' ? ['INSECT'] : [])].map(spoken);
  return [
    ...wordsOf([...namesOf(monster), monster.family].join(' ')),
    ...sorts.flatMap((sort) => [sort, ...(HEADINGS[sort] ?? [])]),
    ...PLAIN_HEADINGS,
    ...(names.isFromPack(monster) ? PACK_HEADINGS : []),
  ];
}

/** The heading must be true of the monster: `Men, Brigand` is a brigand, but `Spider, Wolf` is no wolf. */
function underHeading(names: Names<Monster>, name: string): readonly Monster[] {
  const comma = name.lastIndexOf(',');
  if (comma < 0) return [];
  const heading = wordsOf(name.slice(0, comma));
  return plainly(names, name.slice(comma + 1)).filter((monster) => {
    const headings = headingsOf(names, monster);
    return heading.every((word) => headings.some((each) => isSameWord(each, word)));
  });
}

function plainly(names: Names<Monster>, name: string): readonly Monster[] {
  return orElse(names.exact(name), () => (names.isTaken(name) ? [] : byStature(names, name)));
}

function monstersCalled(names: Names<Monster>, name: string): readonly Monster[] {
  return orElse(plainly(names, name), () => underHeading(names, name));
}

function leaderCalled({ leaders = [], classedLeaders = [] }: Monster, title: string): AnyLeader | undefined {
  const spelled = (text: string): string => wordsOf(text).join('').replace('chieftain', 'chief');
  const all = [...leaders, ...classedLeaders];
  const [head, ...otherHeads] = all.filter((leader) => leader.bodyguard !== true);
  const titled = all.find((leader) => isSameWord(spelled(leader.title), spelled(title)));
  return titled ?? (spelled(title) === 'leader' && otherHeads.length === 0 ? head : undefined);
}

function kindCalled(names: Names<Monster>, name: string): Kind | undefined {
  const sizes = monstersCalled(names, name);
  if (sizes.length > 0) return { sizes };
  const words = name.split(/[ _-]/);
  for (let length = 1; length < words.length && length <= MOST_TITLE_WORDS; length++) {
    const [monster, ...others] = monstersCalled(names, words.slice(0, -length).join(' ').replace(/,$/, ''));
    const leader = monster && others.length === 0 ? leaderCalled(monster, words.slice(-length).join(' ')) : undefined;
    if (monster && leader) return { sizes: [monster], leader };
  }
  return undefined;
}

/** The one with that size in its name, or those of its kind that have so many Hit Dice. */
function sizedKind(names: Names<Monster>, name: string, written: RegExpExecArray): Kind | undefined {
  const [, before, unitAfter, unitBefore, after] = written;
  const size = Number(before ?? after);
  const isHeads = /^head/i.test(unitAfter ?? unitBefore ?? '');
  const sized = plainly(names, `${name} ${size} ${isHeads ? 'heads' : 'HD'}`);
  if (sized.length > 0) return { sizes: sized };
  const kind = isHeads ? undefined : kindCalled(names, name);
  if (kind === undefined) return undefined;
  const own = kind.leader !== undefined && 'hitDice' in kind.leader ? kind.leader.hitDice : undefined;
  const sizes = kind.sizes.filter((monster) => parseHitDice(own ?? monster.hitDice).count === size);
  return sizes.length > 0 ? { ...kind, sizes } : undefined;
}

/** For a text that is no monster's name as it stands. */
export function readMonster(names: Names<Monster>, text: string): NamedMonster | undefined {
  const size = SIZE.exec(text);
  const written = partsOf(size === null ? text : text.replace(size[0], ' '));
  if (written === undefined || names.isTaken(text)) return undefined;
  const { stem, tags, count } = counted(written);
  const letter = LETTER.exec(stem)?.slice(1) ?? [];
  const parts = { stem: stem.replace(LETTER, ''), tags: [...letter, ...tags] };
  const reading = readParts(names, parts, {
    find: (name) => (size === null ? kindCalled(names, name) : sizedKind(names, name, size)),
    mayIgnore: (tag) => !MIGHTIER.test(tag),
    mayName: () => true,
  });
  return reading && { ...reading, ...(count !== undefined && { number: count }) };
}
