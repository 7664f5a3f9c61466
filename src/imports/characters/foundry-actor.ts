/** A character from an actor of Foundry's `ose` system. */
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { clamp } from '../../core/math';
import { grouped, quoted } from '../../core/words';
import { SAVE_KEYS } from '../../formats/foundry/effects';
import { savesAt } from '../../rules/characters/class';
import type { CharacterState } from '../../rules/characters/state';
import { eachAbility, HIGHEST_LEVEL, SAVES } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import { keySchema } from '../../rules/model/state';
import { buildCharacter, type Imported } from './character';
import { readClass, type Likeness } from './class-name';
import { SHORT_ABILITIES, type Figures, type SpellDraft } from './draft';
import { differences } from './foundry-differences';
import { foundryBelongings } from './foundry-items';
import { parseActor, type FoundryActor } from './foundry-schema';
import { linesOfHtml, tidy } from './html-text';
import { Report } from './report';
import { spellsOnList } from './spells';

const [LEAST_MORALE, USUAL_MORALE, BEST_MORALE] = [2, 7, 12];
const NO_EMPLOYER = 'employer';

function within(value: number | undefined, most: number, path: string): number | undefined {
  if (value === undefined || (value >= 0 && value <= most)) return value;
  throw badInput(`The actor’s ${path} must be from 0 to ${grouped(most)}, not ${value}.`, path);
}

/** `cast` counts down from `memorized`: it is how many are still to be had. */
function spellsOf({ items }: FoundryActor): SpellDraft[] {
  return items.flatMap((item) => {
    if (item?.type !== 'spell') return [];
    const { memorized = 0, cast: left = memorized } = item.system;
    const prepared = Math.max(memorized, left, 0);
    return { name: tidy(item.name), prepared, cast: prepared - Math.max(left, 0), isChosen: true };
  });
}

/** Spells count for most, then saves and the Hit Die. A fighter is the nearest to what has none of them. */
function likenessTo(ruleset: Ruleset, { system }: FoundryActor, spells: readonly SpellDraft[]): Likeness {
  const hitDie = Number(/d(\d{1,2})/i.exec(system.hp.hd)?.[1]);
  const level = clamp(system.details.level ?? 1, 1, HIGHEST_LEVEL);
  return (record) => {
    const saves = savesAt(record, level);
    const hasSaves = SAVES.every((save) => system.saves[SAVE_KEYS[save]].value === saves[save]);
    const casts = spellsOnList(ruleset, record, spells);
    return 4 * casts + 2 * Number(hasSaves) + Number(record.hitDie === hitDie) + Number(record.class === 'FIGHTER') / 2;
  };
}

function figuresOf({ name, flags, system }: FoundryActor, report: Report): Figures {
  const { details, scores, hp } = system;
  const maxHitPoints = within(hp.max || hp.value, LIMITS.hitPoints, 'system.hp.max');
  if (!maxHitPoints) throw badInput('The actor has no hit points. Give it a maximum.', 'system.hp.max');
  if (!hp.max) report.warn(`No maximum of hit points is given, so it is the ${maxHitPoints} that it has.`);
  if (tidy(name) === '') throw badInput('The actor has no name. Give it one.', 'name');
  // A blank score is stored as 0.
  const abilities = eachAbility((ability) => scores[SHORT_ABILITIES[ability]].value || undefined);
  return {
    name: tidy(name),
    level: within(details.level, 100, 'system.details.level'),
    xp: within(details.xp.value, LIMITS.xp, 'system.details.xp.value'),
    abilities: { ...abilities, strength: flags.tenfoot.strength ?? abilities.strength },
    maxHitPoints,
    hitPoints: hp.value,
    alignment: details.alignment,
    languages: system.languages.value,
    notes: [details.biography, details.notes].flatMap(linesOfHtml).join('\n'),
  };
}

function retainerOf({ flags, system }: FoundryActor, report: Report): CharacterState['retainer'] {
  const { enabled, loyalty = 0, wage } = system.retainer;
  if (!enabled) return undefined;
  const morale = loyalty === 0 ? USUAL_MORALE : clamp(loyalty, LEAST_MORALE, BEST_MORALE);
  if (morale !== loyalty) report.warn(`A loyalty of ${loyalty} is played as morale ${morale}.`);
  if (tidy(wage) !== '') report.keep(`Wage: ${tidy(wage)}`, `The wage ${quoted(wage)} is not deducted.`);
  const employer = flags.tenfoot.employer.slice(0, LIMITS.keyLength);
  if (employer === '') report.warn('The actor does not say whom it serves. Set retainer.employer in the state.');
  const employerName = tidy(flags.tenfoot.employerName).slice(0, LIMITS.nameLength);
  return { employer: employer || NO_EMPLOYER, ...(employerName !== '' && { employerName }), morale };
}

/** `given` is the exported object, or its JSON. */
export function importFoundryActor(context: RulesContext, given: unknown, key?: string): Imported {
  const { ruleset } = context;
  const actor = parseActor(given);
  const { details } = actor.system;
  const report = new Report();
  const figures = figuresOf(actor, report);
  const spells = spellsOf(actor);
  const className = tidy(details.class).slice(0, LIMITS.nameLength);
  const { record, level: named } = readClass(ruleset, className, likenessTo(ruleset, actor, spells), report);
  const level = named === 0 && (figures.level ?? 0) <= 1 ? 0 : (figures.level ?? named);
  if (named !== undefined && named !== level)
    report.warn(`The class says level ${named}, but it is played at ${level}.`);
  const title = tidy(details.title);
  const isOwnTitle = title !== '' && level !== 0 && !record.levels.some((row) => row.title === title);
  if (isOwnTitle) report.notes.add(`Title: ${title}`);
  const reading = { ruleset, record, report };
  const belongings = foundryBelongings(reading, actor.items);
  const retainer = retainerOf(actor, report);
  const { state, warnings } = buildCharacter(context, reading, {
    ...figures,
    key: key ?? keySchema.safeParse(actor.flags.tenfoot.key).data,
    level,
    spells,
    belongings,
    retainer,
  });
  return { state, warnings: [...warnings, ...differences(context, actor, state)] };
}
