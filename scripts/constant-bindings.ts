/**
 * Rewrites a bundle so that its top-level names are constants. esbuild emits `var` and `function`,
 * which V8 has to check for reassignment on every use; constants it inlines freely, and arrow
 * functions minify smaller too.
 *
 * This relies on esbuild's layout: a top-level function starts and ends in the first column.
 */
export function withConstantBindings(code: string): string {
  const arrows: string[] = [];
  const rest = code.replace(
    /^function (\w+)(\([^]*?\)) (\{\n[^]*?^\})\n/gm,
    (whole, name: string, parameters: string, body: string) => {
      if (/\bthis[.[,;)]/.test(body)) return whole;
      arrows.push(`const ${name} = ${parameters} => ${body};\n`);
      return '';
    },
  );
  // Functions go first, as hoisting had them.
  return arrows.join('') + rest.replace(/^var /gm, 'const ');
}
