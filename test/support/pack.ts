// Runs once before the tests, and gives them the tarball. `.ci/run` passes its own in PACKAGE_TARBALL.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup({ provide }) {
  if (process.env.PACKAGE_TARBALL) return provide('tarball', process.env.PACKAGE_TARBALL);
  // npm 10 would build again, whatever its flags, so this packs a copy with no scripts.
  const folder = mkdtempSync(join(tmpdir(), 'pente-pack-'));
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...manifest.files, 'README.md', 'LICENSE'].filter(existsSync))
    cpSync(path, join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const options = { cwd: folder, encoding: 'utf8', shell: process.platform === 'win32' };
  provide('tarball', join(folder, execFileSync('npm', ['pack', '--silent'], options).trim()));
  return () => rmSync(folder, { recursive: true });
}
