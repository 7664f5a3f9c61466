import { condition, damage, referee, saveForHalf, saveOr } from '../../../rules/model/effects/build';
import type { Trap } from '../../../rules/model/schemas/encounter';

export const TRAPS: readonly Trap[] = [
  {
    id: 'blade',
    name: 'Blade',
    description: 'A blade swings from a slot in the wall. Save against paralysis or take 1d6.',
    effects: [saveOr('paralysis', damage('1d6'))],
  },
  {
    id: 'dart',
    name: 'Dart',
    description:
      'A pressure plate fires a tainted dart. Save against poison, or take 1d4 and be too ill to act for 3 turns.',
    effects: [saveOr('death', [damage('1d4', 'POISON'), condition('SICK', '3 turns')])],
  },
  {
    id: 'explosion',
    name: 'Explosion',
    description: 'A sealed jar bursts when it is moved. All within 10 feet take 1d6, or half on a save against breath.',
    area: true,
    effects: [saveForHalf('breath', damage('1d6'))],
  },
  {
    id: 'falling-block',
    name: 'Falling block',
    description: 'A tripwire drops masonry from the ceiling. Save against wands or take 1d4.',
    effects: [saveOr('wands', damage('1d4'))],
  },
  {
    id: 'illusion',
    name: 'Illusion',
    description: 'A phantom appears, to frighten intruders off or lure them astray. It does no harm.',
    area: true,
    effects: [referee('The illusion scares, misleads or lures as the referee likes, and vanishes at a touch.')],
  },
  {
    id: 'light',
    name: 'Light',
    description:
      'A glyph flares when it is approached. All who see it save against spells or are blind for 1d4 rounds.',
    area: true,
    effects: [saveOr('spells', condition('BLINDED', '1d4 rounds'))],
  },
  {
    id: 'pit',
    name: 'Pit',
    description: 'A lid in the floor gives way. The fall does 1 damage, with no save, and the victim has to climb out.',
    effects: [damage('1')],
  },
  {
    id: 'poison',
    name: 'Poison',
    description:
      'A handle is smeared with venom. Save against poison for 1 damage, or else spend 3 days at half speed and -2 to hit and save.',
    effects: [saveOr('death', condition('WEAKENED', '3 days'), { passed: [damage('1', 'POISON')] })],
  },
];
