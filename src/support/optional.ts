/**
 * Like `Partial`, but each field also takes `undefined` under `exactOptionalPropertyTypes`.
 * @inline
 */
export type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | undefined };
