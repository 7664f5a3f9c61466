/** Knock, hold portal and wizard lock: casting them at a door, and getting past the last two. */
import { badInput, ruleViolation } from '../../core/errors';
import type { Creature } from '../combat/creature';
import { characterOf } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { castSpell, checkCasting } from '../combat/spells';
import type { RulesContext } from '../model/context';
import { rollRounds } from '../model/effects/duration';
import type { Spell } from '../model/schemas/spell';
import { levelOf, type DoorOutcome, type DoorRequest, type Fastening } from './door-work';

/** The levels or Hit Dice over the caster's that overcome a spell on a door. */
const MASTERY = 3;

export const FASTENING_BY_USE = { HOLDS: 'HELD', LOCKS: 'WIZARD_LOCKED' } as const;

export function isEnchanted(door: Fastening): boolean {
  return door === 'HELD' || door === 'WIZARD_LOCKED';
}

function castsSpells(worker: Creature | undefined): boolean {
  return worker !== undefined && (worker.profile.tags.has('SPELL_USER') || worker.monster?.spells !== undefined);
}

function mayPass(request: DoorRequest): boolean {
  const { door, lockLevel, ownSpell, worker, usesMagic = castsSpells(worker) } = request;
  if (door === 'WIZARD_LOCKED' && ownSpell === true) return true;
  if (door === 'WIZARD_LOCKED' && !usesMagic) return false;
  if (lockLevel === undefined) throw badInput('Send "lockLevel": the level of whoever cast the spell.', 'lockLevel');
  return levelOf(request) >= lockLevel + MASTERY;
}

/** Strength and luck count for nothing against a spell, so there is no roll. */
// ruling: door-spells
export function passEnchantedDoor(request: DoorRequest): DoorOutcome {
  return mayPass(request)
    ? { success: true, chance: 1, rounds: 1, noticed: false }
    : { success: false, chance: 0, rounds: request.tries, noticed: true };
}

/** Gives how long the spell lasts, and the caster with the slot spent. */
function cast(
  context: RulesContext,
  request: DoorRequest,
  spell: Spell,
): Pick<DoorOutcome, 'lastsRounds' | 'character'> {
  const { worker, level } = request;
  const { lasts } = spell.use;
  if (worker === undefined) return { lastsRounds: lasts && rollRounds(lasts, levelOf(request), context.dice) };
  checkCasting(context.ruleset, worker, { spell, level }, worker.character !== null);
  const { rounds } = castSpell(openFight(context, [worker]), worker, { spell, level }, []);
  return { lastsRounds: rounds, character: characterOf(worker) ?? undefined };
}

// ruling: door-spells
export function castAtDoor(context: RulesContext, request: DoorRequest, spell: Spell): DoorOutcome {
  const { door, barred } = request;
  const effect = spell.use.door;
  if (effect === undefined) {
    throw ruleViolation(`${spell.name} neither opens nor fastens a door. Cast it with castSpell.`, 'spell');
  }
  if (effect === 'HOLDS' && door === 'WIZARD_LOCKED') {
    throw ruleViolation(`${spell.name} adds nothing to a wizard lock.`, 'door');
  }
  const done = { chance: 1, rounds: 1, noticed: false, spellId: spell.id };
  if (effect === 'OPENS') {
    const hasTwoBarriers = barred && (door === 'LOCKED' || isEnchanted(door));
    const { character } = cast(context, request, spell);
    return hasTwoBarriers
      ? { ...done, character, success: false, chance: 0, barred: false }
      : { ...done, character, success: true, barred: false };
  }
  const lockLevel = levelOf(request);
  return { ...done, ...cast(context, request, spell), success: true, door: FASTENING_BY_USE[effect], lockLevel };
}
