import { z } from 'zod';
import * as magic from '../../rules/combat/spells';
import { findSpell } from '../../catalog/find';
import { at, ruleViolation } from '../../core/errors';
import { listed } from '../../core/words';
import { spellName, whyUncastable } from '../../rules/characters/spells';
import type { Creature } from '../../rules/combat/creature';
import { reachOf } from '../../rules/combat/effects/use';
import { classOf, formOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { checkCapacity, Roster, STEP_LABELS, stepCost } from './action';
import { CombatantType } from './combatant';
import { CombatantInput } from './combatant-input';
import {
  checkReach,
  OUTCOME_FIELDS,
  outcomeCard,
  outcomeSummary,
  outcomeView,
  stageTargets,
  TARGET_INPUT,
} from './targets';

function checkPrepared(ruleset: Ruleset, caster: Creature, { spell, reversed }: magic.Casting): void {
  if (magic.readySlot(caster, spell.id, reversed) >= 0) return;
  const ready = new Set(caster.spells.filter((slot) => !slot.cast).map((slot) => spellName(ruleset, slot)));
  const choice = ready.size === 0 ? 'Rest and prepare spells first.' : `Choose ${listed([...ready], 'or')}.`;
  throw ruleViolation(`${caster.name} does not have ${formOf(spell, reversed).name} ready. ${choice}`, 'spell');
}

/** A caster given by class may cast whatever the class could prepare, and at a stated level anything on its list. */
function checkClass(ruleset: Ruleset, { character }: Creature, { spell, reversed, level }: magic.Casting): void {
  if (character === null) return;
  const onList = classOf(ruleset, character.class).spellcasting?.list === spell.class;
  const reason = level !== undefined && onList ? undefined : whyUncastable(ruleset, character, spell);
  if (reason !== undefined)
    throw ruleViolation(onList ? `${reason} Raise "level", or give "casterLevel".` : reason, 'spell');
  const from = ruleset.characters.reversesFromLevel;
  if (reversed && (level ?? character.level) < from) {
    throw ruleViolation(`A caster learns to reverse spells such as ${spell.name} at level ${from}.`, 'spell');
  }
}

export const castSpell = defineAction({
  name: 'castSpell',
  route: '/v1/spells/cast',
  topic: 'Combat',
  description:
    'Cast a spell. Its duration, targets, saves and dice follow the caster’s level, and what it does is applied. A character must have it ready, and spends the slot.',
  input: {
    spell: nameField('The spell. A reversed name casts it reversed.'),
    reversed: z.boolean().optional().describe('Casts it reversed, whichever name is given.'),
    caster: CombatantInput.describe('Who casts it.'),
    casterLevel: z.int().min(1).max(100).optional().describe('The level to cast at, even past the class’s limit.'),
    ...TARGET_INPUT,
  },
  example: {
    spell: 'fire ball',
    caster: { class: 'MAGIC_USER', level: 5 },
    targets: [{ monster: 'ogre', count: 2 }],
    seed: 'boom',
  },
  labels: STEP_LABELS,
  result: objectType('SpellResult', 'A spell, and what it did.', {
    spellId: z.string().describe('The id of the spell.'),
    name: z.string().describe('Its name, the way round that it was cast.'),
    reversed: z.boolean().describe('Whether it was cast reversed.'),
    casterLevel: z.int().describe('The level that it was cast at.'),
    range: z.int().describe('How far it reaches at that level, in feet; 5 is touch, and 0 the caster.'),
    caster: CombatantType.describe('The caster afterward.'),
    ...OUTCOME_FIELDS,
  }),
  cost: ({ caster, targets }) => stepCost([caster, ...targets]),
  run(input, context) {
    const { ruleset } = context;
    const stage = new Roster(context);
    const caster = stage.one(input.caster, 'caster', 0);
    const isCleric =
      caster.character === null && caster.spells.some(({ spellId }) => ruleset.spells.get(spellId).class === 'CLERIC');
    const found = at('spell', () => findSpell(ruleset, input.spell, isCleric ? 'CLERIC' : caster.character?.class));
    const { spell } = found;
    const casting = { spell, reversed: found.reversed || input.reversed === true, level: input.casterLevel };
    if (casting.reversed && spell.reversed === undefined)
      throw ruleViolation(`${spell.name} has no reversed form.`, 'reversed');
    checkCapacity(caster, 'CAST', 'cast spells', 'caster');
    if ((input.caster.character ?? input.caster.group ?? input.caster.spells) === undefined)
      checkClass(ruleset, caster, casting);
    else checkPrepared(ruleset, caster, casting);

    const { name, use } = formOf(spell, casting.reversed);
    const casterLevel = input.casterLevel ?? caster.profile.level;
    checkReach(name, use, casterLevel, input.distance);
    const targets = stageTargets(stage, input.targets);
    const outcome = magic.castSpell(stage.fight, caster, casting, targets);
    return {
      spellId: spell.id,
      name,
      reversed: casting.reversed,
      casterLevel,
      range: use.target === 'SELF' && (use.reach ?? use.reachPerLevel) === undefined ? 0 : reachOf(use, casterLevel),
      caster: stage.view(caster),
      ...outcomeView(stage, targets, outcome),
    };
  },
  summary: outcomeSummary,
  card: (result, view) => outcomeCard(`${result.name} at level ${result.casterLevel}`, result.caster, result, view),
});
