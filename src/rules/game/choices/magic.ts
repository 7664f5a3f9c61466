/** The spells and known items that would do some good outside a fight. */

import type { Creature } from '../../combat/creature';
import { useOf } from '../../combat/effects/use';
import { hasCondition } from '../../combat/status';
import type { CarriedItem } from '../../items/carried';
import { apparentName, powersOf } from '../../items/item';
import { BENEFITS } from '../../model/effects/benefits';
import { shownConditions } from '../../model/effects/condition';
import { formOf } from '../../model/lookups';
import type { Use } from '../../model/schemas/power';
import type { CommandOf } from '../command';
import type { Game } from '../game';
import { knownObstacle } from '../obstacles';
import { ableMembers, membersOf } from '../party';
import { exitNoun } from '../place-words';
import { wouldMend } from '../temple';
import { isWayBack, type GameExit } from '../ways';
import { choice, type Choice } from './choice';

const MOST_PATIENTS = 3;

interface Aiming {
  /** Follows the name of the spell or item. */
  readonly words: string;
  readonly aim: Pick<CommandOf<'CAST'>, 'targets' | 'exit'>;
}

function doorAims(game: Game, use: Use, exits: readonly GameExit[]): Aiming[] {
  const isWorthIt = (exit: GameExit): boolean =>
    exit.door !== undefined &&
    (use.door === 'OPENS'
      ? knownObstacle(game, exit) !== undefined
      : isWayBack(game, exit) && knownObstacle(game, exit) === undefined);
  return exits.filter(isWorthIt).map((exit) => ({ words: ` at the ${exitNoun(game, exit)}`, aim: { exit: exit.id } }));
}

type Aimer = (user: Creature, use: Use) => Aiming[];

const UNAIMED: Aiming = { words: '', aim: {} };

function patientAims(game: Game, user: Creature, use: Use): Aiming[] {
  if (use.target === 'FOE') return [];
  const patients = (use.target === 'SELF' ? [user] : membersOf(game))
    .filter((member) => wouldMend(use.effects, member, user.profile.level))
    .sort((one, other) => one.hitPoints / one.maxHitPoints - other.hitPoints / other.maxHitPoints)
    .slice(0, MOST_PATIENTS);
  return patients.map((member) => ({
    words: member === user ? '' : ` on ${member.name}`,
    aim: { targets: [member.key] },
  }));
}

function spellChoices(game: Game, caster: Creature, aimsOf: Aimer): Choice[] {
  const { ruleset } = game;
  const forms = caster.spells
    .filter(({ cast }) => cast !== true)
    .map((slot) => formOf(ruleset.spells.get(slot.spellId), slot.reversed));
  return [...new Set(forms)].flatMap(({ name, use }) =>
    aimsOf(caster, use).map(({ words, aim }) =>
      choice(
        `${caster.name}: cast ${name}${words}`,
        { kind: 'CAST', character: caster.key, spell: name, ...aim },
        caster,
      ),
    ),
  );
}

function itemChoices(game: Game, user: Creature, aimsOf: Aimer): Choice[] {
  const { ruleset } = game;
  const known = (user.character?.equipment ?? []).filter((item) => item.identified === true);
  const offers = (
    item: CarriedItem,
    what: string,
    use: Use | undefined,
    which: Pick<CommandOf<'USE'>, 'power' | 'spell'>,
  ): Choice[] =>
    (use === undefined ? [] : aimsOf(user, use)).map(({ words, aim }) =>
      choice(
        `${user.name}: ${what}${words}`,
        { kind: 'USE', character: user.key, item: item.key, ...which, ...aim },
        user,
      ),
    );
  return known.flatMap((item) => [
    ...powersOf(ruleset, item).flatMap((power) =>
      offers(item, `use the ${apparentName(ruleset, item)}`, useOf(ruleset, power), { power: power.name }),
    ),
    ...[...new Set(item.spellIds)]
      .map((id) => ruleset.spells.get(id))
      .flatMap(({ name, use }) => offers(item, `call up ${name} from the ${item.key}`, use, { spell: name })),
  ]);
}

function magicChoices(game: Game, aimsOf: Aimer): Choice[] {
  const all = ableMembers(game).flatMap((member) => [
    ...spellChoices(game, member, aimsOf),
    ...itemChoices(game, member, aimsOf),
  ]);
  return all.filter(({ label }, index) => all.findIndex((each) => each.label === label) === index);
}

/** A scratch is not worth magic, and in town no wound is, since rest costs nothing. */
function isPressing(game: Game, { hitPoints, maxHitPoints, conditions }: Creature): boolean {
  const isUnderground = game.state.position !== undefined;
  return (
    hitPoints <= 0 || shownConditions(conditions).length > 0 || (isUnderground && hitPoints <= (2 / 3) * maxHitPoints)
  );
}

/** Those that should come before all else, and those that can wait. */
export function cureChoices(game: Game): { pressing: Choice[]; spare: Choice[] } {
  const cures = magicChoices(game, (user, use) => patientAims(game, user, use));
  const pressing = cures.filter(({ command }) =>
    membersOf(game).some(
      (member) => 'targets' in command && command.targets?.[0] === member.key && isPressing(game, member),
    ),
  );
  return { pressing, spare: cures.filter((each) => !pressing.includes(each)) };
}

/** For doors, light and detection. */
export function delvingChoices(game: Game, exits: readonly GameExit[]): Choice[] {
  return magicChoices(game, (_, use) => {
    if (use.door !== undefined) return doorAims(game, use, exits);
    return use.sense === undefined || game.state.senses.some(({ sense }) => sense === use.sense) ? [] : [UNAIMED];
  });
}

/** What would last through a coming fight. */
export function aidChoices(game: Game): Choice[] {
  return magicChoices(game, (user, { target, lasts, effects: [first] }) => {
    const isAid =
      target !== 'FOE' &&
      lasts?.includes('turn') === true &&
      first?.kind === 'condition' &&
      first.condition !== 'ENSPELLED' &&
      first.condition in BENEFITS &&
      !hasCondition(user, first.condition);
    return isAid ? [UNAIMED] : [];
  });
}
