import type { Block } from '../card';
import { renderBlock } from '../html';
import { embedded, inert, stamped, type FoundryDocument } from './document';

export interface JournalPage {
  readonly title: string;
  /** 1 for a chapter, 2 for a page within it. */
  readonly level: 1 | 2;
  readonly blocks: readonly Block[];
}

export function foundryJournal(name: string, pages: readonly JournalPage[]): FoundryDocument {
  const documents = pages.map(({ title, level, blocks }) =>
    stamped({
      name: title,
      type: 'text',
      title: { show: true, level },
      text: { format: 1, content: inert(blocks.map(renderBlock).join('')) },
    }),
  );
  return stamped({ name, pages: embedded('page', documents) });
}
