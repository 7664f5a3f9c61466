// A pool thread, compiled as jest compiles. Under tsx it starts later, and runs the rules at half the speed.
const { transformFileSync } = require('@swc/core');
const { transform } = require('../../jest.config');

const [[, options]] = Object.values(transform);

require.extensions['.ts'] = (loading, file) =>
  loading._compile(transformFileSync(file, { ...options, module: { type: 'commonjs' } }).code, file);

module.exports = require('../../src/server/pool/worker.ts');
