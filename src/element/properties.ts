import { hasOwn } from '../support/json.js';

// What the three elements have in common: checked properties, events, and being defined.

/** Each turns what a page gives into a setting, and `undefined` into the default. */
export type Readers<Settings> = { readonly [Name in keyof Settings]: (value: unknown) => Settings[Name] };

const byHost = new WeakMap<object, Properties<Record<string, unknown>>>();

/** The checked values of one element's properties. */
export class Properties<Settings extends object> {
  readonly values: Settings;

  constructor(
    readonly host: HTMLElement,
    readonly readers: Readers<Settings>,
    readonly onChange: (name: keyof Settings) => void,
  ) {
    const names = Object.keys(readers) as (keyof Settings)[];
    this.values = Object.fromEntries(names.map((name) => [name, readers[name](undefined)])) as Settings;
    byHost.set(host, this as unknown as Properties<Record<string, unknown>>);
  }

  set(name: keyof Settings, value: unknown): void {
    const setting = this.readers[name](value ?? undefined);
    if (setting === this.values[name]) return;
    this.values[name] = setting;
    this.onChange(name);
  }

  /** A property that was set before the element was defined hides the real one. `others` are set last, in their order. */
  takeOverEarlyValues(others: readonly string[] = []): void {
    const host = this.host as unknown as Record<string, unknown>;
    for (const name of [...Object.keys(this.readers), ...others].filter((known) => hasOwn(host, known))) {
      const value = host[name];
      delete host[name];
      try {
        host[name] = value;
      } catch (error) {
        // Whoever set it cannot catch this any more, and the other properties still count.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

/** Gives a class an accessor for each of `readers` that it does not have already. */
export function defineProperties(prototype: object, readers: object): void {
  for (const name of Object.keys(readers).filter((known) => !hasOwn(prototype, known))) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: object) {
        return byHost.get(this)?.values[name];
      },
      set(this: object, value: unknown) {
        byHost.get(this)?.set(name, value);
      },
    });
  }
}

export function defineElement(name: string, element: CustomElementConstructor): void {
  if (typeof customElements === 'object' && !customElements.get(name)) customElements.define(name, element);
}

/** Returns false if a listener cancelled it. */
export function fire(host: HTMLElement, type: string, detail: object, cancelable = false): boolean {
  return host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
}
