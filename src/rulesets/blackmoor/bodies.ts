import { times } from '../../core/math';
import type { Body, PartKind, PartLoss, WoundEffect } from '../../rules/model/edition/bodies';
import type { BodyPlan } from '../../rules/model/kinds';

const _ = null;
const CRAWLING = 75; // ruling: location-movement

function lost(...of: PartKind[]): PartLoss[] {
  return [{ of }];
}

function two(...of: PartKind[]): PartLoss {
  return { of, count: 2 };
}

// rulings: location-chest-8, location-limb-percent, location-humanoid-abdomen, location-cumulative
const HUMANOID: Body = {
  parts: [
    { kind: 'HEAD', share: 15, vital: true },
    { kind: 'CHEST', share: 80, vital: true },
    { kind: 'ABDOMEN', share: 60 },
    { kind: 'LEG', share: 25, bleeds: true },
    { kind: 'ARM', share: 20, bleeds: true },
    { kind: 'WING', share: 10, bleeds: true, apart: true, needs: 'wings', hiddenFrom: ['FRONT'] },
    { kind: 'TAIL', share: 20, apart: true, needs: 'tail', hiddenFrom: ['FRONT'] },
  ],
  areas: [['HEAD'], ['CHEST'], ['ARM', 'WING'], ['LEG', 'TAIL']],
  columns: [
    { facings: ['FRONT'], upTo: [15, 50, 80, 100] },
    { facings: ['SIDE', 'TOP', 'BELOW'], upTo: [20, 50, 80, 100] }, // ruling: location-missing-facing
    { facings: ['REAR'], upTo: [25, 70, 80, 100] },
  ],
  consequences: [
    { when: lost('HEAD', 'CHEST'), dies: true },
    { when: lost('ARM'), note: 'has lost the use of an arm, and can wield nothing with it' },
    { when: [two('ARM')], note: 'has lost the use of both arms' },
    { when: lost('LEG'), lamed: CRAWLING },
    { when: [...lost('LEG'), ...lost('ARM')], lamed: (100 + CRAWLING) / 2 },
    { when: [...lost('LEG'), two('ARM')], lamed: 100 },
    { when: lost('WING'), grounded: 100 },
    { when: lost('TAIL'), dexterity: '1d6' },
  ],
};

// rulings: location-avian-rear-gap, location-notes-conflict
const AVIAN: Body = {
  parts: [
    { kind: 'HEAD', share: 20, vital: true },
    { kind: 'BODY', share: 80, vital: true },
    { kind: 'WING', share: 30 },
    { kind: 'LEG', share: 20 },
    { kind: 'TAIL', share: 20, apart: true, needs: 'tail' },
  ],
  areas: [['HEAD'], ['BODY'], ['WING'], ['LEG'], ['TAIL']],
  columns: [
    { facings: ['FRONT'], upTo: [20, 50, 100, _, _] },
    { facings: ['SIDE'], upTo: [10, 50, 80, 90, 100] },
    { facings: ['REAR'], upTo: [_, 25, 40, 90, 100] },
    { facings: ['TOP'], upTo: [15, 50, 90, _, 100] },
    { facings: ['BELOW'], upTo: [10, 50, 70, 90, 100] },
  ],
  consequences: [
    { when: lost('HEAD', 'BODY'), dies: true },
    { when: [two('WING')], dies: true },
    { when: [two('LEG')], dies: true },
    { when: lost('WING'), grounded: 100, note: 'is grounded for good, however well the wing heals' },
    { when: lost('LEG'), lamed: 100 },
  ],
};

// rulings: location-shared-rows, location-reptile-limbs
const REPTILE: Body = {
  parts: [
    { kind: 'HEAD', share: 25, vital: true },
    { kind: 'CHEST', share: 80, vital: true },
    { kind: 'ABDOMEN', share: 60 },
    { kind: 'FORELEG', share: 30, hiddenFrom: ['REAR'] },
    { kind: 'HIND_LEG', share: 30, hiddenFrom: ['FRONT'] },
    { kind: 'WING', share: 30, apart: true, needs: 'wings', hiddenFrom: ['FRONT'] },
    { kind: 'TAIL', share: 30, apart: true, needs: 'tail' },
  ],
  areas: [['HEAD'], ['CHEST'], ['ABDOMEN'], ['FORELEG', 'HIND_LEG', 'WING'], ['TAIL']],
  columns: [
    { facings: ['FRONT'], upTo: [25, 70, _, 100, _] },
    { facings: ['SIDE', 'TOP', 'BELOW'], upTo: [20, 50, 75, 90, 100] },
    { facings: ['REAR'], upTo: [_, _, 50, 80, 100] },
  ],
  consequences: [
    { when: lost('HEAD', 'CHEST'), dies: true },
    { when: [two('FORELEG', 'HIND_LEG', 'WING'), ...lost('FORELEG', 'HIND_LEG')], dies: true },
    { when: lost('FORELEG', 'HIND_LEG', 'WING'), dexterity: 'HALF' },
    { when: lost('FORELEG', 'HIND_LEG'), biped: false, lamed: 25 },
    { when: lost('HIND_LEG'), biped: true, lamed: 100 },
    { when: lost('WING'), grounded: 100 },
  ],
  throes: '1d3-1',
};

const SIX_LEGS: PartKind[] = ['FORELEG', 'MIDDLE_LEG', 'HIND_LEG'];
const FOUR_WINGS: PartKind[] = ['FOREWING', 'HIND_WING'];
const CULLED = 'is a cripple: any nest mates relieve it when they can, or else kill it after the fight';

