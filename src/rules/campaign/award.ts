import { at, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import { overfullBookNotes } from '../characters/spells';
import type { CharacterState } from '../characters/state';
import { creatureFrom } from '../combat/creatures';
import { type RulesContext } from '../model/context';
import { isDeadCharacter } from '../model/dying';
import type { Ruleset } from '../model/ruleset';
import type { Combatant } from '../monsters/combatant';
import { monsterXp as xpByTable } from '../monsters/statistics';
import { inUnusualDanger } from './danger';
import { earn, type Earning } from './experience';
import { payFrom, surplusOf } from './purse';

/** What is one character's alone. */
export interface PersonalAward {
  readonly key: string;
  readonly treasureValue: number;
  readonly xp: number;
  /** The ids of those that a caster asks its master for, or null where it has no master. */
  readonly spellIds: readonly string[] | null;
}

interface AwardRequest {
  readonly characters: readonly CharacterState[];
  readonly defeated: readonly Combatant[];
  /** Put to flight, turned or outwitted. */
  readonly routed: readonly Combatant[];
  readonly defeatedInDanger: readonly Combatant[];
  /** In gold pieces. */
  readonly treasureValue: number;
  /** Beyond what the defeated are worth. */
  readonly xp: number;
  /** For those who share, but are not among the characters. */
  readonly otherShares: number;
  /** At most one for each living character. */
  readonly personal: readonly PersonalAward[];
}

export interface Award extends Earning {
  readonly before: CharacterState;
  readonly monsterXp: number;
  readonly treasureXp: number;
  /** The part of its XP that a retainer does not keep. */
  readonly withheld: number;
  /** In copper: what the class may not keep. */
  readonly donated: number;
}

function awardTo(
  context: RulesContext,
  before: CharacterState,
  monsterXp: number,
  treasureXp: number,
  spellIds?: readonly string[] | null,
): Award {
  const { ruleset } = context;
  const earned = monsterXp + treasureXp;
  // ruling: retainer-xp
  const kept = before.retainer ? Math.floor((earned * ruleset.campaign.retainers.xpPercent) / 100) : earned;
  const earning = at('spells', () => earn(context, context.dice.stream(before.key), before, kept, spellIds));
  const donated = surplusOf(ruleset, earning.character);
  const character = donated === 0 ? earning.character : payFrom(earning.character, donated, true);
  return { ...earning, character, before, monsterXp, treasureXp, withheld: earned - kept, donated };
}

// rulings: xp-fled-monsters, xp-unusual-danger
function xpForFoes(ruleset: Ruleset, { defeated, routed, defeatedInDanger }: AwardRequest): number {
  const beaten = ruleset.campaign.experience.countsRouted ? [...defeated, ...routed] : defeated;
  const dearlyBought = (foe: Combatant): number => {
    const { xp, hitDice } = creatureFrom(ruleset, foe).profile;
    return xp + xpByTable(ruleset, inUnusualDanger(ruleset, hitDice)) - xpByTable(ruleset, hitDice);
  };
  return (
    sumBy(beaten, (foe) => creatureFrom(ruleset, foe).profile.xp) +
    at('defeatedInDanger', () => sumBy(defeatedInDanger, dearlyBought))
  );
}

function notesOn(ruleset: Ruleset, { routed }: AwardRequest, awards: readonly Award[]): string[] {
  const unpaid = routed.length > 0 && !ruleset.campaign.experience.countsRouted;
  return [
    ...(unpaid ? [`Under ${ruleset.id} a foe that gets away earns nothing, so "routed" adds no XP.`] : []),
    ...awards.flatMap(({ before, character }) => overfullBookNotes(ruleset, before, character)),
  ];
}

/** Shares an adventure's experience among those who lived through it. */
export function shareExperience(
  context: RulesContext,
  request: AwardRequest,
): { monsterXp: number; shares: number; awards: Award[]; notes: string[] } {
  const { characters, personal, treasureValue } = request;
  const living = characters.filter((each) => !isDeadCharacter(context.options, each)).length;
  if (living === 0) throw ruleViolation('Everyone in "characters" is dead, so nobody can earn anything.', 'characters');
  const monsterXp = request.xp + xpForFoes(context.ruleset, request);
  const shares = living + request.otherShares;
  const awards = characters.map((before, place) => {
    if (isDeadCharacter(context.options, before))
      return {
        character: before,
        before,
        monsterXp: 0,
        treasureXp: 0,
        adjustment: 0,
        lost: 0,
        withheld: 0,
        donated: 0,
      };
    const index = personal.findIndex(({ key }) => key === before.key);
    const own = personal[index];
    const forFoes = Math.floor(monsterXp / shares) + (own?.xp ?? 0);
    const forTreasure = Math.floor(treasureValue / shares + (own?.treasureValue ?? 0));
    return at(own ? `personal.${index}` : `characters.${place}`, () =>
      awardTo(context, before, forFoes, forTreasure, own?.spellIds),
    );
  });
  return { monsterXp, shares, awards, notes: notesOn(context.ruleset, request, awards) };
}
