import ts from 'typescript';
import { expect, test } from 'vitest';
import { ENTRIES, fieldsWithoutUndefined, isOurs, loadExports } from './public-types.js';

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

const hasTag = (symbol, tag) => symbol.getJsDocTags().some(({ name }) => name === tag);
const withFlags = (flags) => everyExport.filter(({ symbol }) => symbol.flags & flags);
const namesOf = (exported) => exported.map(({ name }) => name);

test('every exported function and class has an example', () => {
  const exported = withFlags(ts.SymbolFlags.Function | ts.SymbolFlags.Class);
  expect(namesOf(exported)).toEqual(expect.arrayContaining(['Game', 'PenteBoard', 'think']));
  expect(namesOf(exported.filter(({ symbol }) => !hasTag(symbol, 'example')))).toEqual([]);
});

test('every function and method that takes arguments says what it throws, or that it never does', () => {
  const { checker } = types;
  const methods = withFlags(ts.SymbolFlags.Class).flatMap(({ name, symbol }) =>
    [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)]
      .flatMap((type) => type.getProperties())
      .filter((member) => member.flags & ts.SymbolFlags.Method && isOurs(member))
      .map((member) => ({ name: `${name}.${member.name}`, symbol: member })),
  );
  const neverThrows = (symbol) =>
    /Never\s+throws/.test(ts.displayPartsToString(symbol.getDocumentationComment(checker)));
  const callable = [...withFlags(ts.SymbolFlags.Function), ...methods].filter(
    ({ symbol }) => symbol.declarations[0].parameters.length > 0,
  );
  expect(namesOf(callable)).toEqual(expect.arrayContaining(['Game.create', 'Table.apply', 'think']));
  expect(namesOf(callable.filter(({ symbol }) => !hasTag(symbol, 'throws') && !neverThrows(symbol)))).toEqual(
    [],
  );
});
