import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { runInThisContext } from 'node:vm';
import { transformSync } from '@babel/core';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { SAFARI_15 } from '../../eslint.config.js';

// The command runs only in Node.
const built = readdirSync('dist').filter((file) => file.endsWith('.js') && file !== 'cli.js');
const read = (file) => readFileSync(`dist/${file}`, 'utf8');

test('the build holds nothing that Safari 15 lacks', () => {
  const complaints = (code) =>
    new Linter().verify(code, SAFARI_15, { allowInlineConfig: false }).map(({ message }) => message);
  for (const file of built) expect(complaints(read(file)), file).toEqual([]);
  for (const code of ['class A { static {} }', '/(?<!a)b/', 'Object.hasOwn({}, "a")', '[1].at(0)'])
    expect(complaints(code), code).not.toEqual([]);
});

test('React Native’s preset compiles every entry, and the result plays', () => {
  const presets = ['module:@react-native/babel-preset'];
  const compiled = new Map(
    built.map((filename) => [filename, transformSync(read(filename), { filename, presets }).code]),
  );
  const loaded = new Map();
  function load(name) {
    if (!name.startsWith('.')) return createRequire(import.meta.url)(name);
    if (!loaded.has(name)) {
      loaded.set(name, {});
      runInThisContext(`(function (exports, require) {${compiled.get(basename(name))}\n})`)(
        loaded.get(name),
        load,
      );
    }
    return loaded.get(name);
  }

  for (const file of built) load(`./${file}`);
  const { createStore, isPenteError } = load('./index.js');
  const { readRecords, replay, writeSgf } = load('./notation.js');
  const { defenses } = load('./analysis.js');
  const game = replay(readRecords(writeSgf(readRecords('A1 A3 B1 B3 C1 C3 D1')))[0]);
  expect(defenses(game)).toEqual(['E1']);
  const store = createStore(game);
  expect(() => store.place('A1')).toThrow(expect.toSatisfy(isPenteError));
  store.place('D3');
  expect(store.place('E1').outcome.winner).toBe('white');
});
