import { counted } from '../../../core/words';
import { loseLevel } from '../../characters/levels';
import { maxHitPoints } from '../../characters/statistics';
import { hitDiceOf } from '../../model/hit-dice';
import type { Effect } from '../../model/schemas/effect';
import type { Creature } from '../creature';
import { characterOf, refreshProfile } from '../creatures';
import { kill } from '../damage';
import type { Fight } from '../fight';
import { doomToRise } from './undeath';

// ruling: energy-drain-hp
function drainOne(fight: Fight, target: Creature, toBottom: boolean): void {
  const character = characterOf(target);
  const { level, hitDice } = target.profile;
  if (character !== null) {
    target.character = loseLevel(fight.ruleset, character, toBottom);
    if (target.hitPoints > 0) target.hitPoints = target.character.hitPoints;
    target.maxHitPoints = maxHitPoints(target.character);
    target.spells = target.character.preparedSpells;
  } else if (level > 1 && !('character' in target.origin)) {
    const lost = Math.floor(target.maxHitPoints / level);
    target.origin = { ...target.origin, hitDice: hitDiceOf(level - 1, hitDice.modifier, hitDice.specials).text };
    target.maxHitPoints -= lost;
    target.hitPoints = Math.max(Math.min(1, target.hitPoints), target.hitPoints - lost);
  }
  refreshProfile(fight.ruleset, target);
}

export function drain(
  fight: Fight,
  target: Creature,
  { levels, toBottom }: Effect & { kind: 'drain' },
  user?: Creature,
): void {
  const { level } = target.profile;
  // A normal human has no level to spare, and dies as one of the first does.
  const lost = Math.min(levels, Math.max(1, level));
  fight.events?.push({
    kind: 'DRAIN',
    text: `${target.name} is drained of ${target.character ? counted(lost, 'level') : counted(lost, 'Hit Die', 'Hit Dice')}.`,
    target: target.key,
    amount: lost,
  });
  for (let left = lost; left > 0; left--) drainOne(fight, target, toBottom === true);
  if (lost < level) return;
  kill(fight, target);
  doomToRise(fight, target, user, true);
}
