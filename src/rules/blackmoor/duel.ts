/** The fights for a rank that has one holder: each monk level above the sixth, and the head of the assassins' guild. */
import { at, badInput, required, ruleViolation } from '../../core/errors';
import { fightRounds, type FoughtRound } from '../battle/fight';
import { addParticipant } from '../battle/join';
import { outcomeOf } from '../battle/outcome';
import { emptyBattle, nameSides, rollOpening } from '../battle/start';
import { gainLevel, loseLevel } from '../characters/levels';
import { plainCharacter } from '../characters/roll';
import type { CharacterState } from '../characters/state';
import { characterOf, creatureIn } from '../combat/creatures';
import { MELEE_REACH } from '../combat/effects/use';
import type { CombatEvent } from '../combat/events';
import { checkCapacity } from '../combat/status';
import type { Alignment } from '../model/basics';
import { onStream, type RulesContext } from '../model/context';
import { downText, isDown } from '../model/dying';
import { classedAs, classLevel, classOf, classWithArticle } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassLevel } from '../model/schemas/class';
import { freeKey } from '../model/state';

export const DUELISTS = ['CHALLENGER', 'HOLDER'] as const;
type Duelist = (typeof DUELISTS)[number];

const MOST_DUEL_ROUNDS = 100;

interface Duel {
  readonly challenger: CharacterState;
  readonly holder: CharacterState;
  /** Null when both fell, or neither did. */
  readonly winner: Duelist | null;
}

/** The level that a character may fight for now, or a refusal that says when it could. */
function levelAtStake(ruleset: Ruleset, challenger: CharacterState): number {
  const { name, level, provisional } = challenger;
  const record = classOf(ruleset, challenger);
  if (provisional === true && classLevel(record, level).duel === 'TO_KEEP') return level;
  // ruling: assassin-prime-level
  if (record.levels[level]?.duel === 'TO_GAIN') return level + 1;
  const first = record.levels.findIndex(({ duel }) => duel !== undefined);
  const when = {
    TO_KEEP: `duels on reaching each level from ${first + 1} up, while that level is provisional`,
    TO_GAIN: `duels only at level ${first}`,
  };
  const kind = record.levels[first]?.duel;
  throw ruleViolation(
    `${name} has no duel to fight at level ${level}. ${classWithArticle(record)} ${kind === undefined ? 'never duels for a level' : when[kind]}.`,
  );
}

function checkHolder(ruleset: Ruleset, challenger: CharacterState, holder: CharacterState): void {
  const level = levelAtStake(ruleset, challenger);
  if (
    classOf(ruleset, holder) === classOf(ruleset, challenger) &&
    holder.level === level &&
    holder.provisional !== true
  )
    return;
  const record = classOf(ruleset, challenger);
  throw ruleViolation(
    `${holder.name} is not the ${classLevel(record, level).title}. Send a level ${level} ${record.name.toLowerCase()} whose level is not provisional, or leave "holder" out.`,
  );
}

function rankOf(ruleset: Ruleset, holder: CharacterState): ClassLevel {
  return classLevel(classOf(ruleset, holder), holder.level);
}

function isToTheDeath(ruleset: Ruleset, { challenger, holder }: Omit<Duel, 'winner'>): boolean {
  return rankOf(ruleset, holder).duel === 'TO_GAIN' || challenger.alignment !== holder.alignment;
}

function withoutKilling(event: CombatEvent): CombatEvent {
  return event.kind === 'DEATH' ? { ...event, text: event.text.replace(/slain\.$/, 'beaten.') } : event;
}

/** Hand to hand, with no surprise and no morale, until one falls, on the default tactics. Their keys must differ. */
// ruling: duel-terms
function fightDuel(
  context: RulesContext,
  { challenger, holder }: Omit<Duel, 'winner'>,
): Duel & { readonly rounds: readonly FoughtRound[] } {
  const battle = emptyBattle({ ...context, options: { ...context.options, ignoreMorale: true, deathAt: 0 } }, []);
  const duelists = [challenger, holder].map((character, side) =>
    addParticipant(battle, { side, combatant: { character }, position: 0 }),
  );
  nameSides(
    battle,
    duelists.map(() => ({ surprised: false })),
  );
  rollOpening(battle, MELEE_REACH);
  const rounds = fightRounds(battle, context.dice, MOST_DUEL_ROUNDS);
  const after = (side: number): CharacterState => required(characterOf(required(duelists[side], 'duelist')), 'sheet');
  const { winner } = outcomeOf(battle);
  const told = isToTheDeath(context.ruleset, { challenger, holder })
    ? rounds
    : rounds.map(({ round, events }) => ({ round, events: events.map(withoutKilling) }));
  return { challenger: after(0), holder: after(1), winner: DUELISTS[winner ?? -1] ?? null, rounds: told };
}

