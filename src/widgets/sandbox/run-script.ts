import { captureConsole, describeError, outputTo } from './output.ts';
import type { FromSandbox, ToSandbox } from './protocol.ts';

const send = (message: FromSandbox): void => postMessage(message);

/** Counts the code's timers, since it has not finished until the last of them has. Returns the way to ask. */
function watchTimers(onIdle: () => void): () => void {
  const { setTimeout: later, setInterval: every, clearTimeout: cancel } = self;
  const pending = new Set<number>();
  // A timer that ends often starts the next one a moment after, by way of a promise.
  const check = (): void => void later(() => pending.size === 0 && onIdle());
  const track = (id: unknown): number => {
    pending.add(id as number);
    return id as number;
  };
  function clear(id: number): void {
    cancel(id);
    if (pending.delete(id)) check();
  }
  Object.assign(self, {
    setInterval: (...args: Parameters<typeof every>) => track(every(...args)),
    setTimeout(callback: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) {
      const id: number = track(
        later(() => {
          clear(id);
          callback(...values);
        }, delay),
      );
      return id;
    },
    clearTimeout: clear,
    clearInterval: clear,
  });
  return check;
}

/** Makes this worker run one piece of code, as a module, after `compile` has made JavaScript of it. */
export function runScripts(compile: (code: string) => string): void {
  const output = outputTo(send);
  captureConsole(output);
  const checkIdle = watchTimers(() => send({ type: 'done' }));
  addEventListener('message', async ({ data }: MessageEvent<ToSandbox>) => {
    if (data.type !== 'run') return;
    send({ type: 'started' });
    try {
      await import(`data:text/javascript,${encodeURIComponent(compile(data.code))}`);
    } catch (error) {
      output.print(describeError(error), true);
    }
    checkIdle();
  });
}
