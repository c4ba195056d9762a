// Adds up what the browser tests measured, and fails if they reach too little of an element's code.
import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import istanbul from 'istanbul-lib-coverage';
import { NEEDS_BROWSER } from '../vitest.config.js';

const FOLDER = 'reports/browser-coverage';
const LEAST_PERCENT = 95;

for (const source of ['src/element', 'src/viewer', 'src/puzzle']) {
  const map = istanbul.createCoverageMap();
  for (const file of readdirSync(FOLDER)) map.merge(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')));
  map.filter((file) => file.startsWith(resolve(source)) && NEEDS_BROWSER.includes(relative('.', file)));
  const { lines, branches } = map.getCoverageSummary();
  console.log(`${source}: ${lines.pct}% of lines, ${branches.pct}% of branches`);
  if (!(lines.total > 0 && Math.min(lines.pct, branches.pct) >= LEAST_PERCENT)) process.exitCode = 1;
}
