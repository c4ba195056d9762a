#!/usr/bin/env bash
# Installs the last commit from a git URL, which works only if `prepare` builds the package.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
echo '{}' > package.json
npm install --prefer-offline --no-audit --no-fund fast-check@4 "git+file://$repository#$(git -C "$repository" rev-parse HEAD)"
cp "$repository/test/package/every-entry.mjs" .
node every-entry.mjs
node_modules/.bin/pente-rules check 'K10 L9 N10'
echo 'Every entry and the command work from a git install.'
