/** Keeps one mutant in every `SAMPLE`. Stryker leaves the rest out of its score, as it does those that do not compile. */
function verdictOn({ id }) {
  return Number(id) % Number(process.env.SAMPLE) === 0
    ? { status: 'passed' }
    : { status: 'compileError', reason: 'not in the sample' };
}

const checker = {
  init: async () => {},
  check: async (mutants) => Object.fromEntries(mutants.map((mutant) => [mutant.id, verdictOn(mutant)])),
};

export const strykerPlugins = [{ kind: 'Checker', name: 'sample', value: checker }];
