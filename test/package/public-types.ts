import ts from 'typescript';

export const ENTRIES = [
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
];

/** The symbols that each file exports, as the compiler sees them. */
export function loadExports(files) {
  const options = {
    module: ts.ModuleKind.NodeNext,
    types: [],
    strict: true,
    exactOptionalPropertyTypes: true,
  };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((symbol) => ({ name: symbol.name, symbol: checker.getAliasedSymbol(symbol) }));
  return { checker, exportsOf };
}

export const isOurs = (symbol) =>
  !symbol?.declarations?.[0]?.getSourceFile().fileName.includes('node_modules');

/** Every optional field that a caller can pass, at any depth, whose type does not take `undefined`. */
export function fieldsWithoutUndefined({ checker }, symbols) {
  const found = new Map();
  const seen = new Set();

  function visitInput(type) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnion()) return type.types.forEach(visitInput);
    if (checker.isArrayType(type)) return checker.getTypeArguments(type).forEach(visitInput);
    const isData = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !type.isClass();
    for (const field of isData ? type.getProperties().filter(isOurs) : []) {
      const fieldType = checker.getTypeOfSymbol(field);
      const parts = fieldType.isUnion() ? fieldType.types : [fieldType];
      const takesUndefined =
        parts.includes(checker.getUndefinedType()) || fieldType.flags & ts.TypeFlags.Unknown;
      if (field.flags & ts.SymbolFlags.Optional && !takesUndefined) found.set(field, type);
      visitInput(fieldType);
    }
  }

  function visitCalls(type) {
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()])
      for (const parameter of signature.parameters) visitInput(checker.getTypeOfSymbol(parameter));
  }

  for (const symbol of symbols) {
    for (const type of [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)]) {
      visitCalls(type);
      if (symbol.name === 'Messages' || symbol.name === 'english') continue;
      for (const member of type.getProperties().filter(isOurs)) visitCalls(checker.getTypeOfSymbol(member));
    }
  }
  return [...found].map(([field, owner]) => ({ field, owner: checker.typeToString(owner) }));
}
