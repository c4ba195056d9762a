import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { convert } from 'ast-v8-to-istanbul';
import istanbul from 'istanbul-lib-coverage';
import { parseAstAsync } from 'vite';

/** Measures how much of a source folder runs in a Chromium page, through a bundle with a source map. */
export function pageCoverage(page, bundle, folder) {
  const code = readFileSync(bundle, 'utf8');
  const sourceMap = JSON.parse(readFileSync(`${bundle}.map`, 'utf8'));
  const url = pathToFileURL(resolve(bundle)).href;
  const map = istanbul.createCoverageMap();
  return {
    start: () => page.coverage.startJSCoverage({ includeRawScriptCoverage: true }),
    /** Call it before the page navigates, which drops the counts. */
    async stop() {
      for (const { text, rawScriptCoverage } of await page.coverage.stopJSCoverage()) {
        if (text !== code) continue;
        const coverage = { ...rawScriptCoverage, url };
        map.merge(await convert({ ast: parseAstAsync(code), code, coverage, sourceMap }));
      }
    },
    summary() {
      map.filter((file) => file.startsWith(resolve(folder)));
      return map.getCoverageSummary();
    },
  };
}
