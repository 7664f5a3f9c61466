import type { DoorKind } from '../../rules/maps/floor-plan';

export const WAY_IN = 3;
export const DOUBLE_DOOR = 5;
export const STAIRS_DOWN = 8;

export interface DoorType {
  /** Left out, the way is open. */
  readonly kind?: DoorKind;
  /** What the file has there, where the kind does not say it. */
  readonly was?: string;
}

/**
 * By the file's `type`. No door is one-way, since a file does not promise another way round. A way in or stairs down
 * count as doors only when they have floor on both sides.
 */
export const DOOR_TYPES: readonly DoorType[] = [
  {},
  { kind: 'CLOSED' },
  { was: 'a narrow opening' },
  { was: 'steps' },
  { kind: 'STUCK', was: 'a portcullis' },
  { kind: 'CLOSED', was: 'a double door' },
  { kind: 'SECRET' },
  { kind: 'LOCKED', was: 'a barred door' },
  { was: 'steps' },
  { was: 'steps' },
];
