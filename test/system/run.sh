#!/usr/bin/env bash
# Tests the built service with real clients. Arguments go to jest: `npm run test:system -- playground` runs one file.
# They need chromium, nginx, redis-server, jq and curl on PATH, and Node 24 at $NODE_24; .ci/run installs these.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=test/system
[ $tools/node_modules/.package-lock.json -nt $tools/package-lock.json ] || npm ci --prefix $tools --ignore-scripts
[ -n "${SKIP_BUILD:-}" ] || npm run --silent build
exec npx jest --config $tools/jest.config.js "$@"
