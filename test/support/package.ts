import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

/** Packs the build, and installs the tarball in a new folder `app` under `folder`. */
export function installPackage(folder) {
  const [source, app] = [resolve(folder, 'source'), resolve(folder, 'app')];
  // Packing would rebuild `dist`, which other tests are reading, so it packs a copy with no scripts.
  for (const path of ['dist', 'src', 'docs', 'examples', 'README.md', 'CONTRIBUTING.md', 'LICENSE'])
    cpSync(path, join(source, path), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [packed] = JSON.parse(npm(source, 'pack', '--json'));
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  npm(app, 'install', '--offline', '--no-audit', '--no-fund', join(source, packed.filename));
  return { app, packed };
}
