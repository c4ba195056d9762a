#!/usr/bin/env bash
# Installs the last commit from a git URL, which works only if `prepare` builds the package.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
echo '{}' > package.json
npm install --prefer-offline --no-audit --no-fund "git+file://$repository#$(git -C "$repository" rev-parse HEAD)"
node --eval "assert.equal(require('pente-rules').Game.create().place('K10').turn, 'black')"
echo 'The package installs from git.'
