/** A plugin that finds operations. A long list is drawn only where it is in view, so the browser's own search cannot. */

/** What is used of Immutable's collections. */
interface Collection<Member> {
  readonly size: number;
  map(change: (member: Member) => Member): Collection<Member>;
  filter(test: (member: Member) => boolean): Collection<Member>;
}

interface Operation {
  getIn(path: readonly string[]): unknown;
}

interface Tag {
  get(field: 'operations'): Collection<Operation>;
  set(field: 'operations', operations: Collection<Operation>): Tag;
}

interface System {
  readonly React: { createElement(type: string, properties: object, ...children: unknown[]): unknown };
}

interface FilterProperties {
  readonly layoutActions: { updateFilter(phrase: string): void };
}

const SEARCHED = [['path'], ['operation', 'operationId'], ['operation', 'summary']];

function opsFilter(tags: Collection<Tag>, phrase: string): Collection<Tag> {
  const words = phrase.toLowerCase().split(/\s+/);
  const matches = (operation: Operation): boolean => {
    const text = SEARCHED.map((path) => operation.getIn(path)).join(' ');
    return words.every((word) => text.toLowerCase().includes(word));
  };
  return tags
    .map((tag) => tag.set('operations', tag.get('operations').filter(matches)))
    .filter((tag) => tag.get('operations').size > 0);
}

export function operationFilter({ React }: System): object {
  // Swagger UI's own field has no label, and speaks of tags.
  const FilterContainer = ({ layoutActions }: FilterProperties): unknown =>
    React.createElement(
      'label',
      { className: 'wrapper finder' },
      'Find an operation',
      React.createElement('input', {
        type: 'search',
        placeholder: 'A path, an id, or words of a summary',
        onChange: ({ target }: { readonly target: HTMLInputElement }) => layoutActions.updateFilter(target.value),
      }),
    );
  return { fn: { opsFilter }, components: { FilterContainer } };
}
