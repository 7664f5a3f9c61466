import { z } from 'zod';
import { findItem, findSpell, spellListOf } from '../../catalog/find';
import { at, ruleViolation, TenfootError } from '../../core/errors';
import type { Creature } from '../../rules/combat/creature';
import { carried } from '../../rules/combat/effects/gear';
import { applyItem, checkItemReach } from '../../rules/combat/magic-items';
import { checkCapacity } from '../../rules/combat/status';
import type { CarriedItem } from '../../rules/items/carried';
import { findCarried } from '../../rules/items/inventory';
import { apparentName, isMagic, trueName } from '../../rules/items/item';
import type { Ruleset } from '../../rules/model/ruleset';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { ACTION_LABELS, actionCost } from './action';
import { CombatantType } from './combatant';
import { CombatantInput } from './combatant-input';
import { SentRoster } from './sent-roster';
import { OUTCOME_FIELDS, outcomeCard, outcomeSummary, outcomeView, TARGET_INPUT } from './targets';

/** By its key or the name on the sheet, or else by any name that the catalog knows it by. */
function findInPack(ruleset: Ruleset, pack: readonly CarriedItem[], name: string): CarriedItem {
  try {
    return findCarried(ruleset, pack, name);
  } catch (error) {
    if (!(error instanceof TenfootError) || pack.length === 0) throw error;
    const { itemId } = findItem(ruleset, name);
    const item = pack.find((each) => each.itemId === itemId);
    if (item === undefined) throw error;
    return item;
  }
}

function magicItemKey(ruleset: Ruleset, owner: Creature | undefined, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const item = findInPack(ruleset, owner?.character?.equipment ?? [], name);
  if (isMagic(ruleset, item)) return item.key;
  throw ruleViolation(`${apparentName(ruleset, item)} has no magic to lose.`);
}

export const useMagicItem = defineAction({
  name: 'useMagicItem',
  route: '/v1/magic-items/use',
  topic: 'Combat',
  description:
    'Use a magic item: drink a potion, read a scroll, or work a wand, staff or ring. A character must carry it, and spends the charge or the item. Any other user is lent one.',
  input: {
    user: CombatantInput.describe('Who uses it.'),
    item: nameField('Its key in the character’s pack, or its name.'),
    power: nameField('Which of its powers, where it has several. The first when left out.').optional(),
    spell: nameField('Which spell of a scroll or ring. The first when left out.').optional(),
    targetItem: nameField(
      'For a rod of cancellation: which of the first target’s magic items. One at random when left out.',
    ).optional(),
    ...TARGET_INPUT,
  },
  example: {
    user: { class: 'ELF', level: 2 },
    item: 'wand of paralyzation',
    targets: [{ monster: 'gnoll', count: 3 }],
    seed: 'zap',
  },
  labels: ACTION_LABELS,
  result: objectType('MagicItemResult', 'The use of a magic item, and what it did.', {
    itemId: z.string().describe('The id of the item.'),
    name: z.string().describe('Its true name.'),
    apparentName: z.string().describe('What the players know it as.'),
    charges: z.int().nullable().describe('The charges left, where it has any.'),
    user: CombatantType.describe('The user afterward.'),
    ...OUTCOME_FIELDS,
  }),
  cost: ({ user, targets }) => actionCost([user, ...targets]),
  run(input, context) {
    const { ruleset } = context;
    const roster = new SentRoster(context, input.surroundings);
    const user = roster.one(input.user, 'user', 0);
    checkCapacity(user, 'ACT', 'use an item', 'user');
    const pack = input.user.character?.equipment;
    const owned = pack && at('item', () => findInPack(ruleset, pack, input.item));
    const { spell: wanted, power } = input;
    const ownList = user.character === null ? undefined : spellListOf(ruleset, user.character);
    const held = owned?.spellIds?.map((id) => ruleset.spells.get(id).class)[0] ?? ownList;
    const found = wanted === undefined ? undefined : at('spell', () => findSpell(ruleset, wanted, held));
    const item = owned ?? {
      ...at('item', () => findItem(ruleset, input.item)),
      key: '',
      quantity: 1,
      identified: true,
      spellIds: found && [found.spell.id],
    };
    const name = apparentName(ruleset, item);
    const order = { power, spellId: found?.spell.id, reversed: found?.reversed };
    checkItemReach(roster.fight, user, item, order, input.distance);
    const targets = roster.targets(input.targets);
    const targetItem = at('targetItem', () => magicItemKey(ruleset, targets[0], input.targetItem));
    const outcome = at('item', () => applyItem(roster.fight, user, item, targets, { ...order, targetItem }));
    return {
      itemId: item.itemId,
      name: trueName(ruleset, item),
      apparentName: name,
      charges: (owned && carried(user, owned.key)?.charges) ?? null,
      user: roster.userView(user),
      ...outcomeView(roster, targets, outcome),
    };
  },
  summary: outcomeSummary,
  card(result, view) {
    const { name, charges } = result;
    const known = charges === null ? name : `${name} (${charges} left)`;
    return outcomeCard(view === 'PLAYER' ? result.apparentName : known, result.user, result, view);
  },
});
