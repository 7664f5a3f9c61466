import { capitalized, listed, signed, spoken } from '../../core/words';
import type { Band } from '../../dice/dice';
import { EXHAUSTION } from '../model/effects/afflictions';
import { CONDITION_KINDS } from '../model/effects/condition-kinds';
import type { ConditionRule } from '../model/effects/condition-rule';
import { CONDITIONS } from '../model/effects/conditions';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import type { Trait } from '../model/schemas/trait';
import { REAR_BONUS, UNSEEN_PENALTY } from './hit-modifiers';
import { neededToHit } from './strike-figures';

const ARMOR_CLASSES = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5];
const FIGURES = {
  hit: 'to hit',
  damage: 'damage',
  armorClass: 'armor',
  toBeHit: 'to be hit',
  save: 'on saves',
  morale: 'morale',
} as const;

/** A place among the bands as the books write it: 2.5 is `2+`. */
function hitDiceText(place: number): string {
  return Number.isInteger(place) ? String(place) : `${Math.floor(place)}+`;
}

function bandText(bands: readonly Band[], index: number): string {
  const upTo = bands[index]?.upTo ?? 0;
  const from = (bands[index - 1]?.upTo ?? 0) + 0.5;
  if (index === 0) return upTo < 1 ? 'Under 1' : `Up to ${upTo}`;
  if (upTo === Infinity) return `${hitDiceText(from)} or more`;
  return from === upTo ? hitDiceText(upTo) : `${hitDiceText(from)} to ${hitDiceText(upTo)}`;
}

function traitText(trait: Trait): string[] {
  switch (trait.kind) {
    case 'modifier': {
      const scope = trait.versus === undefined ? '' : ` (${listed(trait.versus.map(spoken))})`;
      const figures = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).flatMap((figure) =>
        trait[figure] === undefined ? [] : [`${signed(trait[figure])} ${FIGURES[figure]}`],
      );
      return [...figures, ...(trait.times === undefined ? [] : [`damage x${trait.times}`])].map((text) => text + scope);
    }
    case 'speed':
      return [`${trait.attacks ? 'movement and attacks' : 'movement'} x${trait.times}`];
    case 'armorClass':
      return [`AC ${trait.value}${trait.versus === undefined ? '' : ` (${listed(trait.versus.map(spoken))})`}`];
    case 'resist':
      return trait.perDie === undefined ? [] : [`${signed(trait.perDie)} a die`];
    default:
      return [];
  }
}

function conditionEffects(rule: ConditionRule, traits = rule.traits): string {
  return [
    ...(rule.out ? ['out of the fight'] : rule.helpless ? ['helpless'] : []),
    ...(rule.stops === undefined ? [] : [`cannot ${listed(rule.stops.map(spoken), 'or')}`]),
    ...(traits ?? []).flatMap(traitText),
    ...(rule.fatal ? ['dies when the time is up'] : []),
    ...(rule.endsOn === undefined ? [] : [`ends on ${spoken(rule.endsOn)}`]),
    ...(rule.bound ? ['ends when its source falls'] : rule.endsWithFight ? ['ends with the fight'] : []),
  ].join('; ');
}

export function combatTables({ combat }: Ruleset): Table[] {
  return [
    {
      id: 'monster-hit-rolls',
      name: 'Monster Hit Rolls',
      description: 'The d20 roll that a monster needs, by its Hit Dice and the target’s Armor Class.',
      columns: ['Hit Dice', ...ARMOR_CLASSES.map((armorClass) => `AC ${armorClass}`)],
      rows: combat.monsterThac0.map(({ thac0 }, index) => ({
        cells: [bandText(combat.monsterThac0, index), ...ARMOR_CLASSES.map((each) => neededToHit(thac0, each))],
      })),
    },
    {
      id: 'monster-experience',
      name: 'Experience for Monsters',
      description: `XP by Hit Dice, and for each asterisk. Each Hit Die past the last row adds ${combat.xpPerExtraHitDie} to both.`,
      columns: ['Hit Dice', 'Base XP', 'Per asterisk'],
      rows: combat.monsterXp.map(({ base, perSpecial }, index) => ({
        cells: [bandText(combat.monsterXp, index), base, perSpecial],
      })),
    },
    {
      id: 'attack-modifiers',
      name: 'Attack Modifiers',
      description: 'What the circumstances add to a hit roll.',
      columns: ['Circumstance', 'Modifier'],
      rows: [
        ['From behind', combat.rearAttack === 'BONUS' ? signed(REAR_BONUS) : 'The shield does not count'],
        ['Against a retreating foe', signed(REAR_BONUS)],
        ['Target unseen', signed(UNSEEN_PENALTY)],
        ['Target exhausted', signed(EXHAUSTION.toBeHit)],
        ['Attacker exhausted', signed(EXHAUSTION.hit)],
        ['Missile at short, medium or long range', '+1, 0, -1'],
        ['Missile against cover', '-1 a quarter hidden, and -1 more if solid'],
      ].map((cells) => ({ cells })),
    },
    {
      id: 'conditions',
      name: 'Conditions',
      description: 'Each condition that a creature can be in, and the figures that it changes.',
      columns: ['Condition', 'Meaning', 'Effects'],
      rows: CONDITION_KINDS.filter((kind) => !CONDITIONS[kind].hidden).map((kind) => ({
        cells: [
          kind,
          capitalized(CONDITIONS[kind].text),
          conditionEffects(CONDITIONS[kind], combat.conditionTraits[kind]),
        ],
      })),
    },
  ];
}
