const NUMBER = /^var \w+ = -?\d+;\n/gm;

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
  const numbers = rest.match(NUMBER) ?? [];
  // Functions go early, as hoisting had them. A minifier inlines only the numbers that come before all else.
  return [...numbers, ...arrows, rest.replace(NUMBER, '')].join('').replace(/^var /gm, 'const ');
}
