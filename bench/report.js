const rounded = (value) => (value < 100 ? value.toPrecision(3) : value.toFixed(0));

function print(title, text) {
  console.log(`${title.padEnd(49)} ${text}`);
}

/** A figure that is the same on every machine. Missing its limit fails the run. */
export function reportExact(title, value, { atMost = Infinity, atLeast = -Infinity } = {}) {
  const limit =
    atMost < Infinity ? ` (at most ${atMost})` : atLeast > -Infinity ? ` (at least ${atLeast})` : '';
  const isMet = value <= atMost && value >= atLeast;
  print(title, `${rounded(value)}${limit}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Figures that depend on the machine, each as the median of its rounds and their range. They never fail the run. */
export function reportSpread(title, ...columns) {
  print(
    title,
    columns
      .map((rounds) => spreadOf(rounds).padEnd(26))
      .join('')
      .trimEnd(),
  );
}

function spreadOf(rounds) {
  const sorted = [...rounds].sort((a, b) => a - b).map(rounded);
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}
