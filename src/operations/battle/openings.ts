import { z } from 'zod';
import { capitalized, listed, signed } from '../../core/words';
import { clipped } from '../../formats/plain';
import { deploy } from '../../rules/battle/deploy';
import { INITIATIVE_LABELS, initiativeText, rollInitiative as rollPlaces } from '../../rules/battle/initiative';
import { surpriseSide } from '../../rules/battle/start';
import { SURPRISE_LABELS } from '../../rules/battle/surprise';
import { characterOf } from '../../rules/combat/creatures';
import { COMBATANT_LABELS } from '../../rules/combat/enlist';
import { inFight } from '../../rules/combat/status';
import { CharacterType, characterView } from '../characters/character';
import { defineAction, enumType, objectType } from '../define';
import { battleCost } from './fight';
import { battleRequest, sidesCount, sidesField, surroundingsField, type SideFields } from './sides';

const ANY_TWO: SideFields[] = [
  { name: 'the party', combatants: [] },
  { name: 'the monsters', combatants: [] },
];

const SIDES_FIELDS = {
  sides: sidesField
    .optional()
    .describe('Two plain sides when left out. Name combatants for their special odds to count.'),
  surroundings: surroundingsField,
};

const PlaceType = objectType('InitiativePlace', 'Those who act together: a side, one combatant, or a fixed few.', {
  name: z.string().describe('Who they are.'),
  side: z.int().describe('The index of their side.'),
  keys: z.array(z.string()).describe('The keys of the combatants.'),
  roll: z.int().nullable().describe('The d6. Null when their place is fixed.'),
  modifier: z.int().describe('Added to the roll.'),
  fixed: enumType('FixedInitiative', 'A place that no roll changes.', ['FIRST', 'LAST'])
    .nullable()
    .describe('Their place, if it is fixed.'),
  place: z.int().describe('When they act, from 1. Those who share a place act simultaneously.'),
});

export const rollInitiative = defineAction({
  name: 'rollInitiative',
  route: '/v1/initiative/roll',
  topic: 'Battles',
  description: 'Roll initiative for one round: by side, or by combatant under the `individualInitiative` option.',
  input: SIDES_FIELDS,
  example: {
    sides: [{ name: 'the party' }, { combatants: [{ monster: 'ghoul' }, { monster: 'zombie', count: 4 }] }],
    seed: 'crypt',
  },
  labels: { ...INITIATIVE_LABELS, ...COMBATANT_LABELS },
  result: objectType('Initiative', 'The order of play for one round.', {
    winner: z
      .int()
      .nullable()
      .describe('The index of the side that acts first. Null when sides share the first place.'),
    order: z.array(PlaceType).describe('Earliest first.'),
  }),
  cost: ({ sides }) => battleCost(sidesCount(sides), 0),
  run({ sides = ANY_TWO, surroundings }, context) {
    const { battle } = deploy(context, battleRequest(context.ruleset, sides, { surroundings }));
    const places = rollPlaces(
      battle,
      battle.sides.map(({ name }, side) => ({
        name,
        creatures: battle.creatures.filter((each) => each.home === side && inFight(each)),
      })),
    );
    const ranks = [...new Set(places.map(({ rank }) => rank))];
    const [winner = null, rival] = new Set(places.filter(({ rank }) => rank === ranks[0]).map(({ side }) => side));
    return {
      winner: rival === undefined ? winner : null,
      order: places.map(({ creatures, rank, ...place }) => ({
        ...place,
        keys: creatures.map(({ key }) => key),
        place: ranks.indexOf(rank) + 1,
      })),
    };
  },
  summary: ({ order }) =>
    clipped(`Initiative: ${initiativeText(order.map((each) => ({ ...each, rank: -each.place })))}.`, 400),
  card: ({ order }) => ({
    title: 'Initiative',
    blocks: [
      {
        columns: ['Place', 'Who', 'Roll'],
        rows: order.map(({ place, name, roll, modifier, fixed }) => [
          String(place),
          capitalized(name),
          fixed === null ? `${roll}${modifier === 0 ? '' : ` ${signed(modifier)}`}` : `always ${fixed.toLowerCase()}`,
        ]),
      },
    ],
  }),
});

const SideSurpriseType = objectType('SideSurprise', 'Whether one side is caught off guard.', {
  name: z.string().describe('The side.'),
  surprised: z.boolean().describe('Whether it loses the first round.'),
  roll: z.int().nullable().describe('Its roll. Null when the request said.'),
  upTo: z.int().nullable().describe('The highest roll that is a surprise.'),
  die: z.int().nullable().describe('The sides of the die.'),
  dropped: z.array(z.string()).describe('The keys of its characters who drop their weapons.'),
});

function whoIsSurprised(sides: readonly z.output<typeof SideSurpriseType>[]): string {
  const caught = sides.filter(({ surprised }) => surprised).map(({ name }) => name);
  if (caught.length === sides.length) return 'Everyone is surprised, and the first round passes';
  return caught.length === 0 ? 'Nobody is surprised' : `Surprise: ${listed(caught)} will lose the first round`;
}

export const rollSurprise = defineAction({
  name: 'rollSurprise',
  route: '/v1/surprise/roll',
  topic: 'Battles',
  description: 'Roll surprise for each side, with the special odds of stealthy monsters and alert characters.',
  input: SIDES_FIELDS,
  example: { sides: [{ name: 'the party' }, { combatants: [{ monster: 'bugbear', count: 3 }] }], seed: 'crypt' },
  labels: { ...SURPRISE_LABELS, ...COMBATANT_LABELS },
  result: objectType('Surprise', 'Who is caught off guard.', {
    sides: z.array(SideSurpriseType).describe('In the order sent.'),
    characters: z.array(CharacterType).describe('Those who dropped a weapon, with their new states.'),
  }),
  cost: ({ sides }) => battleCost(sidesCount(sides), 0),
  run({ sides = ANY_TWO, surroundings }, context) {
    const { battle } = deploy(context, battleRequest(context.ruleset, sides, { surroundings }));
    const results = battle.sides.map((side, index) => ({ name: side.name, ...surpriseSide(battle, side, index) }));
    const changed = results.flatMap(({ dropped }) => dropped).flatMap((each) => characterOf(each) ?? []);
    return {
      sides: results.map(({ name, surprised, check, dropped }) => ({
        name,
        surprised,
        roll: check?.roll ?? null,
        upTo: check?.upTo ?? null,
        die: check?.sides ?? null,
        dropped: dropped.map(({ key }) => key),
      })),
      characters: changed.map((state) => characterView(context, state)),
    };
  },
  summary: ({ sides }) => `${whoIsSurprised(sides)}.`,
  card: ({ sides, characters }) => ({
    title: whoIsSurprised(sides),
    blocks: [
      {
        facts: sides.flatMap(({ name, roll, upTo, die }) =>
          roll === null ? [] : [[capitalized(name), `${roll} on d${die}, surprised on ${upTo} or less`] as const],
        ),
      },
      { items: characters.map(({ name }) => `${name} drops a weapon.`) },
    ],
  }),
});
