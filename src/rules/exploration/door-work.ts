import { badInput } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import type { Spell } from '../model/schemas/spell';

export const DOOR_METHODS = ['FORCE', 'SPIKE', 'BREAK', 'CAST'] as const;
export const DOOR_FASTENINGS = ['STUCK', 'LOCKED', 'ONE_WAY', 'HELD', 'WIZARD_LOCKED'] as const;
export type Fastening = (typeof DOOR_FASTENINGS)[number];

export interface DoorRequest {
  readonly method: (typeof DOOR_METHODS)[number];
  readonly spell?: Spell | undefined;
  readonly tries: number;
  readonly door: Fastening;
  /** On the far side, besides whatever `door` says. */
  readonly barred: boolean;
  /** The level of whoever held or wizard-locked it. */
  readonly lockLevel?: number | undefined;
  /** Whoever does the work, if that is known. The next three stand in for its own. */
  readonly worker?: Creature | undefined;
  readonly strength?: number | undefined;
  readonly level?: number | undefined;
  readonly usesMagic?: boolean | undefined;
  /** The worker is the one who cast the wizard lock. */
  readonly ownSpell?: boolean | undefined;
}

export interface DoorOutcome {
  readonly success: boolean;
  readonly chance: number;
  readonly rounds: number;
  /** Whatever is behind the door has heard, and cannot be surprised. */
  readonly noticed: boolean;
  readonly spellId?: string;
  readonly lastsRounds?: number | undefined;
  /** These four are given only when the work changes them. A null `door` has nothing left to keep it shut. */
  readonly character?: CharacterState | undefined;
  readonly door?: Fastening | null;
  readonly barred?: boolean;
  readonly lockLevel?: number;
}

export function levelOf({ level, worker }: DoorRequest): number {
  const known = level ?? worker?.profile.level;
  if (known === undefined) throw badInput('Level decides this. Send a "character", a "monster" or a "level".', 'level');
  return known;
}
