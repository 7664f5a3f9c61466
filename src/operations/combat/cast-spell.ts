import * as magic from '../../rules/combat/spells';
import { z } from 'zod';
import { findSpell, spellListOf } from '../../catalog/find';
import { at, ruleViolation } from '../../core/errors';
import { checkReach, reachOf } from '../../rules/combat/effects/use';
import { setDaysDead } from '../../rules/combat/healing';
import { rangeScale } from '../../rules/combat/scale';
import { formOf } from '../../rules/model/lookups';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { ACTION_LABELS, actionCost } from './action';
import { CombatantType } from './combatant';
import { CombatantInput } from './combatant-input';
import { SentRoster } from './sent-roster';
import { OUTCOME_FIELDS, outcomeCard, outcomeSummary, outcomeView, TARGET_INPUT } from './targets';

export const castSpell = defineAction({
  name: 'castSpell',
  route: '/v1/spells/cast',
  topic: 'Combat',
  description:
    'Cast a spell. Its duration, targets, saves and dice follow the caster’s level, and what it does is applied. A character must have it ready, and spends the slot.',
  input: {
    spell: nameField('The spell. A reversed name casts it reversed.'),
    reversed: z
      .boolean()
      .optional()
      .describe('True casts it reversed and false casts it plain, whichever name is given.'),
    caster: CombatantInput.describe('Who casts it.'),
    casterLevel: z.int().min(1).max(100).optional().describe('The level to cast at, even past the class’s limit.'),
    unsteady: z.boolean().optional().describe('On a heaving deck or a winged mount, where no spell can be cast.'),
    willing: z
      .boolean()
      .optional()
      .describe('The targets are willing, and make no save against being teleported or changed.'),
    peaceful: z
      .boolean()
      .optional()
      .describe('The targets were not attacking, which makes Snake Charm last for turns.'),
    daysDead: z
      .int()
      .min(0)
      .max(3_650)
      .optional()
      .describe('For Raise Dead: how long the targets have been dead. Left out, what their states have counted.'),
    ...TARGET_INPUT,
  },
  example: {
    spell: 'fire ball',
    caster: { class: 'MAGIC_USER', level: 5 },
    targets: [{ monster: 'ogre', count: 2 }],
    seed: 'boom',
  },
  labels: ACTION_LABELS,
  result: objectType('SpellResult', 'A spell, and what it did.', {
    spellId: z.string().describe('The id of the spell.'),
    name: z.string().describe('Its name, the way round that it was cast.'),
    reversed: z.boolean().describe('Whether it was cast reversed.'),
    casterLevel: z.int().describe('The level that it was cast at.'),
    range: z.int().describe('How far it reaches at that level, in feet; 5 is touch, and 0 the caster.'),
    caster: CombatantType.describe('The caster afterward.'),
    ...OUTCOME_FIELDS,
  }),
  cost: ({ caster, targets }) => actionCost([caster, ...targets]),
  run(input, context) {
    const { ruleset } = context;
    const roster = new SentRoster(context, input.surroundings);
    const caster = roster.one(input.caster, 'caster', 0);
    const isCleric =
      caster.character === null && caster.spells.some(({ spellId }) => ruleset.spells.get(spellId).class === 'CLERIC');
    const list = caster.character === null ? (isCleric ? 'CLERIC' : undefined) : spellListOf(ruleset, caster.character);
    const found = at('spell', () => findSpell(ruleset, input.spell, list));
    const { spell } = found;
    const casting = { spell, reversed: input.reversed ?? found.reversed, level: input.casterLevel };
    const fromSlots = (input.caster.character ?? input.caster.group ?? input.caster.spells) !== undefined;
    if (input.unsteady)
      throw ruleViolation(`${caster.name} needs steady footing to cast. A magic item would still work.`, 'unsteady');
    magic.checkCasting(ruleset, caster, casting, fromSlots);
    const { name, use } = formOf(spell, casting.reversed);
    const casterLevel = input.casterLevel ?? caster.profile.level;
    checkReach(name, use, casterLevel, input.distance, rangeScale(roster.fight));
    const targets = roster.targets(input.targets, 'targets', input.willing ? 0 : 1);
    for (const target of targets) target.engaged = input.peaceful !== true;
    if (input.daysDead !== undefined) for (const target of targets) setDaysDead(roster.fight, target, input.daysDead);
    const outcome = magic.castSpell(roster.fight, caster, casting, targets);
    return {
      spellId: spell.id,
      name,
      reversed: casting.reversed,
      casterLevel,
      range: use.target === 'SELF' && (use.reach ?? use.reachPerLevel) === undefined ? 0 : reachOf(use, casterLevel),
      caster: roster.userView(caster),
      ...outcomeView(roster, targets, outcome),
    };
  },
  summary: outcomeSummary,
  card: (result, view) => outcomeCard(`${result.name} at level ${result.casterLevel}`, result.caster, result, view),
});
