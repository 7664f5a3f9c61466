/** Sharing out a trip's treasure and experience. */

import { required } from '../../core/errors';
import { counted, grouped } from '../../core/words';
import { shareExperience, type Award } from '../campaign/award';
import { shareOut } from '../campaign/share-out';
import { repacked, withRiches } from '../characters/load';
import type { CharacterState } from '../characters/state';
import { maxHitPoints } from '../characters/statistics';
import { isDead } from '../combat/status';
import { addCoins, fromCopper, NO_COINS, printGold, toGold } from '../treasure/coins';
import { mergeTreasure, NO_TREASURE, treasureCopper, treasureValue, type Riches } from '../treasure/hoard';
import type { CommandOf } from './command';
import { noteForReferee, tell, type CommandPlan, type Game } from './game';
import { haulOf, NO_RICHES, richesLess, setHaul } from './haul';
import { membersOf, partyStates, stateOfMember, updateMember } from './party';
import { putDown } from './places';

function livingStates(game: Game): CharacterState[] {
  return membersOf(game)
    .filter((member) => !isDead(member))
    .map(stateOfMember);
}

export function isDivisionDue(game: Game): boolean {
  const { xp, hauls, position } = game.state;
  if (position !== undefined || !membersOf(game).some((member) => !isDead(member))) return false;
  return xp > 0 || hauls.some(({ key }) => membersOf(game).some((member) => member.key === key));
}

/** Among the living, with half a share for a retainer. Gems that will not divide evenly are sold, and the odd coppers go to the first. */
export function shareRiches(game: Game, riches: Riches): ReturnType<typeof shareOut>['portions'] {
  const recipients = livingStates(game).map((character) => ({
    ...character,
    character,
    portion: character.retainer ? 0.5 : 1,
  }));
  if (recipients.length === 0) putDown(game, { ...riches, items: [] });
  if (recipients.length === 0 || treasureCopper(riches) === 0) return [];
  const share = (pool: Riches): ReturnType<typeof shareOut> =>
    shareOut(game, { ...pool, items: [] }, recipients, { makeChange: true, dealItems: false });
  const inKind = share(riches);
  const rates = inKind.portions.map(({ treasure, portion }) => treasureValue(treasure) / portion);
  const sold = fromCopper(treasureCopper({ ...riches, coins: NO_COINS }));
  const { portions, remainder } =
    Math.max(...rates) - Math.min(...rates) <= 1
      ? inKind
      : share({ ...NO_RICHES, coins: addCoins(riches.coins, sold) });
  for (const [index, { character }] of portions.entries())
    updateMember(game, withRiches(required(character, 'character'), index === 0 ? remainder : NO_TREASURE));
  return portions;
}

function tellAward(game: Game, { character, before, lost, donated }: Award): void {
  const { name, key, level, xp } = character;
  const rises =
    level > before.level ? `, and rises to level ${level} with ${counted(maxHitPoints(character), 'hit point')}` : '';
  const capped = lost > 0 ? ` Nobody gains two levels at once, so ${grouped(lost)} XP more are lost.` : '';
  if (xp > before.xp)
    tell(game, 'EXPERIENCE', `${name} gains ${grouped(xp - before.xp)} XP${rises}.${capped}`, {
      target: key,
      amount: xp - before.xp,
    });
  if (donated > 0)
    tell(game, 'TRADE', `${name} gives away ${printGold(toGold(donated))}.`, { actor: key, amount: -donated });
}

// ruling: game-haul
function divide(game: Game, keep: boolean): void {
  const { state } = game;
  const hauls = partyStates(game).map((character) => {
    const haul = haulOf(game, character);
    setHaul(game, character.key);
    if (!keep) updateMember(game, repacked({ ...character, ...richesLess(character, haul) }));
    return { ...haul, items: [] };
  });
  const pool = mergeTreasure(hauls);
  const regained = Math.min(state.forfeited, treasureCopper(pool));
  const treasureValue = toGold(treasureCopper(pool) - regained);
  tell(
    game,
    'TREASURE',
    `The trip has brought in ${printGold(treasureValue)}, and ${grouped(state.xp)} XP for monsters.`,
  );
  for (const { name, key, treasure } of keep ? [] : shareRiches(game, pool))
    tell(game, 'TREASURE', `${name}’s share is worth ${printGold(toGold(treasureCopper(treasure)))}.`, { target: key });
  const earnings = {
    defeated: [],
    routed: [],
    defeatedInDanger: [],
    otherShares: 0,
    personal: [],
    treasureValue,
    xp: state.xp,
  };
  const { awards, notes } = shareExperience(game, { ...earnings, characters: partyStates(game) });
  state.forfeited -= regained;
  state.xp = 0;
  for (const award of awards) {
    updateMember(game, award.character);
    tellAward(game, award);
  }
  for (const note of notes) noteForReferee(game, note);
}

export function planDivide(game: Game, { keep = false }: CommandOf<'DIVIDE'>): CommandPlan {
  return isDivisionDue(game) ? () => divide(game, keep) : 'There is no treasure or experience to divide.';
}
