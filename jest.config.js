const { availableParallelism } = require('node:os');

module.exports = {
  testEnvironment: 'node',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/test/system/'],
  modulePathIgnorePatterns: ['<rootDir>/test/system/'],
  testSequencer: '<rootDir>/test/support/sequencer.cjs',
  testTimeout: 60_000,
  // The default spares a core, which is half of a small machine. Each worker holds the whole service, hence the cap.
  maxWorkers: Math.min(availableParallelism(), 8),
  // Each read of a global goes through the sandbox's proxy, unless it is handed to the module.
  sandboxInjectedGlobals: [
    'Array',
    'Boolean',
    'Infinity',
    'Map',
    'Math',
    'Number',
    'Object',
    'Reflect',
    'Set',
    'String',
  ],
  transform: {
    '^.+\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
};
