import type { Block } from '../card';
import { renderBlock } from '../html';
import { embedded, embeddedId, stamped, type FoundryDocument } from './document';
import { inert } from './text';

const PAGE_PREFIX = 'page';

export interface JournalPage {
  readonly title: string;
  /** 1 for a chapter, 2 for a page within it. */
  readonly level: 1 | 2;
  readonly blocks: readonly Block[];
}

/** A page of a dungeon's key, with the floor and the room that it is about. */
export interface KeyPage extends JournalPage {
  readonly floor?: number;
  readonly room?: number;
}

export function pageId(index: number): string {
  return embeddedId(PAGE_PREFIX, index);
}

/** `enriched` may add links and rolls to a page, once its own text is inert. */
export function foundryJournal<Page extends JournalPage>(
  name: string,
  pages: readonly Page[],
  enriched: (html: string, page: Page) => string = (html) => html,
): FoundryDocument {
  const documents = pages.map((page) =>
    stamped({
      name: page.title,
      type: 'text',
      title: { show: true, level: page.level },
      text: { format: 1, content: enriched(inert(page.blocks.map(renderBlock).join('')), page) },
    }),
  );
  return stamped({ name, pages: embedded(PAGE_PREFIX, documents) });
}
