import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Lowest first. A layer imports only from itself and the rows above it. */
const LAYERS = [['core'], ['dice'], ['rules'], ['rulesets'], ['catalog', 'formats'], ['operations']];
const IMPURE_MODULES = ['http', 'https', 'net', 'fs', 'os', 'process', 'perf_hooks', 'timers'];
const PURE = 'Below server/, an answer depends on the request and its seed alone.';

const pureLayers = LAYERS.map((folders, index) => {
  const higher = [...LAYERS.slice(index + 1).flat(), 'server', 'web'].join('|');
  return {
    files: folders.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: `^(\\.\\./)+(${higher})(/|$)`, message: 'Imports point one way: see docs/architecture.md.' },
            { regex: `^((node:)?(${IMPURE_MODULES.join('|')})(/.*)?|express|pino|@apollo/.*)$`, message: PURE },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['process', 'Date', 'performance', 'fetch', 'setTimeout'].map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
    },
  };
});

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
  ...pureLayers,
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/jest.config.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
