/** Talking, bribing and passing by. */

import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import { withRiches } from '../characters/load';
import { fits } from '../combat/effects/match';
import { inFight, isPresent } from '../combat/status';
import { WITLESS } from '../combat/subdual';
import { supplyOf, useSupply } from '../exploration/expedition';
import { MOST_REACTION_ROLLS, rollReaction, speakerCharisma } from '../exploration/reaction';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings } from '../maps/state';
import { onStream } from '../model/context';
import type { Bait, ReactionOutcome } from '../model/edition/exploration';
import { fromCopper, printGold, toCopper, toGold } from '../treasure/coins';
import { mergeTreasure, NO_TREASURE, type Treasure } from '../treasure/hoard';
import { passRound } from './clock';
import type { CommandOf } from './command';
import { dwellerCreatures, dwellersText, hasYielded } from './dwellers';
import { bandOf, beginBattle, encounterOf, openEncounter } from './encounter';
import { noteForReferee, tell, type CommandPlan, type Game } from './game';
import { fundsOf, payTogether } from './haul';
import { areStill, partInPeace, sendAway, showReaction, takeReaction } from './meeting';
import { actorFor, membersOf } from './party';
import { hasDwellers, holdingsHere } from './places';

/** What a mood adds to the next roll, where the chart itself calls for none. */
const MOODS: Readonly<Partial<Record<ReactionOutcome, number>>> = { HOSTILE: -2, INTERESTED: 2 };
const GOLD_A_HIT_DIE = 5;
const MOST_FOR_GOLD = 4;
const FOR_FOOD = 2;

export function areWitless(game: Game, band: Holdings): boolean {
  return dwellerCreatures(game, band).every((creature) => fits(WITLESS, creature));
}

/** The first of those here who let the party be. */
export function neighborsHere(game: Game): Holdings | undefined {
  return holdingsHere(game).find(hasDwellers);
}

function rollAgain(game: Game, charisma: number | undefined, modifier: number, rounds: number): void {
  const { totals, outcome } = encounterOf(game);
  const band = bandOf(game);
  const request = {
    npcParty: band.npcParty !== undefined,
    monster: dwellerCreatures(game, band)[0],
    party: membersOf(game).filter(inFight),
    charisma,
    modifier: modifier + (totals.length === 0 ? (MOODS[outcome] ?? 0) : 0),
    earlier: totals,
    rounds,
  };
  takeReaction(game, rollReaction(onStream(game, 'parley'), request));
}

/** After three tries the hostile attack, and the rest have heard enough. */
// ruling: game-parley
function parley(game: Game, charisma: number | undefined, modifier: number): void {
  const encounter = encounterOf(game);
  passRound(game);
  if (encounter.unaware === true && modifier === 0) return showReaction(game);
  rollAgain(game, charisma, modifier, 1);
  encounter.talks = Math.min(MOST_REACTION_ROLLS, encounter.talks + 1);
  const isLast = encounter.talks === MOST_REACTION_ROLLS && encounter.totals.length === 0;
  if (isLast && encounter.outcome === 'HOSTILE') encounter.outcome = 'ATTACKS';
  showReaction(game);
  if (isLast && game.state.encounter !== undefined && encounter.outcome !== 'ATTACKS')
    partInPeace(game, encounter.outcome);
}

function whyNoParley(game: Game): string | undefined {
  const { outcome, unaware } = encounterOf(game);
  if (areStill(game, bandOf(game))) return 'They give no sign of hearing. PASS them by, or ATTACK.';
  return outcome === 'ATTACKS' && unaware !== true
    ? 'They are attacking, and will hear nothing. ATTACK or FLEE.'
    : undefined;
}

export function planTalk(game: Game, { character }: CommandOf<'TALK'>): CommandPlan {
  const { encounter } = game.state;
  const band = encounter === undefined ? neighborsHere(game) : bandOf(game);
  const speaker = actorFor(game, character, (each) => each.character?.abilities.charisma ?? 0);
  if (band === undefined) return 'There is nobody here to talk to.';
  if (typeof speaker === 'string') return speaker;
  const witless = areWitless(game, band);
  const speak = (): void => {
    tell(game, 'ENCOUNTER', witless ? 'You keep still, and wait.' : `${speaker.name} speaks for the party.`, {
      actor: speaker.key,
    });
    if (!witless)
      noteForReferee(
        game,
        `${speaker.name} talks with ${dwellersText(game.ruleset, band)}. What they say is yours to tell.`,
      );
  };
  if (encounter === undefined) {
    return () => {
      speak();
      passRound(game);
    };
  }
  return (
    whyNoParley(game) ??
    (() => {
      speak();
      const isBargaining =
        encounter.unaware !== true && ['NEGOTIATES', 'TRADES_INFORMATION'].includes(encounter.outcome);
      if (!isBargaining) return parley(game, witless ? undefined : speaker.character?.abilities.charisma, 0);
      tell(game, 'ENCOUNTER', 'You trade a few words, and part on fair terms.');
      partInPeace(game, encounter.outcome);
    })
  );
}

