/** The blows and shots that are worth offering. Whether each is legal is tried afterward. */
import type { StrikeRoutine } from '../combat/creature';
import { circumstanceHolds } from '../combat/figures';
import { bareRoutine, isMissile, isReady } from '../combat/routines';
import { isSubduable } from '../combat/subdual';
import { mayCharge } from './attack-tactics';
import type { Battle, Participant } from './battle';
import { itemWords, worthNaming, type OrderChoice } from './choice';
import type { Order } from './order';
import { feetPerRound, MELEE_FEET } from './positions';
import { feetCarried, feetTo, isOverhead, isUsableFrom, strikingRange } from './reach';

/** Of those for hand to hand, and again of missiles. */
const MOST_WEAPONS = 4;

/** One way to attack, with the words for it and the part of an order that picks it. */
interface Weapon {
  readonly routine: StrikeRoutine;
  readonly words: string;
  readonly pick: Pick<Order, 'itemKey' | 'power'>;
}

/** In the order of the pack, what is in hand first. The order of its routines would give away a curse. */
function carriedWeapons(battle: Battle, actor: Participant, ready: readonly StrikeRoutine[]): Weapon[] {
  const inHand: Weapon[] = [];
  const packed: Weapon[] = [];
  const gear: Weapon[] = [];
  for (const item of actor.character?.equipment ?? []) {
    for (const routine of ready) {
      if (routine.attacks[0]?.wielded?.key !== item.key) continue;
      const list = routine.improvised ? gear : item.equipped ? inHand : packed;
      list.push({ routine, words: itemWords(battle, item), pick: { itemKey: item.key } });
    }
  }
  return [...inHand, ...packed, ...gear];
}

function ownWeapon(routine: StrikeRoutine): Weapon {
  const { name = '', wielded } = routine.attacks[0] ?? {};
  // A spear has one name in the hand and in the air, and the name would find only the first.
  return { routine, words: `the ${name.toLowerCase()}`, pick: wielded && isMissile(routine) ? {} : { power: name } };
}

function weaponsOf(battle: Battle, actor: Participant): Weapon[] {
  const ready = actor.profile.routines.filter(
    ({ attacks, when }) => circumstanceHolds(battle, actor, when) && attacks.some((strike) => isReady(actor, strike)),
  );
  if (actor.character === null) return ready.map(ownWeapon);
  const carried = carriedWeapons(battle, actor, ready);
  const isArmed = carried.some(({ routine }) => !routine.improvised && !isMissile(routine));
  const bare = bareRoutine(actor);
  const isFist = (routine: StrikeRoutine): boolean => routine === bare && routine.attacks[0]?.name === 'fist';
  const own = ready.filter(
    (routine) => routine.attacks[0]?.wielded?.key === undefined && !(isArmed && isFist(routine)),
  );
  const weapons = own.map(ownWeapon);
  return [
    ...weapons.filter(({ routine }) => !routine.improvised),
    ...carried,
    ...weapons.filter(({ routine }) => routine.improvised),
  ];
}

/** Two daggers, or one bow with two kinds of arrow, are one choice. */
function distinct(weapons: readonly Weapon[]): Weapon[] {
  return weapons
    .filter((weapon, index) => weapons.findIndex(({ words }) => words === weapon.words) === index)
    .slice(0, MOST_WEAPONS);
}

function blow(kind: Order['kind'], verb: string, foe: Participant, { words, pick }: Weapon): OrderChoice {
  return { label: `${verb} ${foe.name} with ${words}`, order: { kind, targets: [foe.key], ...pick } };
}

/** A monster's usual attack goes unnamed, so that it is made as its own habits have it. */
function usualBlow(actor: Participant, foe: Participant, weapon: Weapon): OrderChoice {
  if (actor.character !== null) return blow('ATTACK', 'Attack', foe, weapon);
  return { label: `Attack ${foe.name}`, order: { kind: 'ATTACK', targets: [foe.key] } };
}

function blows(battle: Battle, actor: Participant, foes: readonly Participant[], weapons: Weapon[]): OrderChoice[] {
  const [usual, ...others] = weapons;
  const named = worthNaming(
    actor,
    foes.filter((foe) => !isOverhead(battle, actor, foe)),
  );
  const [first] = named;
  if (usual === undefined || first === undefined) return [];
  const choices = named.map((foe) => usualBlow(actor, foe, usual));
  for (const weapon of others) choices.push(blow('ATTACK', 'Attack', first, weapon));
  if (mayCharge(battle, actor, first)) choices.push(blow('CHARGE', 'Charge', first, usual));
  const isNear = strikingRange(battle, actor, first) === MELEE_FEET;
  if (isNear && actor.character !== null && isSubduable(battle, first))
    choices.push(blow('SUBDUE', 'Subdue', first, usual));
  const spear = isNear ? undefined : weapons.find(({ routine }) => routine.attacks[0]?.wielded?.braces);
  if (spear !== undefined)
    choices.push({ label: `Set ${spear.words} against a charge`, order: { kind: 'BRACE', ...spear.pick } });
  return choices;
}

function isInRange(battle: Battle, actor: Participant, routine: StrikeRoutine, foe: Participant): boolean {
  const feet = feetTo(battle, actor, foe);
  if (feet <= MELEE_FEET) return isUsableFrom(battle, actor, routine, feet);
  const move = battle.ruleset.battle.round.movesAndAttacks ? feetPerRound(battle, actor) : 0;
  return routine.attacks.some((strike) => feet - move <= feetCarried(battle, actor, strike));
}

function shot({ ruleset }: Battle, foe: Participant, weapon: Weapon): OrderChoice {
  const { routine, words, pick } = weapon;
  const baseId = routine.attacks[0]?.wielded?.baseId;
  if (baseId === undefined) return blow('FIRE', 'Attack', foe, weapon);
  const isThrown = ruleset.equipment.get(baseId).weapon?.missile?.thrown === true;
  return {
    label: `${isThrown ? 'Throw' : 'Fire'} ${words} at ${foe.name}`,
    order: { kind: isThrown ? 'THROW' : 'FIRE', targets: [foe.key], ...pick },
  };
}

function shots(battle: Battle, actor: Participant, foes: readonly Participant[], weapons: Weapon[]): OrderChoice[] {
  const choices: OrderChoice[] = [];
  for (const weapon of weapons) {
    const named = worthNaming(
      actor,
      foes.filter((foe) => isInRange(battle, actor, weapon.routine, foe)),
    );
    const isUsual = choices.length === 0 && !weapon.routine.improvised;
    for (const foe of isUsual ? named : named.slice(0, 1)) choices.push(shot(battle, foe, weapon));
  }
  return choices;
}

/** Its usual weapon and its usual missile against each foe worth naming, and every other against the first. */
export function attackChoices(battle: Battle, actor: Participant, foes: readonly Participant[]): OrderChoice[] {
  const weapons = weaponsOf(battle, actor);
  return [
    ...blows(battle, actor, foes, distinct(weapons.filter(({ routine }) => !isMissile(routine)))),
    ...shots(battle, actor, foes, distinct(weapons.filter(({ routine }) => isMissile(routine)))),
  ];
}
