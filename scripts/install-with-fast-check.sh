#!/usr/bin/env bash
# Installs the present build beside each major version of fast-check, then compiles and runs a property with it.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
tarball=${PACKAGE_TARBALL:-$folder/$(npm pack --silent --ignore-scripts --pack-destination "$folder" "$repository")}

for major in 4 5; do
  mkdir "$folder/$major"
  cd "$folder/$major"
  echo '{}' > package.json
  # fast-check 5 needs Node 22.
  npm install --prefer-offline --no-audit --no-fund --loglevel error "fast-check@$major" node@22 "$tarball"
  cp "$repository/test/package/property-consumer.ts" esm.mts
  cp esm.mts common.cts
  "$repository/node_modules/.bin/tsc" --strict --module nodenext --target esnext esm.mts common.cts
  for program in esm.mjs common.cjs; do node_modules/.bin/node "$program"; done
done
