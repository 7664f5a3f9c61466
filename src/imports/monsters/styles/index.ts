/** Tells the JSON files from text, and finds the blocks of either. */
import { TenfootError } from '../../../core/errors';
import { parseJson } from '../../../core/json';
import { spend, WORK } from '../../../core/work';
import { unreadable, type Block, type Found } from '../block';
import { actorBlock } from './foundry';
import { fieldsOf, listOf, textAt } from './json';
import { textBlocks } from './text';

/** A Discord message is Markdown in pieces. */
function markdownOf(embed: unknown): string {
  const sections = listOf(fieldsOf(embed)['fields']).map(
    (field) => `## ${textAt(field, 'name')}\n${textAt(field, 'value')}`,
  );
  return [`# ${textAt(embed, 'title')}`, textAt(embed, 'description'), ...sections].join('\n\n');
}

function blocksOfDocument(document: unknown, line: number): Block[] {
  spend(WORK.statBlock);
  const { embeds, actors } = fieldsOf(document);
  if (embeds !== undefined)
    return textBlocks(listOf(embeds).map(markdownOf).join('\n\n')).blocks.map((block) => ({ ...block, line }));
  const list = actors ?? document;
  return Array.isArray(list) ? list.flatMap((each) => blocksOfDocument(each, line)) : [actorBlock(document, line)];
}

/** A `.db` file is a log with a document to a line, in which a later one replaces or deletes an earlier one. */
function blocksOfLog(lines: readonly string[]): Block[] {
  const latest = new Map<string | number, Block[]>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    spend(WORK.statBlock);
    try {
      const document = parseJson(line, 'It');
      const isDeleted = fieldsOf(document)['$$deleted'] === true;
      latest.set(textAt(document, '_id') || index, isDeleted ? [] : blocksOfDocument(document, index + 1));
    } catch (error) {
      if (!(error instanceof TenfootError) || error.code !== 'BAD_INPUT') throw error;
      latest.set(index, [unreadable(index + 1, error.message)]);
    }
  }
  return [...latest.values()].flat();
}

export function findBlocks(text: string): Found {
  const start = text.trimStart();
  if (!/^(?:\[\s*)?\{\s*["}]/.test(start)) return textBlocks(text);
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const isLog =
    lines.filter((line) => line.startsWith('{"') || line.startsWith('{ "')).length > 1 && start.startsWith('{');
  return { blocks: isLog ? blocksOfLog(lines) : blocksOfDocument(parseJson(start, 'The text'), 1), warnings: [] };
}
