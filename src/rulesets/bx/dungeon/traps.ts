import { condition, damage, poison, referee, saveOr } from '../../../rules/model/effects/build';
import type { Trap } from '../../../rules/model/schemas/encounter';

// ruling: bx-trap-figures
export const ROOM_TRAPS: readonly Trap[] = [
  {
    id: 'falling-block',
    name: 'Falling block',
    description: 'A tripwire drops a ceiling stone. Save against paralysis or take 1d10.',
    effects: [saveOr('paralysis', damage('1d10'))],
  },
  {
    id: 'gas',
    name: 'Gas',
    description: 'Vents flood the room with fumes. Everyone in it saves against poison or dies.',
    area: true,
    effects: [poison()],
  },
  {
    id: 'mist',
    name: 'Mist',
    description: 'Vents flood the room with a green vapor that looks deadly and is harmless.',
    area: true,
    effects: [referee('The mist does nothing, though the party need not be told so.')],
  },
  {
    id: 'pit',
    name: 'Pit',
    description: 'A lid in the floor gives way over a 10-foot drop. The fall does 1d6, with no save.',
    effects: [damage('1d6')],
  },
  {
    id: 'blade',
    name: 'Scything blade',
    description: 'A blade swings down from the ceiling, attacking with THAC0 19 for 1d8.',
    thac0: 19,
    effects: [damage('1d8')],
  },
  {
    id: 'slide',
    name: 'Slide',
    description: 'The floor tips into a chute that ends on the next level down.',
    leads: 'DOWN',
    effects: [referee('The victim lands unhurt one dungeon level lower.')],
  },
];

export const TREASURE_TRAPS: readonly Trap[] = [
  {
    id: 'darts',
    name: 'Darts',
    description: 'Touching the treasure looses 1d6 darts, each for 1d4, with no save.',
    volley: '1d6',
    effects: [damage('1d4')],
  },
  {
    id: 'flash',
    name: 'Flash',
    description:
      'The treasure blazes when it is uncovered. All who see it save against spells or are blind for 1d8 turns.',
    area: true,
    effects: [saveOr('spells', condition('BLINDED', '1d8 turns'))],
  },
  {
    id: 'hidden-monster',
    name: 'Hidden monster',
    description: 'Something is shut in with the treasure, and gets out when that is disturbed.',
    effects: [referee('A monster is loose: pick one that fits the hiding place, or roll an encounter.')],
  },
  {
    id: 'illusion',
    name: 'Illusion',
    description:
      'A phantom guardian of AC 9 appears, and is gone once hit. Those it seems to kill faint for 1d4 turns.',
    area: true,
    effects: [
      referee('Play the phantom as a monster of AC 9 that one hit dispels.', { 'turns its victims faint': '1d4' }),
    ],
  },
  {
    id: 'spray',
    name: 'Spray',
    description: 'A nozzle squirts musk on the looter. Wandering monsters are twice as likely for 1d6 hours.',
    effects: [referee('Double the wandering chance while the scent lasts.', { 'hours it lasts': '1d6' })],
  },
  {
    id: 'needle',
    name: 'Needle',
    description: 'A needle springs from the lock. Save against poison or die.',
    effects: [poison()],
  },
];
