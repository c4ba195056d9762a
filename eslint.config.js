import js from '@eslint/js';
import esX from 'eslint-plugin-es-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { onlySwaps } from './scripts/only-swaps.js';

/** The folders of `src/`, from the bottom up. Each may import any module of the rows before its own. */
const ROWS = [
  ['support'],
  ['board'],
  ['rules'],
  ['tactics'],
  ['game'],
  ['store'],
  ['record'],
  ['table', 'engine', 'analysis', 'notation', 'svg', 'text', 'testing'],
  ['worker', 'element'],
  ['cli', 'viewer', 'puzzle'],
];
/** What a folder may import from outside the library. */
const PACKAGES = { testing: 'fast-check$', worker: 'node:worker_threads$', cli: 'node:' };

const foldersFrom = (folder) => ROWS.slice(ROWS.findIndex((row) => row.includes(folder))).flat();

/** `toSrc` is the way from those files up to `src/`, which tells `src/text/` from `src/notation/text/`. */
function importsOf(files, toSrc, forbidden, packages) {
  const patterns = [
    {
      regex: `^${toSrc.replaceAll('.', '\\.')}(${forbidden.join('|')})/`,
      message: 'Imports point down the layers.',
    },
    { regex: packages ? `^(?!\\.|${packages})` : '^[^.]', message: 'The library has no dependencies.' },
  ];
  return { files: [`src/${files}`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function importsOfFolder(folder) {
  return [
    importsOf(`${folder}/*`, '../', foldersFrom(folder), PACKAGES[folder]),
    importsOf(`${folder}/*/**`, '../../', foldersFrom(folder), PACKAGES[folder]),
  ];
}

/** Safari 15.0 has ES2021, class fields and an error's `cause`, but no lookbehind. */
export const SAFARI_15 = {
  ...esX.configs['flat/restrict-to-es2021'],
  rules: {
    ...esX.configs['flat/restrict-to-es2021'].rules,
    'es-x/no-class-instance-fields': 'off',
    'es-x/no-class-private-fields': 'off',
    'es-x/no-class-private-methods': 'off',
    'es-x/no-regexp-lookbehind-assertions': 'error',
  },
};

export default defineConfig(
  globalIgnores(['dist', 'site', 'coverage', 'reports', '.stryker-tmp', '.doc-examples']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { local: { rules: { 'only-swaps': onlySwaps } } },
    rules: {
      'local/only-swaps': 'error',
      'no-multi-assign': 'error',
      'no-void': ['error', { allowAsStatement: true }],
    },
  },
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  { files: ['examples/recipes/computer/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.recommendedTypeChecked, SAFARI_15],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  ROWS.flat().map(importsOfFolder),
  importsOf('index.ts', './', foldersFrom('table')),
  { files: ['src/cli/**'], rules: { 'es-x/no-hashbang': 'off', 'es-x/no-top-level-await': 'off' } },
  {
    // TypeScript has no other way to add an element to the DOM's types and to React's.
    files: ['src/element/board.ts', 'src/viewer/index.ts', 'src/puzzle/index.ts'],
    rules: { '@typescript-eslint/no-namespace': 'off', '@typescript-eslint/no-empty-object-type': 'off' },
  },
);
