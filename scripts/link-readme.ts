// Before publishing: npm's page has no `docs/` beside the README, so its links need the repository's full address.
import { readFileSync, writeFileSync } from 'node:fs';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit = 'main' } = process.env;
if (!server || !repository) throw new Error('set GITHUB_SERVER_URL and GITHUB_REPOSITORY');

const readme = readFileSync('README.md', 'utf8')
  .replace(/\]\((?!\w+:|#)/g, `](${server}/${repository}/blob/${commit}/`)
  .replace(/(<img src=")(?!\w+:)/g, `$1${server}/${repository}/raw/${commit}/`);
writeFileSync('README.md', readme);
