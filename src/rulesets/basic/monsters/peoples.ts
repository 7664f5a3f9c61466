import { condition, referee } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { byWeapon, using } from '../../common/monsters/attacks';
import { hates, KEEN_INFRAVISION, ledMorale } from '../../common/monsters/powers';

export const PEOPLES: readonly Monster[] = [
  {
    id: 'gnome',
    name: 'Gnome',
    description:
      'A small, long-nosed, bearded miner and tinkerer who will risk much for gems. Gnomes fight with crossbow and hammer, like dwarves, and attack kobolds on sight.',
    size: 'SMALL',
    tags: ['PERSON'],
    armorClass: 5,
    hitDice: '1',
    movement: { walk: 60 },
    attacks: [byWeapon()],
    numberAppearing: { dungeon: '1d8', lair: '5d8' },
    saveAs: ['DWARF', 1],
    morale: 8,
    treasure: { carried: ['P'], lair: ['C'] },
    alignments: ['LAWFUL', 'NEUTRAL'],
    xp: 10,
    powers: [hates('kobold'), ledMorale(10, 'a leader or the chieftain'), KEEN_INFRAVISION],
    leaders: [
      { title: 'leader', per: 20, among: true, hitDice: '2', hitPoints: '11' },
      { title: 'chieftain', inLair: true, hitDice: '4', hitPoints: '18', damageBonus: 1 },
      { title: 'bodyguard', bodyguard: true, inLair: true, number: '1d6', hitDice: '3', hitPoints: '1d4+9' },
    ],
    bodyPlan: 'HUMANOID',
  },
  {
    id: 'sprite',
    name: 'Sprite',
    description:
      'A shy, inquisitive, winged person one foot tall. Five together can lay a curse, always a prank, and they never kill on purpose.',
    size: 'SMALL',
    tags: ['PERSON'],
    armorClass: 5,
    hitDice: '1/2*',
    movement: { walk: 60, fly: 180 },
    attacks: [using('Curse')],
    numberAppearing: { dungeon: '3d6', lair: '5d8' },
    saveAs: ['ELF', 1],
    morale: 7,
    treasure: { carried: ['S'] },
    alignments: ['NEUTRAL'],
    xp: 6,
    powers: [
      {
        name: 'Curse',
        description: 'Five sprites together lay a curse of the referee’s devising, such as a tumble or a growing nose.',
        traits: [{ kind: 'pack', size: 5, whole: true }],
        use: {
          target: 'FOE',
          reach: 60,
          nature: ['MAGIC'],
          effects: [
            condition('HEXED'),
            referee('Choose a harmless prank for the curse. It takes five sprites, and they never kill on purpose.'),
          ],
        },
      },
    ],
    bodyPlan: 'HUMANOID',
    wings: true,
    height: 1,
  },
];
