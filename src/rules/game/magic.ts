/** Spells and magic items outside a fight. */

import { capitalized, listed, quoted, slug } from '../../core/words';
import { unloggedDice } from '../../dice/roller';
import { identify } from '../campaign/identify';
import { spellName } from '../characters/spells';
import type { PreparedSpell } from '../characters/state';
import type { Creature } from '../combat/creature';
import { mostTargets, NOTHING, reachOf, useOf, type UseResult } from '../combat/effects/use';
import { applyItem, choosePower, type ItemUse } from '../combat/magic-items';
import { castSpell, checkCasting } from '../combat/spells';
import { can, isPresent } from '../combat/status';
import { FASTENING_BY_USE } from '../exploration/door-spells';
import type { CarriedItem } from '../items/carried';
import { findCarried, replaceItem } from '../items/inventory';
import { apparentName, isIdentified, powersOf, trueName } from '../items/item';
import { mayUse } from '../items/usable';
import { LATEST_ROUND } from '../maps/state';
import { classOf, formOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Use } from '../model/schemas/power';
import { printGold, toCopper, toGold } from '../treasure/coins';
import { treasureCopper } from '../treasure/hoard';
import { passRound, passRounds } from './clock';
import type { CommandOf } from './command';
import { findDoorExit, isBroken, openDoor, shutDoor, type DoorExit } from './doors';
import { noteForReferee, tell, type CommandPlan, type Game } from './game';
import { doorName, knownObstacle, learnDoor, obstacleText, spellOn } from './obstacles';
import { ableMembers, actorFor, findMember, membersOf, stateOfMember, updateMember } from './party';
import { restInTown } from './rest';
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
  return planMagic(game, user, name, useOfItem(ruleset, item, order), aim, (targets) =>
    applyItem(expedition.fight, user, item, targets, order),
  );
}

/** Whoever can use it tries it, since which of them can is part of the secret. */
function tryOut(game: Game, owner: Creature, item: CarriedItem): void {
  const { ruleset } = game;
  const name = apparentName(ruleset, item).toLowerCase();
  const able = [owner, ...ableMembers(game)].filter((each) => can(each, 'ACT')).map(stateOfMember);
  const tester = able.find((each) => mayUse(ruleset, classOf(ruleset, each), item, each.level));
  if (tester === undefined)
    return tell(game, 'ITEM', `Nobody here can make anything of the ${name}. A magic-user in town could.`);
  const { item: known, curseSprung } = identify(game, { ...tester, equipment: [item] }, item);
  const before = stateOfMember(owner);
  updateMember(game, { ...before, equipment: replaceItem(before.equipment, known) });
  tell(game, 'ITEM', `${tester.name} tries out the ${name}: ${trueName(ruleset, known)}.`, { actor: tester.key });
  if (curseSprung)
    noteForReferee(
      game,
      `${tester.name} has tried out a cursed item, and its curse takes hold: ${trueName(ruleset, known)}. ${known.detail ?? ''}`.trim(),
    );
}

export function planIdentify(game: Game, { character, item: key, pay = false }: CommandOf<'IDENTIFY'>): CommandPlan {
  const { ruleset } = game;
  const owner = findMember(game, character);
  const item = findCarried(ruleset, stateOfMember(owner).equipment, key);
  const { leastFee } = ruleset.campaign.identifying;
  if (isIdentified(ruleset, item)) return `There is nothing more to learn of ${apparentName(ruleset, item)}.`;
  if (!pay) {
    return () => {
      tryOut(game, owner, item);
      passRounds(game, 1);
    };
  }
  if (game.state.position !== undefined) return 'There is nobody to pay down here. Leave "pay" out, and try the item.';
  if (treasureCopper(stateOfMember(owner)) < toCopper(leastFee))
    return `A magic-user asks ${printGold(leastFee)}, and ${owner.name} does not have it.`;
  return () => {
    const {
      character: after,
      item: known,
      weeks,
      price,
    } = identify(game, stateOfMember(owner), item, { spendValuables: true });
    updateMember(game, after);
    restInTown(game, 7 * weeks);
    tell(game, 'TRADE', `For ${printGold(toGold(price))}, a magic-user names it: ${trueName(ruleset, known)}.`, {
      actor: owner.key,
      amount: -price,
    });
  };
}
