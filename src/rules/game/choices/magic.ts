/** The spells and known items that would do some good outside a fight. */

import type { Creature } from '../../combat/creature';
import { useOf } from '../../combat/effects/use';
import { hasCondition } from '../../combat/status';
import type { CarriedItem } from '../../items/carried';
import { apparentName, powersOf } from '../../items/item';
import { BENEFITS } from '../../model/effects/benefits';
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

function aimsOf(game: Game, user: Creature, use: Use, exits: readonly GameExit[]): Aiming[] {
  const { position, senses } = game.state;
  const isBelow = position !== undefined;
  if (use.door !== undefined) return doorAims(game, use, exits);
  if (use.sense !== undefined)
    return isBelow && !senses.some(({ sense }) => sense === use.sense) ? [{ words: '', aim: {} }] : [];
  if (use.target === 'FOE') return [];
  const patients = (use.target === 'SELF' ? [user] : membersOf(game))
    .filter((member) => wouldMend(use.effects, member, user.profile.level))
    .sort((one, other) => one.hitPoints / one.maxHitPoints - other.hitPoints / other.maxHitPoints)
    .slice(0, MOST_PATIENTS);
  const [first] = use.effects;
  const isAid =
    isBelow &&
    use.lasts?.includes('turn') === true &&
    first?.kind === 'condition' &&
    first.condition !== 'ENSPELLED' &&
    first.condition in BENEFITS &&
    !hasCondition(user, first.condition);
  if (isAid) return [{ words: '', aim: {} }];
  return patients.map((member) => ({
    words: member === user ? '' : ` on ${member.name}`,
    aim: { targets: [member.key] },
  }));
}

function spellChoices(game: Game, caster: Creature, exits: readonly GameExit[]): Choice[] {
  const { ruleset } = game;
  const forms = caster.spells
    .filter(({ cast }) => cast !== true)
    .map((slot) => formOf(ruleset.spells.get(slot.spellId), slot.reversed));
  return [...new Set(forms)].flatMap(({ name, use }) =>
    aimsOf(game, caster, use, exits).map(({ words, aim }) =>
      choice(
        `${caster.name}: cast ${name}${words}`,
        { kind: 'CAST', character: caster.key, spell: name, ...aim },
        caster,
      ),
    ),
  );
}

function itemChoices(game: Game, user: Creature, exits: readonly GameExit[]): Choice[] {
  const { ruleset } = game;
  const known = (user.character?.equipment ?? []).filter((item) => item.identified === true);
  const offers = (
    item: CarriedItem,
    what: string,
    use: Use | undefined,
    which: Pick<CommandOf<'USE'>, 'power' | 'spell'>,
  ): Choice[] =>
    (use === undefined ? [] : aimsOf(game, user, use, exits)).map(({ words, aim }) =>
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

export function magicChoices(game: Game, exits: readonly GameExit[] = []): Choice[] {
  const all = ableMembers(game).flatMap((member) => [
    ...spellChoices(game, member, exits),
    ...itemChoices(game, member, exits),
  ]);
  return all.filter(({ label }, index) => all.findIndex((each) => each.label === label) === index);
}
