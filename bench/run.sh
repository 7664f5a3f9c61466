#!/usr/bin/env bash
# Builds the product and the benchmark, and runs it. docs/performance.md has the options.
set -euo pipefail
cd "$(dirname "$0")/.."

# Only the table goes to standard output.
{
  [ bench/node_modules/.package-lock.json -nt bench/package-lock.json ] || (cd bench && npm ci --loglevel=error)
  npm run --silent build
  npx tsc -p bench
} >&2
exec node --expose-gc bench/dist/main.js "$@"
