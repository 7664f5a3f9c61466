/** Spells and magic items outside a fight. */

import { required, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { capitalized, listed, quoted, slug } from '../../core/words';
import { unloggedDice } from '../../dice/roller';
import type { Order } from '../battle/order';
import { spellName } from '../characters/spells';
import type { PreparedSpell } from '../characters/state';
import type { Creature } from '../combat/creature';
import { mostTargets, NOTHING, reachOf, useOf, type UseResult } from '../combat/effects/use';
import { applyItem, choosePower, type ItemUse } from '../combat/magic-items';
import { castSpell, checkCasting } from '../combat/spells';
import { isPresent } from '../combat/status';
import { FASTENING_BY_USE } from '../exploration/door-spells';
import type { CarriedItem } from '../items/carried';
import { findCarried } from '../items/inventory';
import { apparentName, isIdentified, powersOf } from '../items/item';
import { LATEST_ROUND } from '../maps/state';
import { formOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Use } from '../model/schemas/power';
import { pluralOf } from '../monsters/kind';
import { passRound } from './clock';
import type { CommandOf } from './command';
import { findDoorExit, isBroken, openDoor, shutDoor, type DoorExit } from './doors';
import { hasYielded } from './dwellers';
import { noteForReferee, tell, type CommandPlan, type Game } from './game';
import { unknownUse } from './identify';
import { doorName, knownObstacle, learnDoor, obstacleText, spellOn } from './obstacles';
import { giveOrder } from './orders';
import { attackThem, neighborsHere } from './parley';
import { actorFor, creatureCalled, findMember, membersOf, stateOfMember } from './party';
import { hasDwellers, holdingsHere } from './places';
import { gainSense } from './senses';
import { isShut } from './ways';

type Aim = Pick<CommandOf<'CAST'>, 'targets' | 'exit'>;

function targetsFor(game: Game, use: Use | undefined, { targets }: Aim): Creature[] {
  if (targets !== undefined) return [...new Set(targets.map((key) => findMember(game, key)))];
  return use?.target === 'ALLY' && mostTargets(use) > 1 ? membersOf(game).filter(isPresent) : [];
}

/** The door that it is aimed at, if it is that kind of magic, or else why it cannot be. */
function doorFor(game: Game, name: string, use: Use | undefined, { exit: id }: Aim): DoorExit | string | undefined {
  if (use?.door === undefined)
    return id === undefined ? undefined : `${name} does nothing to a door. Leave "exit" out.`;
  if (id === undefined || game.state.position === undefined)
    return `${name} is for a door underground. Name its "exit".`;
  const exit = findDoorExit(game, id);
  if (use.door === 'OPENS') return isShut(exit) ? exit : 'That door stands open already.';
  if (isBroken(exit)) return 'That door has been broken down.';
  return use.door === 'HOLDS' && knownObstacle(game, exit) === 'WIZARD_LOCKED'
    ? `${name} adds nothing to a wizard lock.`
    : exit;
}

// ruling: door-spells
function enchantDoor(
  game: Game,
  user: Creature,
  exit: DoorExit,
  effect: NonNullable<Use['door']>,
  rounds: number | undefined,
): void {
  if (effect === 'OPENS') {
    openDoor(game, exit);
    return tell(game, 'DOOR', `${capitalized(doorName(game, exit))} swings open.`);
  }
  const fastening = FASTENING_BY_USE[effect];
  shutDoor(game, exit);
  if (effect === 'LOCKS' || spellOn(game, exit.door)?.fastening !== 'WIZARD_LOCKED') {
    const until = rounds === undefined ? {} : { until: Math.min(LATEST_ROUND, game.state.clock + rounds) };
    exit.door.spell = { fastening, level: user.profile.level, caster: user.key, ...until };
  }
  learnDoor(game, exit);
  tell(game, 'DOOR', `${capitalized(doorName(game, exit))} ${obstacleText(fastening)}.`);
}

/** Whether it is aimed at those who are here, or they are too quick on the attack for anything but a battle's order. */
function meansBattle(game: Game, use: Use | undefined, { targets }: Aim): boolean {
  const { encounter } = game.state;
  if (encounter?.outcome === 'ATTACKS' && encounter.unaware !== true) return true;
  if (neighborsHere(game) === undefined) return false;
  if (targets === undefined) return use?.target === 'FOE' && use.sense === undefined;
  return targets.some((target) => creatureCalled(membersOf(game), target) === undefined);
}

/** The one with that key or name, or else all of that kind. */
function creaturesMeant(creatures: readonly Creature[], wanted: string): Creature[] {
  const named = creatureCalled(creatures, wanted);
  const isOfKind = ({ monster }: Creature): boolean =>
    monster !== null && [monster.id, monster.name, pluralOf(monster)].some((name) => slug(name) === slug(wanted));
  const meant = named === undefined ? creatures.filter(isOfKind) : [named];
  if (meant.length > 0) return meant;
  throw ruleViolation(
    `Nobody here is called ${quoted(wanted)}. Name one of the party, a monster or a kind of monster.`,
    'targets',
  );
}

// ruling: game-first-spell
function planOpening(
  game: Game,
  user: Creature,
  use: Use | undefined,
  order: Order,
  { targets, exit }: Aim,
): CommandPlan {
  if (holdingsHere(game).filter(hasDwellers).every(hasYielded))
    return 'They have given up, and need no magic. TALK to them, let them go with PASS, or ATTACK.';
  if (exit !== undefined) return 'There is no time to see to a door. ATTACK or FLEE.';
  return () => {
    attackThem(game);
    const { creatures } = required(game.battle, 'battle');
    const most = use === undefined ? 1 : mostTargets(use);
    const keys = targets?.flatMap((wanted) => creaturesMeant(creatures, wanted).slice(0, most)).map(({ key }) => key);
    giveOrder(game, { combatant: user.key, order: { ...order, ...(keys && { targets: keys }) } });
  };
}

/** `work` is the shared rules' part, and the rest is what it does to the dungeon. */
function planMagic(
  game: Game,
  user: Creature,
  name: string,
  use: Use | undefined,
  aim: Aim,
  work: (targets: Creature[]) => UseResult,
): CommandPlan {
  const { fight } = game.expedition;
  const targets = targetsFor(game, use, aim);
  const exit = doorFor(game, name, use, aim);
  if (typeof exit === 'string') return exit;
  return () => {
    const result = work(targets);
    if (fight.arrivals.splice(0).length > 0)
      noteForReferee(game, `What ${name} has summoned is yours to play. Add it to any fight as "monsters".`);
    const worked = result !== NOTHING && use !== undefined;
    if (worked && exit && use.door) enchantDoor(game, user, exit, use.door, result.rounds);
    // Light at a friend's eyes blinds, and lights nothing.
    if (worked && use.sense && (use.target !== 'FOE' || targets.length === 0)) {
      gainSense(game, targets[0] ?? user, use.sense, reachOf(use, user.profile.level), result.rounds);
    }
    passRound(game);
  };
}

function isCalled(ruleset: Ruleset, slot: PreparedSpell, name: string): boolean {
  return slug(spellName(ruleset, slot)) === slug(name) || (slot.spellId === name && slot.reversed !== true);
}

/** One of those spells, either way round, by that name. */
function formCalled(ruleset: Ruleset, ids: readonly string[], name: string): PreparedSpell | undefined {
  return ids
    .flatMap((spellId) => [{ spellId }, { spellId, reversed: true }])
    .find((slot) => isCalled(ruleset, slot, name));
}

export function planCast(game: Game, { character, spell: name, ...aim }: CommandOf<'CAST'>): CommandPlan {
  const { ruleset, expedition } = game;
  const caster = findMember(game, character);
  const ready = caster.spells.filter(({ cast }) => cast !== true);
  const slot = formCalled(
    ruleset,
    ready.map(({ spellId }) => spellId),
    name,
  );
  if (slot === undefined) {
    const names = [...new Set(ready.map((each) => spellName(ruleset, each)))];
    return `${caster.name} has no spell called ${quoted(name)} ready. ${names.length === 0 ? 'SLEEP first.' : `Choose ${listed(names, 'or')}.`}`;
  }
  const casting = { spell: ruleset.spells.get(slot.spellId), reversed: slot.reversed };
  checkCasting(ruleset, caster, casting, true);
  const form = formOf(casting.spell, slot.reversed);
  if (meansBattle(game, form.use, aim)) return planOpening(game, caster, form.use, { kind: 'CAST', ...slot }, aim);
  return planMagic(game, caster, form.name, form.use, aim, (targets) =>
    castSpell(expedition.fight, caster, casting, targets),
  );
}

function useOfItem(
  ruleset: Ruleset,
  item: CarriedItem,
  { power, spellId = item.spellIds?.[0], reversed }: ItemUse,
): Use | undefined {
  if (power === undefined && spellId !== undefined) return formOf(ruleset.spells.get(spellId), reversed).use;
  const chosen = choosePower(apparentName(ruleset, item), powersOf(ruleset, item), power);
  return chosen && useOf(ruleset, chosen);
}

export function planUse(game: Game, { character, item: key, power, spell, ...aim }: CommandOf<'USE'>): CommandPlan {
  const { ruleset, expedition } = game;
  const user = actorFor(game, character);
  if (typeof user === 'string') return user;
  const item = findCarried(ruleset, stateOfMember(user).equipment, key);
  const name = apparentName(ruleset, item);
  if ((power ?? spell) !== undefined && !isIdentified(ruleset, item)) return unknownUse(ruleset, item);
  const stored = spell === undefined ? {} : formCalled(ruleset, item.spellIds ?? [], spell);
  if (stored === undefined) return `${name} holds no spell called ${quoted(spell ?? '')}.`;
  const order = { power, ...stored };
  // Only trying it shows whether the rules refuse, and that must change nothing.
  const copy = { ...user };
  applyItem(
    { ...expedition.fight, creatures: [copy], arrivals: [], dice: unloggedDice(''), events: null },
    copy,
    item,
    [],
    order,
  );
  const use = useOfItem(ruleset, item, order);
  if (meansBattle(game, use, aim))
    return planOpening(game, user, use, { kind: 'USE_ITEM', itemKey: item.key, ...definedFields(order) }, aim);
  return planMagic(game, user, name, use, aim, (targets) => applyItem(expedition.fight, user, item, targets, order));
}
