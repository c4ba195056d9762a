/** Prints one figure. A missed limit fails the run. */
export function report(title, figures, value, { atMost = Infinity, atLeast = -Infinity } = {}) {
  const limit = atMost < Infinity ? `at most ${atMost}` : atLeast > -Infinity ? `at least ${atLeast}` : '';
  const isMet = value <= atMost && value >= atLeast;
  const figure = value.toFixed(value < 100 ? 2 : 0);
  console.log(
    `${title.padEnd(46)}${figures.padStart(24)}${figure.padStart(8)}  ${limit}${isMet ? '' : '  MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}
