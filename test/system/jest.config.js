const { transform } = require('../../jest.config');

module.exports = {
  testEnvironment: 'node',
  testMatch: ['**/*.test.ts'],
  testTimeout: 180_000,
  // Each file starts processes of its own, which take the other cores.
  maxWorkers: 1,
  transform,
};
