import { slug } from '../../core/words';

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly supplement?: string | null;
}

/** What finds this record and no namesake: its id, or its name where that says the same. */
export function exactName({ id, name }: Listed): string {
  return slug(name) === id ? name : id;
}

/** The supplement has monsters of the same names as the books'. */
export function labelOf({ id, name, supplement }: Listed): string {
  return supplement === 'BLACKMOOR' || id.endsWith('-blackmoor') ? `${name} (Blackmoor)` : name;
}
