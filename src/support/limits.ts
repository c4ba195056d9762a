/** The most text that a save or a file of records may hold, unless the caller raises it. */
export const MAX_BYTES = 64 * 1024 * 1024;
