/** Calls a listener. */
export type Call = () => void;

/**
 * Returns a function that runs calls in the order in which it was given them. Calls that arrive
 * while it is at work wait their turn, and a call that throws stops no other.
 */
export function createDispatcher(): (calls: readonly Call[]) => void {
  let waiting: Call[] | null = null;

  return (calls) => {
    if (waiting !== null) {
      for (const call of calls) waiting.push(call);
      return;
    }
    const errors: unknown[] = [];
    for (let batch = calls; batch.length > 0; batch = waiting) {
      waiting = [];
      for (const call of batch) {
        try {
          call();
        } catch (error) {
          errors.push(error);
        }
      }
    }
    waiting = null;
    if (errors.length > 1) throw new AggregateError(errors, `${errors.length} store listeners threw`);
    if (errors.length === 1) throw errors[0];
  };
}
