import { clamp } from '../../core/math';
import { signed } from '../../core/words';
import type { Save } from '../basics';
import { matches } from '../effects/match';
import type { Nature } from '../effects/terms';
import type { Creature } from './creature';
import type { Fight } from './fight';
import { applies } from './figures';
import { Modifiers } from './modifiers';
import { traitsOf } from './status';

export const SAVE_NAMES: Readonly<Record<Save, string>> = {
  death: 'death ray or poison',
  wands: 'wands',
  paralysis: 'paralysis or stone',
  breath: 'breath',
  spells: 'spells',
};

export interface Danger {
  readonly modifier?: number | undefined;
  readonly natures?: readonly Nature[] | undefined;
  readonly from?: Creature | undefined;
  readonly oneFails?: boolean | undefined;
}

export interface SavePlan {
  /** Before modifiers. */
  readonly needed: number;
  readonly modifiers: Modifiers;
  readonly automatic: boolean;
}

export interface SaveResult extends SavePlan {
  /** Null when no roll was needed. */
  readonly natural: number | null;
  readonly success: boolean;
}

// ruling: wisdom-saves
function isMagic(save: Save, natures: readonly Nature[]): boolean {
  return save === 'wands' || save === 'spells' || (save !== 'breath' && natures.includes('MAGIC'));
}

export function planSave(fight: Fight, creature: Creature, save: Save, danger: Danger = {}): SavePlan {
  const { natures = [], from } = danger;
  const modifiers = new Modifiers(fight.events !== null);
  if (isMagic(save, natures)) modifiers.add('wisdom', creature.profile.bonuses.wisdom);
  for (const trait of traitsOf(creature).modifier) {
    if (trait.save === undefined || !(trait.saves?.includes(save) ?? true)) continue;
    if (applies(fight, trait, creature, from, natures)) modifiers.add(trait.source, trait.save);
  }
  modifiers.add('modifier', danger.modifier);
  const automatic = traitsOf(creature).autoSave.some((trait) => matches(trait, natures));
  return { needed: creature.profile.saves[save], modifiers, automatic };
}

// ruling: natural-one
export function saveChance({ needed, modifiers, automatic }: SavePlan): number {
  return automatic ? 1 : clamp(21 - needed + modifiers.total, 0, 20) / 20;
}

/** `14+2 against 15`. */
export function rollText(natural: number, modifier: number, needed: number): string {
  return `${natural}${modifier === 0 ? '' : signed(modifier)} against ${needed}`;
}

export function savingThrow(fight: Fight, creature: Creature, save: Save, danger: Danger = {}): SaveResult {
  const { needed, modifiers, automatic } = planSave(fight, creature, save, danger);
  const natural = automatic ? null : fight.dice.die('save', 20, creature.key);
  const success =
    natural === null || (natural + modifiers.total >= needed && !(natural === 1 && danger.oneFails === true));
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