// rulings: location-insect-wings, location-insect-death
const INSECT: Body = {
  parts: [
    { kind: 'HEAD', share: 20, vital: true },
    { kind: 'THORAX', share: 60, vital: true },
    { kind: 'ABDOMEN', share: 50, apart: true },
    ...SIX_LEGS.map((kind) => ({ kind, share: 15, apart: true }) as const),
    ...FOUR_WINGS.map((kind) => ({ kind, share: 10, apart: true, needs: 'wings' }) as const),
  ],
  areas: [['HEAD'], ['THORAX'], ['ABDOMEN'], SIX_LEGS, FOUR_WINGS],
  columns: [
    { facings: ['FRONT'], upTo: [100, _, _, _, _] },
    { facings: ['SIDE'], upTo: [25, 40, 60, 100, _] },
    { facings: ['SIDE'], winged: true, upTo: [25, 40, 60, 80, 100] },
    { facings: ['REAR'], upTo: [_, _, 100, _, _] },
    { facings: ['TOP'], upTo: [30, _, 100, _, _] },
    { facings: ['TOP'], winged: true, upTo: [30, _, 70, _, 100] },
    { facings: ['BELOW'], upTo: [25, 40, 70, 100, _] },
  ],
  consequences: [
    { when: lost('HEAD'), diesIn: '1', helpless: true, note: 'blunders about on foot, with a d6 for its direction' },
    { when: lost('THORAX'), diesIn: '1', lamed: 100, grounded: 100 },
    { when: [{ of: SIX_LEGS, on: 'EACH_FLANK' }], lamed: 25 },
    { when: [{ of: SIX_LEGS, count: 2, on: 'ONE_FLANK' }], lamed: 50 },
    { when: [{ of: SIX_LEGS, count: 6 }], lamed: 100 },
    { when: lost(...SIX_LEGS, ...FOUR_WINGS), note: CULLED },
    { when: lost(...FOUR_WINGS), grounded: 50 },
    { when: [{ of: FOUR_WINGS, count: 2, on: 'ONE_FLANK' }], grounded: 100 },
  ],
};

const FINS: PartKind[] = ['PECTORAL_FIN', 'DORSAL_FIN', 'ABDOMINAL_FIN'];

/** Each lost fin takes a fifth of its speed, on top of what the other losses have taken. */
function finless(others: readonly PartLoss[], lamed: number): WoundEffect[] {
  return times(Math.ceil((100 - lamed) / 20), (index) => {
    const slowed = { when: [...others, { of: FINS, count: index + 1 }], lamed: lamed + 20 * (index + 1) };
    return slowed.lamed < 100 ? slowed : { ...slowed, lamed: 100, note: 'can still float up, but cannot dive' };
  });
}

const FISH: Body = {
  parts: [
    { kind: 'HEAD', share: 40, vital: true },
    { kind: 'BODY', share: 80, vital: true },
    { kind: 'PECTORAL_FIN', share: 10, apart: true, hiddenFrom: ['TOP'] },
    { kind: 'DORSAL_FIN', share: 10, apart: true, hiddenFrom: ['FRONT', 'BELOW'] },
    { kind: 'ABDOMINAL_FIN', share: 10, apart: true, hiddenFrom: ['FRONT', 'TOP'] },
    { kind: 'TAIL', share: 15, apart: true },
  ],
  areas: [['HEAD'], ['BODY'], FINS, ['TAIL']],
  columns: [
    { facings: ['FRONT'], upTo: [75, _, 100, _] },
    { facings: ['SIDE'], upTo: [25, 60, 75, 100] },
    { facings: ['REAR'], upTo: [_, _, _, 100] },
    { facings: ['TOP'], upTo: [30, 60, 80, 100] },
    { facings: ['BELOW'], upTo: [25, 60, 80, 100] },
  ],
  consequences: [
    { when: lost('HEAD', 'BODY'), diesIn: '1d4', note: 'swims at random' },
    { when: lost('BODY'), lamed: 50, note: 'cannot turn at all' },
    ...finless([], 0),
    ...finless(lost('BODY'), 50),
    { when: [{ of: FINS, count: 2, on: 'ONE_FLANK' }], note: 'cannot turn away from its finless side' },
    { when: lost('TAIL'), note: 'can turn only 22.5 degrees a round' }, // ruling: location-fish-turn
  ],
};

const ANY_LENGTH = lost('HEAD', 'UPPER_BODY', 'LOWER_BODY');
const FESTERS = 'has a wound that will not heal, and will die of it at a time that the referee chooses';

// rulings: location-snake-side-gap, location-snake-labels
const SNAKE: Body = {
  parts: [
    { kind: 'HEAD', share: 30, vital: true, note: FESTERS },
    { kind: 'UPPER_BODY', share: 50, vital: true, note: FESTERS },
    { kind: 'LOWER_BODY', share: 40 },
  ],
  areas: [['HEAD'], ['UPPER_BODY'], ['LOWER_BODY']],
  columns: [
    { facings: ['FRONT'], upTo: [100, _, _] },
    { facings: ['SIDE'], upTo: [35, 60, 100] },
    { facings: ['REAR'], upTo: [_, _, 100] },
    { facings: ['COILED', 'TOP', 'BELOW'], upTo: [35, 60, 100] },
  ],
  consequences: [
    { when: lost('HEAD'), dies: true, throes: '2d8' },
    { when: lost('UPPER_BODY'), diesIn: '2d4', note: 'can fight only what is in front of it' },
    { when: ANY_LENGTH, lamed: 50 },
    { when: ANY_LENGTH, woundedPast: 75, lamed: 100 },
  ],
  throes: '1d8',
};

export const BODIES: Readonly<Record<BodyPlan, Body>> = { HUMANOID, AVIAN, REPTILE, INSECT, FISH, SNAKE };
