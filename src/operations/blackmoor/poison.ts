import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { counted, listed } from '../../core/words';
import { showPoison } from '../../rules/blackmoor/assassin';
import { MELEE_REACH } from '../../rules/combat/effects/use';
import { hasCondition } from '../../rules/combat/status';
import { ACTION_FIELDS, ACTION_LABELS, actionCost, standingBlock } from '../combat/action';
import { COMBATANT_SHAPE, CombatantType } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import { defineAction, objectType } from '../define';

const MOST_NAMED = 4;

const OnlookerType = objectType('Onlooker', 'Someone who may have seen a poisoned weapon.', {
  ...COMBATANT_SHAPE,
  noticed: z.boolean().describe('Whether it saw the poison, and so attacks its bearer at +4 to hit and damage.'),
});

const SightingType = objectType('PoisonSighting', 'A poisoned weapon on display, and who saw it for what it is.', {
  assassin: CombatantType.describe('Its bearer, in the condition POISONED_WEAPON.'),
  onlookers: z.array(OnlookerType).describe('Each onlooker afterward, in the order given.'),
  ...ACTION_FIELDS,
});

function sightingText({ assassin, onlookers }: z.output<typeof SightingType>): string {
  const names = onlookers.filter(({ noticed }) => noticed).map(({ name }) => name);
  const weapon = `the poison on ${assassin.name}’s weapon`;
  if (names.length === 0) return `Nobody notices ${weapon}.`;
  const who = names.length > MOST_NAMED ? counted(names.length, 'onlooker') : listed(names);
  return `${who} ${names.length === 1 ? 'notices' : 'notice'} ${weapon}, and will attack at +4 to hit and damage.`;
}

export const noticePoison = defineAction({
  name: 'noticePoison',
  route: '/v1/poisons/notice',
  topic: 'Blackmoor',
  description:
    'Roll who notices an assassin’s poisoned weapon. In a battle, the condition POISONED_WEAPON does this by itself.',
  input: {
    assassin: CombatantInput.default({ class: 'ASSASSIN' }).describe('Who shows the weapon.'),
    onlookers: z.array(CombatantInput).min(1).max(LIMITS.combatants).describe('Those who could see it.'),
    distance: z.number().min(0).max(10_000).default(MELEE_REACH).describe('In feet. Past 10, nobody can tell.'),
    rounds: z.int().min(1).max(60).default(1).describe('How long it is shown.'),
  },
  example: { onlookers: [{ class: 'FIGHTER', count: 3 }], seed: 'hemlock' },
  labels: ACTION_LABELS,
  result: SightingType,
  cost: ({ assassin, onlookers }) => 2 * actionCost([assassin, ...onlookers]),
  run(input, context) {
    const roster = new SentRoster(context);

    const assassin = roster.one(input.assassin, 'assassin', 0);
    const onlookers = roster.targets(input.onlookers, 'onlookers');
    showPoison(roster.fight, assassin, onlookers, input);
    return {
      assassin: roster.view(assassin),
      onlookers: onlookers.map((each) => ({ ...roster.view(each), noticed: hasCondition(each, 'OUTRAGED') })),
      ...roster.aftermath(),
    };
  },
  summary: sightingText,
  card: (result, view) => ({
    title: 'A poisoned weapon',
    blocks: [{ text: sightingText(result) }, standingBlock(result.onlookers, view)],
  }),
});
