import { importsIn, importsOf, nameOf } from './imports.mjs';

const TEXT = { type: 'string' };
const parsed = new WeakMap();

/** A rule with one object of options. `check` reports an import, or with none the whole file. */
function rule(properties, check) {
  return {
    meta: { type: 'problem', schema: [{ type: 'object', properties, additionalProperties: false }] },
    create: (context) => ({
      Program(program) {
        const { filename: file, sourceCode, options } = context;
        if (!parsed.has(program)) parsed.set(program, importsIn(file, sourceCode.text));
        const report = (message, { end } = { end: 1 }) =>
          context.report({ message, node: sourceCode.getNodeByRangeIndex(end - 1) ?? program });
        check({ file, imports: parsed.get(program), report }, options[0]);
      },
    }),
  };
}

/** The parts of `folder`, which is empty for `src/` itself, import only from those before them in `order`. */
const ordered = rule(
  { folder: TEXT, order: { type: 'array', items: TEXT } },
  ({ file, imports, report }, { folder, order }) => {
    const partOf = (path) => nameOf(path).slice(folder.length).split('/')[0];
    const own = partOf(file);
    if (!order.includes(own)) return report(`${folder}${own} has no place in the order in eslint.config.mjs.`);
    const allowed = order.slice(0, order.indexOf(own) + 1);
    for (const each of imports) {
      const part = partOf(each.target);
      if (nameOf(each.target).startsWith(folder) && !allowed.includes(part))
        report(`${folder}${own} may import only from itself and what is below it, and ${part} is above.`, each);
    }
  },
);

const noCycle = rule({}, ({ file, imports, report }) => {
  // A Map's loop also visits what is added during it, so the search is breadth first and finds a shortest cycle.
  const reached = new Map(imports.map((first) => [first.target, { first, path: [file, first.target] }]));
  for (const [last, { first, path }] of reached) {
    if (last === file) return report(`Import cycle: ${path.map(nameOf).join(' → ')}`, first);
    for (const { target } of importsOf(last))
      if (!reached.has(target)) reached.set(target, { first, path: [...path, target] });
  }
});

const noRegistry = rule({}, ({ imports, report }) => {
  for (const each of imports)
    if (nameOf(each.target) === 'rulesets/index.ts')
      report('An operation is handed its ruleset, and does not look in RULESETS.', each);
});

export default {
  rules: { layers: ordered, topics: ordered, 'no-cycle': noCycle, 'no-registry': noRegistry },
};
