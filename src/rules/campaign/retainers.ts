import { ruleViolation } from '../../core/errors';
import { counted, listed } from '../../core/words';
import { bandFor, type Dice, type Labels } from '../../dice/dice';
import { classesOf } from '../characters/class';
import { rollMembers } from '../characters/party';
import { CHARACTER_LABELS, checkChoices, type CharacterRequest } from '../characters/roll';
import type { CharacterState } from '../characters/state';
import { abilityBand } from '../characters/statistics';
import type { RulesContext } from '../model/context';
import { isDeadCharacter } from '../model/dying';
import type { HiringAnswer } from '../model/edition/campaign';
import { bookClass, classedAs, classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';

export const HIRING_DICE = '2d6';

export const HIRING_LABELS = {
  reaction: '2d6 for the answer to an offer, under BX',
  ...CHARACTER_LABELS,
} as const satisfies Labels;

type Characters = readonly CharacterState[];

/** How many more an employer may hire, and the rule that says so. */
interface RetainerLimit {
  readonly places: number;
  readonly rule: string;
}

// rulings: retainer-limits, bx-retainers, bm-follower-limit
export function retainerLimit(
  { ruleset, options }: RulesContext,
  party: Characters,
  employer: CharacterState,
): RetainerLimit {
  const limit = (most: number, hired: Characters, rule: string): RetainerLimit => ({
    places: Math.max(0, most - hired.length),
    rule,
  });
  if (employer.retainer !== undefined) return limit(0, [], `${employer.name} is a retainer, and hires nobody`);
  const living = party.filter((each) => !isDeadCharacter(options, each));
  const hired = living.filter(({ retainer }) => retainer !== undefined);
  const own = hired.filter(({ retainer }) => retainer?.employer === employer.key);
  const record = classOf(ruleset, employer);
  const { charisma } = employer.abilities;
  const byCharisma = abilityBand(ruleset, charisma).retainers;
  if (record.followers !== undefined) {
    const { fromLevel, most = byCharisma + employer.level } = record.followers;
    return employer.level < fromLevel
      ? limit(0, [], `${classWithArticle(record)} has no followers before level ${fromLevel}`)
      : limit(most, own, `${employer.name} may have ${counted(most, 'follower')}`);
  }
  const { byPartySize } = ruleset.campaign.retainers;
  if (byPartySize === undefined) {
    return limit(byCharisma, own, `Charisma ${charisma} allows ${counted(byCharisma, 'retainer')}`);
  }
  const players = living.length - hired.length;
  const most = byPartySize[players - 1] ?? 0;
  const allowed = most === 0 ? 'no retainers' : counted(most, 'retainer');
  return limit(most, hired, `A party of ${counted(players, 'player character')} may have ${allowed}`);
}

/** Whoever has the best Charisma among those with room, or failing that among all. */
export function likeliestEmployer(context: RulesContext, party: Characters): CharacterState | undefined {
  const speakers = party.toSorted((a, b) => b.abilities.charisma - a.abilities.charisma);
  const able = speakers.filter(({ hitPoints, retainer }) => hitPoints > 0 && retainer === undefined);
  return able.find((each) => retainerLimit(context, party, each).places > 0) ?? able[0] ?? speakers[0];
}

type Vacancy = Pick<CharacterRequest, 'options' | 'class' | 'classId' | 'alignment' | 'name' | 'key'> & {
  readonly level: number;
};

/** The vacancy with its class settled. Errors have the paths of its fields. */
function settled(ruleset: Ruleset, dice: Dice, employer: CharacterState, vacancy: Vacancy): Vacancy {
  const record = classOf(ruleset, employer);
  const { followers } = record;
  const highest =
    followers === undefined
      ? (ruleset.campaign.retainers.highestLevel ?? employer.level)
      : (followers.highestLevel ?? employer.level - 1);
  if (vacancy.level > highest) {
    throw ruleViolation(`${employer.name} can hire nobody above level ${highest} under ${ruleset.id}.`, 'level');
  }
  const open = followers?.classes.map((name) => bookClass(ruleset, name));
  if (vacancy.class !== undefined && open?.includes(bookClass(ruleset, vacancy.class)) === false) {
    const names = open.map((each) => classWithArticle(each).toLowerCase());
    throw ruleViolation(`${classWithArticle(record)}’s follower must be ${listed(names, 'or')}.`, 'class');
  }
  const fitting = (open ?? classesOf(ruleset, [])).filter(({ levels }) => levels.length >= vacancy.level);
  if (vacancy.class === undefined && fitting.length === 0)
    throw ruleViolation(`No class that ${employer.name} can hire reaches level ${vacancy.level}.`, 'level');
  const { class: base = vacancy.level === 0 ? 'FIGHTER' : undefined, classId } = vacancy;
  const hired = base === undefined ? dice.pick('class', fitting) : classOf(ruleset, { class: base, classId });
  checkChoices(ruleset, hired, vacancy);
  return { ...vacancy, ...classedAs(hired) };
}

interface Hiring {
  readonly answer: HiringAnswer;
  /** Each modified roll, the last of which settled it. */
  readonly totals: readonly number[];
  readonly retainer: CharacterState | undefined;
}

function answerTo(ruleset: Ruleset, dice: Dice, employer: CharacterState, modifier: number): Omit<Hiring, 'retainer'> {
  const { reactions } = ruleset.campaign.retainers;
  const bonus = modifier + abilityBand(ruleset, employer.abilities.charisma).reaction;
  const totals: number[] = [];
  while (reactions !== undefined) {
    const total = dice.roll('reaction', HIRING_DICE, employer.key) + bonus;
    const { answer } = bandFor(reactions, total);
    totals.push(total);
    if (answer !== undefined) return { answer, totals };
  }
  return { answer: 'ACCEPTS', totals };
}

export function hire(
  context: RulesContext,
  party: Characters,
  employer: CharacterState,
  { modifier, ...vacancy }: Vacancy & { readonly modifier: number },
): Hiring {
  const { ruleset, dice } = context;
  const { places, rule } = retainerLimit(context, party, employer);
  if (places === 0) throw ruleViolation(`There is no room for a retainer. ${rule}.`, 'characters');
  // Each hiring has dice of its own, so that one seed does not bring the same retainer twice.
  const own = dice.stream(`party-of-${party.length}`);
  const request = settled(ruleset, own.stream('class'), employer, vacancy);
  const { answer, totals } = answerTo(ruleset, own.stream('reaction'), employer, modifier);
  if (answer === 'INSULTED' || answer === 'REFUSES') return { answer, totals, retainer: undefined };
  const morale = abilityBand(ruleset, employer.abilities.charisma).retainerMorale + (answer === 'EAGER' ? 1 : 0);
  const [recruit] = rollMembers(
    ruleset,
    own,
    [request],
    party.map(({ key }) => key),
  );
  return {
    answer,
    totals,
    retainer: recruit && { ...recruit, retainer: { employer: employer.key, employerName: employer.name, morale } },
  };
}
