import ts from 'typescript';
import { expect, test } from 'vitest';

test('the public types are as in the snapshot', async () => {
  const files = [
    'index',
    'notation',
    'analysis',
    'engine',
    'svg',
    'testing',
    'text',
    'worker',
    'element',
    'table',
    'viewer',
    'puzzle',
  ].map((entry) => `dist/${entry}.d.ts`);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

  const sections = files.map((file) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    const declarations = exports
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations)
      .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
    return `// ${file}\n\n${declarations.join('\n')}\n`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('../fixtures/api.txt');
});
