/** Like `Partial`, but each field also takes `undefined` under `exactOptionalPropertyTypes`. */
export type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | undefined };
