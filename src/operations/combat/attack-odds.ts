import { z } from 'zod';
import { sumBy } from '../../core/math';
import { capitalized, grouped, signed, spoken } from '../../core/words';
import { meanOf } from '../../dice/odds/distribution';
import type { Fact } from '../../formats/card';
import { percentText } from '../../formats/plain';
import { declareAttack } from '../../rules/combat/declare-attack';
import { locationMode, locationOdds } from '../../rules/combat/location/roll';
import { routineOdds } from '../../rules/combat/odds';
import type { Ruleset } from '../../rules/model/ruleset';
import { BodyPartType } from '../common/body';
import { distributionBars, DistributionType, distributionView } from '../common/distribution';
import { defineQuery, objectType } from '../define';
import { statLineOf } from '../monsters/stat-line-input';
import { actionCost } from './action';
import { ATTACK_FIELDS, attackRequest, STRIKE_FIELDS } from './attack-input';
import { CombatantType } from './combatant';
import type { CombatantFields } from './combatant-input';
import { SentRoster } from './sent-roster';

const ROUTINE_COST = 200;
const HOME_MADE_ROUTINE_COST = 20_000;

/** Under a pack, any record may have been changed. */
function hasBookRoutine(ruleset: Ruleset, attacker: CombatantFields): boolean {
  const { attacks, group, hitDice, powers } = attacker;
  return ruleset.packs.length === 0 && (attacks ?? group ?? hitDice ?? powers ?? statLineOf(attacker)) === undefined;
}

/** Without the last digits, which are rounding error. */
function tidy(value: number): number {
  return Number(value.toFixed(12));
}

function fallFacts(hitPoints: number, dropChance: number | null, deathChance: number | null): Fact[] {
  if (dropChance === null || deathChance === null) return [];
  const drops: Fact = [`Drops it from ${hitPoints} hp`, percentText(dropChance)];
  return deathChance === dropChance ? [drops] : [drops, ['Kills it', percentText(deathChance)]];
}

const PartOddsType = objectType('HitLocationOdds', 'How often a located hit lands on one part.', {
  part: BodyPartType.describe('The part.'),
  chance: z.number().describe('Its share of the located hits.'),
});

const StrikeOddsType = objectType('SingleAttackOdds', 'The odds of one attack of a routine.', {
  ...STRIKE_FIELDS,
  hitChance: z.number().describe('The chance that it lands, past any dodge or mirror image.'),
  expectedDamage: z.number().describe('Its average damage, misses counted.'),
  locations: z.array(PartOddsType).describe('Under hit location, the parts that it can land on.'),
});

const AttackOddsType = objectType(
  'AttackOdds',
  'The exact odds of one combatant’s attacks for a round.',
  {
    attacks: z.array(StrikeOddsType).describe('Each attack, in order.'),
    expectedDamage: z.number().describe('The average damage of them all.'),
    damage: DistributionType.describe('The chance of each total, after the floor of 1, immunities, saves and hugs.'),
    dropChance: z
      .number()
      .nullable()
      .describe('The chance that the target ends the round dead, dying, helpless or gone. Null under hit location.'),
    deathChance: z.number().nullable().describe('The chance that it ends the round dead. Null under hit location.'),
    attacker: CombatantType.describe('The attacker.'),
    target: CombatantType.describe('The target. Hit points that were not given are average.'),
  },
  {
    card: ({ attacks, expectedDamage, damage, dropChance, deathChance, attacker, target }, view) => ({
      title: `Odds of ${attacker.name} against ${target.name}`,
      blocks: [
        {
          columns: ['Attack', 'Needs', 'Modifier', 'Hits', 'Average damage'],
          rows: attacks.map((each) => [
            each.name,
            String(each.needed ?? '-'),
            signed(sumBy(each.modifiers, (part) => part.value)),
            percentText(each.hitChance),
            grouped(each.expectedDamage),
          ]),
        },
        {
          facts: [
            ['Average damage', grouped(expectedDamage)],
            ...(view === 'PLAYER' && target.class === null
              ? []
              : fallFacts(target.hitPoints.current, dropChance, deathChance)),
          ],
        },
        distributionBars('Damage', damage),
        {
          heading: 'Where a hit lands',
          bars: (attacks[0]?.locations ?? []).map(({ part, chance }) => ({ label: capitalized(spoken(part)), chance })),
        },
      ],
    }),
  },
);

export const attackOdds = defineQuery({
  name: 'attackOdds',
  method: 'POST',
  route: '/v1/attacks/odds',
  topic: 'Odds',
  description:
    'Get the exact odds of an attack. It takes what `resolveAttack` does, and works from the same rules. With no target, the target has Armor Class 9 and 1 Hit Die.',
  input: ATTACK_FIELDS,
  example: { attacker: { monster: 'owl bear' }, target: { class: 'FIGHTER', level: 4 } },
  output: AttackOddsType,
  cost: ({ attacker, target }, { ruleset }) =>
    actionCost([attacker, target]) + (hasBookRoutine(ruleset, attacker) ? ROUTINE_COST : HOME_MADE_ROUTINE_COST),
  run(input, context) {
    const { options } = context;
    const roster = new SentRoster(context, input.surroundings);
    const attacker = roster.one(input.attacker, 'attacker', 0);
    const target = roster.one(input.target ?? {}, 'target', 1);
    const situation = attackRequest(roster.fight, attacker, input);
    const routine = declareAttack(roster.fight, attacker, target, situation);
    const turn = { fight: roster.fight, attacker, situation };
    const odds = routineOdds(turn, target, routine);
    const isLocated = locationMode(options, input.hitLocation) !== 'OFF' && input.subduing !== true;
    const locations = odds.attacks.map(({ strike, figures }) =>
      isLocated && figures !== null ? locationOdds(turn, target, strike) : [],
    );
    const isByParts = locations.flat().length > 0;
    return {
      attacks: odds.attacks.map(({ name, figures, hitChance, damage }, index) => ({
        name,
        needed: figures?.needed ?? null,
        modifiers: figures?.hit.parts ?? [],
        damageModifiers: figures?.damage.parts ?? [],
        hitChance: tidy(hitChance),
        expectedDamage: tidy(meanOf(damage)),
        locations: (locations[index] ?? []).map(({ part, chance }) => ({ part, chance: tidy(chance) })),
      })),
      expectedDamage: tidy(meanOf(odds.damage)),
      damage: distributionView(odds.damage),
      dropChance: isByParts ? null : tidy(odds.dropChance),
      deathChance: isByParts ? null : tidy(odds.deathChance),
      attacker: roster.view(attacker),
      target: roster.view(target),
    };
  },
});