/** Those who would stop for it in a chase. */
export function wants(game: Game, band: Holdings, bait: Bait): boolean {
  const { tags } = required(dwellerCreatures(game, band).at(-1), 'monster').profile;
  return game.ruleset.exploration.pursuit.baits[bait]?.ignoredBy.some((tag) => tags.has(tag)) === false;
}

export function rationAtHand(game: Game): string | undefined {
  const { fight } = game.expedition;
  return game.ruleset.exploration.rationIds.find((id) =>
    fight.creatures.some((each) => isPresent(each) && supplyOf(fight, each, id)),
  );
}

/** They carry it from now on. */
export function handTo(band: Holdings, treasure: Treasure): void {
  const [group, ...groups] = band.monsters ?? [];
  const [leader, ...others] = band.npcParty ?? [];
  if (group !== undefined)
    band.monsters = [{ ...group, carried: mergeTreasure([group.carried ?? NO_TREASURE, treasure]) }, ...groups];
  else if (leader !== undefined) band.npcParty = [withRiches(leader, treasure), ...others];
}

// ruling: game-parley
export function planBribe(game: Game, { gold, food = false }: CommandOf<'BRIBE'>): CommandPlan {
  const band = bandOf(game);
  const ration = rationAtHand(game);
  if ((gold === undefined) !== food) return 'Offer either "gold" or "food".';
  if (food && ration === undefined) return 'The party has no food left.';
  if (gold !== undefined && toCopper(gold) > fundsOf(game))
    return `The party has only ${printGold(toGold(fundsOf(game)))} in coins.`;
  return (
    whyNoParley(game) ??
    (() => {
      const isWanted = wants(game, band, food ? 'FOOD' : 'TREASURE');
      const offer = gold === undefined ? 'some food' : printGold(gold);
      tell(game, 'ENCOUNTER', `You offer ${offer}, and ${isWanted ? 'it is taken' : 'nobody wants it'}.`, {
        success: isWanted,
      });
      if (!isWanted) return parley(game, undefined, 0);
      const hitDice = sumBy(dwellerCreatures(game, band), ({ profile }) => Math.max(1, profile.level));
      if (gold === undefined) useSupply(game.expedition, required(ration, 'ration'));
      else {
        payTogether(game, toCopper(gold));
        handTo(band, { ...NO_TREASURE, coins: fromCopper(toCopper(gold)) });
      }
      const bonus =
        gold === undefined ? FOR_FOOD : Math.min(MOST_FOR_GOLD, Math.floor(gold / (GOLD_A_HIT_DIE * hitDice)));
      parley(game, areWitless(game, band) ? undefined : speakerCharisma(membersOf(game)), bonus);
    })
  );
}

/** Those who have not made up their minds do so as the party goes by. */
export function planPass(game: Game): CommandPlan {
  if (game.state.encounter === undefined) {
    const band = holdingsHere(game).find(hasYielded);
    return band === undefined ? 'There are no prisoners here to let go.' : () => sendAway(game, band);
  }
  const encounter = encounterOf(game);
  if (areStill(game, bandOf(game))) {
    return () => {
      tell(game, 'ENCOUNTER', 'You keep your distance, and tread softly.');
      partInPeace(game, 'UNCERTAIN');
    };
  }
  if (encounter.unaware === true) return 'They would notice. TALK to show yourselves, or FLEE to slip away.';
  if (encounter.outcome === 'ATTACKS' || encounter.outcome === 'HOSTILE')
    return 'They will not let the party by. TALK, BRIBE, ATTACK or FLEE.';
  return () => {
    tell(game, 'ENCOUNTER', 'You go warily about your business.');
    if (encounter.totals.length > 0) {
      rollAgain(game, speakerCharisma(membersOf(game)), 0, MOST_REACTION_ROLLS);
      showReaction(game);
    }
    if (game.state.encounter !== undefined && encounter.outcome !== 'ATTACKS') partInPeace(game, encounter.outcome);
  };
}

export function attackThem(game: Game): void {
  if (game.state.encounter === undefined)
    openEncounter(game, required(neighborsHere(game), 'band'), { distance: FEET_PER_SQUARE, outcome: 'ATTACKS' });
  beginBattle(game);
}

export function planAttackThem(game: Game): CommandPlan {
  return neighborsHere(game) === undefined ? 'There is nobody here to attack.' : () => attackThem(game);
}
