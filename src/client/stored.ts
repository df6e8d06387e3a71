import type { LiveOptions } from './link.ts';
import type { StoredValue } from './outbox.ts';

/** A browser may forbid its storage or run out of it. The class then goes on without. */
export function stored<Value>({ storage }: Pick<LiveOptions, 'storage'>, name: string): StoredValue<Value> {
  const key = `lectern:${name}`;
  return {
    read() {
      try {
        return (JSON.parse(storage?.getItem(key) ?? 'null') as Value | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) storage?.removeItem(key);
        else storage?.setItem(key, JSON.stringify(value));
      } catch {
        return;
      }
    },
  };
}
