import type { FromSandbox, ToSandbox } from '../sandbox/protocol.ts';
import type { Settings } from './activity.ts';

const LOAD_TIMEOUT_MS = 60_000;

async function unpack(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} answered ${response.status}.`);
  return new Response(response.body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** A hidden frame, with no origin and no network, that runs one language. It runs one piece of code at a time. */
class Sandbox {
  readonly #frame = Object.assign(document.createElement('iframe'), { hidden: true });
  #files: ArrayBuffer[] = [];
  #listener?: (message: FromSandbox | 'stopped') => void;

  async load({ sandbox, files }: Settings): Promise<this> {
    // A frame does not say when it has failed to load, and a fetch does.
    const [page, ...unpacked] = await Promise.all([fetch(sandbox), ...files.map(unpack)]);
    if (!page.ok) throw new Error(`${sandbox} answered ${page.status}.`);
    await page.text();
    this.#files = unpacked;
    this.#frame.setAttribute('sandbox', 'allow-scripts');
    this.#frame.src = sandbox;
    await new Promise((ready, failed) => {
      setTimeout(failed, LOAD_TIMEOUT_MS);
      addEventListener('message', ({ source, data }: MessageEvent<FromSandbox | null>) => {
        if (!data || source !== this.#frame.contentWindow) return;
        if (data.type === 'ready') ready(undefined);
        else this.#listener?.(data);
      });
      document.body.append(this.#frame);
    });
    return this;
  }

  /** Stops whatever is running, and returns the way to stop this. */
  run(code: string, onMessage: (message: FromSandbox | 'stopped') => void): () => void {
    this.#listener?.('stopped');
    // What the run before had already sent may still be on its way.
    let hasStarted = false;
    const own = (message: FromSandbox | 'stopped'): void => {
      hasStarted ||= message === 'stopped' || message.type === 'started';
      if (hasStarted) onMessage(message);
    };
    this.#listener = own;
    this.#send({ type: 'run', code, files: this.#files });
    return () => {
      if (this.#listener !== own) return;
      this.#listener = undefined;
      this.#send({ type: 'stop' });
    };
  }

  #send(message: ToSandbox): void {
    this.#frame.contentWindow?.postMessage(message, '*');
  }
}

const sandboxes = new Map<string, Promise<Sandbox>>();

/** The page's one sandbox for a language, which is fetched the first time. */
export function sandboxFor(settings: Settings): Promise<Sandbox> {
  const sandbox = sandboxes.get(settings.sandbox) ?? new Sandbox().load(settings);
  sandboxes.set(settings.sandbox, sandbox);
  sandbox.catch(() => sandboxes.delete(settings.sandbox));
  return sandbox;
}
