import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ENTRIES = ['notation', 'analysis', 'testing'];

/** Imports point one way: each part of `src/` may not import the parts named here. */
const MAY_NOT_IMPORT = {
  'board/**': ['rules', 'game', 'store', 'errors', 'input', ...ENTRIES],
  'rules/**': ['game', 'store', ...ENTRIES],
  'game/**': ['store', ...ENTRIES],
  '{errors,input,json,dispatcher}.ts': ['rules', 'game', 'store', ...ENTRIES],
  '{index,store}.ts': ENTRIES,
  ...Object.fromEntries(ENTRIES.map((entry) => [`${entry}/**`, ENTRIES.filter((other) => other !== entry)])),
};

function importsOf([files, parts]) {
  const patterns = [
    { regex: `^\\.\\.?/(${parts.join('|')})(/|\\.js$)`, message: 'Imports point down the layers.' },
    {
      regex: files === 'testing/**' ? '^(?!\\.|fast-check$)' : '^[^.]',
      message: 'The library has no dependencies.',
    },
  ];
  return { files: [`src/${files}`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'site', 'coverage', 'reports', '.stryker-tmp', '.doc-examples']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  Object.entries(MAY_NOT_IMPORT).map(importsOf),
);
