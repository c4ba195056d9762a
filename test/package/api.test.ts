import ts from 'typescript';
import { expect, test } from 'vitest';
import { ENTRIES, fieldsWithoutUndefined, loadExports } from './public-types.js';

const files = ENTRIES.map((entry) => `dist/${entry}.d.ts`);
const types = loadExports(files);
const everyExport = files.flatMap(types.exportsOf);

test('the public types are as in the snapshot', async () => {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const sections = files.map((file) => {
    const declarations = types
      .exportsOf(file)
      .flatMap(({ symbol }) => symbol.declarations)
      .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
    return `// ${file}\n\n${declarations.join('\n')}\n`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('../fixtures/api.txt');
});

test('every optional field that a caller passes takes undefined, except seat', () => {
  const fields = fieldsWithoutUndefined(
    types,
    everyExport.map(({ symbol }) => symbol),
  );
  expect([...new Set(fields.map(({ field }) => field.name))]).toEqual(['seat']);
});
