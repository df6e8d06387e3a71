import type { Store } from '../src/room/state/storage.ts';

/** The key-value calls that both hosts have. */
export type Storage = Pick<
  DurableObjectStorage,
  'list' | 'put' | 'delete' | 'deleteAll' | 'getAlarm' | 'setAlarm' | 'deleteAlarm'
>;

const KEYS_IN_ONE_CALL = 128;

function inBatches<Value>(values: Value[]): Value[][] {
  const count = Math.ceil(values.length / KEYS_IN_ONE_CALL);
  return Array.from({ length: count }, (_, n) =>
    values.slice(n * KEYS_IN_ONE_CALL, (n + 1) * KEYS_IN_ONE_CALL),
  );
}

export function durableStore(storage: Storage): Store {
  return {
    read: () => storage.list<string>(),
    // Calls with no await between them commit together, and nothing leaves the object until they are on disk.
    async write(rows) {
      const kept = [...rows].filter(([, text]) => text !== undefined);
      const deleted = [...rows.keys()].filter((key) => rows.get(key) === undefined);
      await Promise.all([
        ...inBatches(kept).map((batch) => storage.put(Object.fromEntries(batch))),
        ...inBatches(deleted).map((batch) => storage.delete(batch)),
      ]);
    },
    async erase() {
      await storage.deleteAlarm();
      await storage.deleteAll();
    },
  };
}
