import { clamp } from '../../core/math';
import { signed } from '../../core/words';
import type { Save } from '../model/basics';
import type { Nature } from '../model/effects/terms';
import type { Creature } from './creature';
import { matches } from './effects/match';
import type { Fight } from './fight';
import { isOutdone, modifierApplies } from './figures';
import { Modifiers } from './modifiers';
import { traitsOf } from './status';

export const SAVE_NAMES: Readonly<Record<Save, string>> = {
  death: 'death ray or poison',
  wands: 'wands',
  paralysis: 'paralysis or stone',
  breath: 'breath',
  spells: 'spells',
};

export interface SaveRequest {
  readonly modifier?: number | undefined;
  readonly natures?: readonly Nature[] | undefined;
  readonly from?: Creature | undefined;
  readonly oneFails?: boolean | undefined;
}

interface SaveFigures {
  /** Before modifiers. */
  readonly needed: number;
  readonly modifiers: Modifiers;
  readonly automatic: boolean;
}

export interface SaveResult extends SaveFigures {
  /** Null when no roll was needed. */
  readonly natural: number | null;
  readonly success: boolean;
}

// ruling: wisdom-saves
function isMagic(save: Save, natures: readonly Nature[]): boolean {
  return save === 'wands' || save === 'spells' || (save !== 'breath' && natures.includes('MAGIC'));
}

export function saveFigures(fight: Fight, creature: Creature, save: Save, request: SaveRequest = {}): SaveFigures {
  const { natures = [], from } = request;
  const modifiers = new Modifiers(fight.events !== null);
  if (isMagic(save, natures)) modifiers.add('wisdom', creature.profile.bonuses.wisdom);
  for (const trait of traitsOf(creature).modifier) {
    if (trait.save === undefined || !(trait.saves?.includes(save) ?? true)) continue;
    if (!modifierApplies(fight, trait, creature, from, natures)) continue;
    if (!isOutdone(fight, creature, trait, 'save', from, natures)) modifiers.add(trait.source, trait.save);
  }
  modifiers.add('modifier', request.modifier);
  const automatic = traitsOf(creature).autoSave.some((trait) => matches(trait, natures));
  return { needed: creature.profile.saves[save], modifiers, automatic };
}

// ruling: natural-one
export function saveChance({ needed, modifiers, automatic }: SaveFigures): number {
  return automatic ? 1 : clamp(21 - needed + modifiers.total, 0, 20) / 20;
}

/** `14+2 against 15`. */
export function rollText(natural: number, modifier: number, needed: number): string {
  return `${natural}${modifier === 0 ? '' : signed(modifier)} against ${needed}`;
}

export function savingThrow(fight: Fight, creature: Creature, save: Save, request: SaveRequest = {}): SaveResult {
  const { needed, modifiers, automatic } = saveFigures(fight, creature, save, request);
  const natural = automatic ? null : fight.dice.die('save', 20, creature.key);
  const success =
    natural === null || (natural + modifiers.total >= needed && !(natural === 1 && request.oneFails === true));
  if (!success) creature.disturbed = true;
  fight.events?.push({
    kind: 'SAVE',
    text: `${creature.name} ${success ? 'saves' : 'fails to save'} against ${SAVE_NAMES[save]} (${
      natural === null ? 'no roll needed' : rollText(natural, modifiers.total, needed)
    }).`,
    target: creature.key,
    amount: natural === null ? undefined : natural + modifiers.total,
    success,
  });
  return { needed, modifiers, automatic, natural, success };
}
