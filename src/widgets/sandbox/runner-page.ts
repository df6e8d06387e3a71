// The hidden page that runs code. It does so in a worker, which can be ended even in the middle of a loop.
import { tellParent } from './forward-keys.ts';
import type { FromSandbox, ToSandbox } from './protocol.ts';

declare const WORKER_SOURCE: string;
/** Python takes seconds to start, so its worker is used again unless it had to be stopped. */
declare const REUSES_WORKER: boolean;

/** With no origin, a page can start a module worker only from a data: address, and those cannot be long. */
const LOADER = 'addEventListener("message", ({ data }) => (0, eval)(data), { once: true })';

let worker: Worker | undefined;
let isBusy = false;

function startWorker(): Worker {
  const started = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, { type: 'module' });
  started.postMessage(WORKER_SOURCE);
  started.onmessage = ({ data }: MessageEvent<FromSandbox>) => {
    if (data?.type === 'done') isBusy = false;
    // The code that is run can post too, and must not be able to turn slides.
    if (data?.type !== 'key') tellParent(data);
  };
  return started;
}

addEventListener('message', ({ source, data }: MessageEvent<ToSandbox>) => {
  // Outside a sandbox, the code would have the site's origin.
  if (source !== parent || origin !== 'null') return;
  if (isBusy || !REUSES_WORKER) {
    worker?.terminate();
    worker = undefined;
  }
  isBusy = data.type === 'run';
  if (isBusy) (worker ??= startWorker()).postMessage(data);
});
tellParent({ type: 'ready' });
