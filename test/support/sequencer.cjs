const { basename, dirname, sep } = require('node:path');
const { default: Sequencer } = require('@jest/test-sequencer');

/** An `all.test.ts` runs its whole folder, so it stands in for the files there. Being long, it starts first. */
module.exports = class extends Sequencer {
  sort(tests) {
    const wholes = tests.filter(({ path }) => basename(path) === 'all.test.ts');
    const others = tests.filter(({ path }) => !wholes.some((whole) => path.startsWith(dirname(whole.path) + sep)));
    return [...super.sort(wholes), ...super.sort(others)];
  }
};
