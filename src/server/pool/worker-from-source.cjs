/* global module, exports */
// A thread does not inherit the TypeScript loader of tsx or jest. The built package does not use this file.
module.require('tsx/cjs');
Object.assign(exports, module.require('./worker.ts'));
