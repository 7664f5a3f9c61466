import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import layout from './scripts/lint/layout.mjs';

const PURE_LAYERS = [
  'core',
  'dice',
  'rules',
  'rulesets',
  'catalog',
  'formats',
  'shapes',
  'imports',
  'packs',
  'operations',
];
/** Lowest first. A layer imports only from itself and those before it. */
const LAYERS = [...PURE_LAYERS, 'server', 'library', 'index.ts', 'cli.ts', 'web'];
/** Lowest first. A topic imports only from itself and those before it. */
const TOPICS = {
  rules: [
    'model',
    'items',
    'treasure',
    'characters',
    'monsters',
    'combat',
    'battle',
    'dungeon',
    'maps',
    'exploration',
    'campaign',
    'wilderness',
    'sea',
    'town',
    'stronghold',
    'blackmoor',
    'game',
    'tables',
  ],
  operations: [
    'define',
    'common',
    'lookups',
    'dice',
    'tables',
    'characters',
    'treasure',
    'monsters',
    'combat',
    'battle',
    'dungeon',
    'maps',
    'exploration',
    'campaign',
    'wilderness',
    'sea',
    'town',
    'stronghold',
    'blackmoor',
    'game',
    'imports',
    'foundry',
    'packs',
    'computed.ts',
    'all.ts',
    'list.ts',
  ],
};
const SCHEMAS = 'rules/model/schemas';
const DICE_METHODS = ['stream', 'secretly', 'die', 'faces', 'roll', 'rollInFull', 'percent', 'pick', 'row'];
const IMPURE_MODULES = ['http', 'https', 'net', 'fs', 'os', 'process', 'perf_hooks', 'timers'];
const IMPURE_GLOBALS = ['process', 'Date', 'performance', 'fetch', 'setTimeout', 'crypto'];
const PURE = 'Below server/, an answer depends on the request and its seed alone.';

const pureLayers = {
  files: PURE_LAYERS.map((folder) => `src/${folder}/**`),
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^((node:)?(${IMPURE_MODULES.join('|')})(/.*)?|express|pino|@apollo/.*)$`, message: PURE },
          { regex: '^(node:)?crypto$', allowImportNames: ['hash', 'createHash'], message: PURE },
        ],
      },
    ],
    'no-restricted-globals': ['error', ...IMPURE_GLOBALS.map((name) => ({ name, message: PURE }))],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
  },
};

const DICE_CALL = `CallExpression[callee.property.name=/^(${DICE_METHODS.join('|')})$/]`;
const ZOD_PICK = '[callee.property.name="pick"][arguments.length=1]';

const heldLayout = [
  {
    files: ['src/**/*.ts'],
    plugins: { layout },
    rules: { 'layout/no-cycle': 'error', 'layout/layers': ['error', { folder: '', order: LAYERS }] },
  },
  ...Object.entries(TOPICS).map(([layer, order]) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: { 'layout/topics': ['error', { folder: `${layer}/`, order }] },
  })),
  {
    // A recursive or very large schema needs an interface to name its type.
    files: [`src/${SCHEMAS}/**/*.ts`, 'src/rules/game/state.ts'],
    rules: { '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }] },
  },
  {
    files: ['src/operations/**/*.ts'],
    // This one makes the dice.
    ignores: ['src/operations/define/perform.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: `${DICE_CALL}:not(${ZOD_PICK})`, message: 'Only rules/ draws dice: hand them to a rule.' },
      ],
    },
  },
  {
    files: ['src/operations/**/*.ts'],
    ignores: ['src/operations/define/resolve.ts', 'src/operations/lookups/rulesets.ts'],
    rules: { 'layout/no-registry': 'error' },
  },
];

export default defineConfig(
  { ignores: ['**/dist', 'coverage', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  pureLayers,
  ...heldLayout,
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/jest.config.js', 'test/support/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
