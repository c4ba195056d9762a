import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mergeScriptCovs } from '@bcoe/v8-coverage';
import { convert } from 'ast-v8-to-istanbul';
import istanbul from 'istanbul-lib-coverage';
import { parseAstAsync } from 'vite';

const FOLDER = 'reports/browser-coverage';

/** Measures how much of a bundle's source runs in a Chromium page, for `scripts/browser-coverage.ts`. */
export function pageCoverage(page, bundle, name) {
  const code = readFileSync(bundle, 'utf8');
  const sourceMap = JSON.parse(readFileSync(`${bundle}.map`, 'utf8'));
  const url = pathToFileURL(resolve(bundle)).href;
  const visits = [];
  return {
    start: () => page.coverage.startJSCoverage({ includeRawScriptCoverage: true }),
    /** Call it before the page navigates, which drops the counts. */
    async stop() {
      for (const { text, rawScriptCoverage } of await page.coverage.stopJSCoverage())
        if (text === code) visits.push(rawScriptCoverage);
    },
    async save() {
      const coverage = { ...mergeScriptCovs(visits), url };
      const map = istanbul.createCoverageMap(
        await convert({ ast: parseAstAsync(code), code, coverage, sourceMap }),
      );
      map.filter((file) => /src\/(element|viewer|puzzle)\//.test(file));
      mkdirSync(FOLDER, { recursive: true });
      writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify(map));
    },
  };
}
