import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a new folder, which is removed after the test. With `content`, the file exists. */
export function tempFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'pente-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