function spared(character: CharacterState): CharacterState {
  const conditions = character.conditions.filter(({ kind }) => kind !== 'INJURED' && kind !== 'ENVENOMED');
  return { ...character, hitPoints: 1, conditions };
}

function slain({ deathAt = 0 }: Options, character: CharacterState): CharacterState {
  return { ...character, hitPoints: Math.min(deathAt, character.hitPoints) };
}

// rulings: monk-challenge, assassin-guildmaster
function settleDuel({ ruleset, options, dice }: RulesContext, duel: Duel): Duel {
  const isDeadly = isToTheDeath(ruleset, duel);
  const afterFall = (duelist: CharacterState): CharacterState =>
    !isDown(duelist) ? duelist : isDeadly ? slain(options, duelist) : spared(duelist);
  const [challenger, holder] = [afterFall(duel.challenger), afterFall(duel.holder)];
  const { winner } = duel;
  if (winner === null) return { challenger, holder, winner };
  const beaten = (loser: CharacterState): CharacterState => {
    const lowered = loser.level === holder.level ? loseLevel(ruleset, loser, true) : loser;
    return isDeadly ? slain(options, lowered) : lowered;
  };
  if (winner === 'HOLDER') return { challenger: beaten(challenger), holder, winner };
  const { provisional: _provisional, ...confirmed } = challenger;
  const risen = confirmed.level < holder.level ? gainLevel({ ruleset, options }, dice, confirmed) : confirmed;
  return { challenger: risen, holder: beaten(holder), winner };
}

/** Both must be fit to fight. Afterward, only the winner need be up. */
function checkFit(context: RulesContext, role: Duelist, character: CharacterState, winner?: Duelist): void {
  const path = role.toLowerCase();
  if (winner === undefined) return checkCapacity(creatureIn(context, { character }), 'ATTACK', 'fight a duel', path);
  if (winner === role && isDown(character))
    throw ruleViolation(`${character.name} is ${downText(context.options, character)}, and has not won.`, 'winner');
}

interface DuelRequest {
  readonly challenger: CharacterState;
  /** Left out, one is made, of `holderAlignment` or else the challenger's. */
  readonly holder?: CharacterState | undefined;
  readonly holderAlignment?: Alignment | undefined;
  /** For a duel that was fought at the table. */
  readonly winner?: Duelist | undefined;
}

interface SettledDuel extends Duel {
  readonly level: number;
  readonly toTheDeath: boolean;
  readonly rounds: readonly FoughtRound[];
}

function holderFor(
  { ruleset, options, dice }: RulesContext,
  { challenger, holder, holderAlignment }: DuelRequest,
  level: number,
): CharacterState {
  if (holder !== undefined) {
    checkHolder(ruleset, challenger, holder);
    if (holder.key !== challenger.key) return holder;
    throw badInput('The two duelists have one key. Give each its own.', 'key');
  }
  const key = freeKey('holder', new Set([challenger.key]));
  const name = classLevel(classOf(ruleset, challenger), level).title;
  const alignment = holderAlignment ?? challenger.alignment;
  return plainCharacter(
    ruleset,
    { ...classedAs(classOf(ruleset, challenger)), level, options, key, name, alignment },
    dice.stream('holder'),
  );
}

export function holdDuel(context: RulesContext, request: DuelRequest): SettledDuel {
  const { ruleset } = context;
  const { challenger, winner } = request;
  const level = at('challenger', () => levelAtStake(ruleset, challenger));
  const pair = { challenger, holder: at('holder', () => holderFor(context, request, level)) };
  checkFit(context, 'CHALLENGER', challenger, winner);
  checkFit(context, 'HOLDER', pair.holder, winner);
  const fought = winner === undefined ? fightDuel(context, pair) : { ...pair, winner, rounds: [] };
  return {
    ...settleDuel(onStream(context, 'level'), fought),
    level,
    toTheDeath: isToTheDeath(ruleset, pair),
    rounds: fought.rounds,
  };
}
