/**
 * A plugin that follows a `$ref` only when its schema is shown. Swagger UI's own resolver converts and normalizes the
 * whole document for each operation that is opened, and then writes out every type that the operation can reach.
 */
type Node = Readonly<Record<string, unknown>>;
type Path = readonly string[];

interface SchemaProperties {
  readonly schema: unknown;
}

interface System {
  readonly React: {
    createElement(component: unknown, properties: object): unknown;
    forwardRef(render: (properties: SchemaProperties, ref: unknown) => unknown): unknown;
    useMemo(make: () => unknown, from: readonly unknown[]): unknown;
  };
  readonly specSelectors: { specJson(): { getIn(path: Path): { toJS(): Node } | undefined } };
  readonly specActions: { updateResolvedSubtree(path: Path, value: unknown): void };
}

/** Whether the references under this key of a node can wait. */
type Waits = (key: string, node: Node) => boolean;

/** Of a schema that is drawn: each of its fields is resolved when it is drawn in turn. */
const FIELDS_WAIT: Waits = (key) => key === 'properties';
/** Of an operation: a body's schema is needed at once only to make up an example for it. */
const BODIES_WAIT: Waits = (key, node) =>
  key === 'example' || key === 'contentSchema' || (key === 'schema' && 'example' in node && !('in' in node));

function partAt({ specSelectors }: System, path: Path): Node | undefined {
  return specSelectors.specJson().getIn(path)?.toJS();
}

function resolved(system: System, value: unknown, waits: Waits, within: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item) => resolved(system, item, waits, within));
  if (typeof value !== 'object' || value === null) return value;
  const { $ref, ...own } = value as Node;
  if (typeof $ref === 'string') {
    if (within.includes($ref)) return value;
    const path = $ref.split('/').slice(1);
    const named = { ...(path[1] === 'schemas' && { title: path[2] }), ...partAt(system, path), ...own };
    return resolved(system, named, waits, [...within, $ref]);
  }
  return Object.fromEntries(
    Object.entries(own).map(([key, part]) => [key, waits(key, own) ? part : resolved(system, part, waits, within)]),
  );
}

export const LAZY_REFERENCES = {
  statePlugins: {
    spec: {
      wrapActions: {
        requestResolvedSubtree:
          (_own: unknown, system: System) =>
          (path: Path): void => {
            const isOperation = path[0] === 'paths';
            const part = resolved(system, partAt(system, path), isOperation ? BODIES_WAIT : FIELDS_WAIT) as Node;
            // Without this mark, every operation opened so far is merged into the document again at each change.
            system.specActions.updateResolvedSubtree(path, isOperation ? { ...part, $$ref: path.join('/') } : part);
          },
      },
    },
  },
  wrapComponents: {
    JSONSchema202012: (Schema: unknown, system: System): unknown =>
      system.React.forwardRef(({ schema, ...rest }, ref) => {
        const shown = system.React.useMemo(() => resolved(system, schema, FIELDS_WAIT), [schema]);
        return system.React.createElement(Schema, { ...rest, ref, schema: shown });
      }),
  },
  // "Expand all" would draw every path through types that hold one another, and never finish.
  components: { JSONSchema202012ExpandDeepButton: (): null => null },
};
