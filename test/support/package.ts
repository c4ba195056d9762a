import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';

/** Installs the tarball in a new folder `app` under `folder`, and returns that. */
export function installPackage(folder) {
  const app = resolve(folder, 'app');
  mkdirSync(app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{}');
  const args = ['install', '--offline', '--no-audit', '--no-fund', inject('tarball')];
  execFileSync('npm', args, { cwd: app, shell: process.platform === 'win32' });
  return app;
}
