import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import lock from 'pyodide/pyodide-lock.json' with { type: 'json' };
import { outputTo } from './output.ts';
import type { FromSandbox, ToSandbox } from './protocol.ts';

const send = (message: FromSandbox): void => postMessage(message);
const output = outputTo(send);

type Run = (code: string) => Promise<void>;

/** Runs code as `python main.py` would. A new interpreter takes seconds, so each run resets what it safely can. */
const RUNNER = `
import asyncio, builtins, io, logging, os, sys, tempfile, types
from pyodide.code import eval_code_async

def no_input(prompt=""):
    raise RuntimeError("input() cannot be used here. Give the value in the code.")

RUNS = tempfile.mkdtemp()

async def reset():
    # What the last run's tasks print as they end is no part of this run.
    sys.stdout = sys.stderr = io.StringIO()
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.cancel()
    await asyncio.sleep(0)
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(RUNS):
            del sys.modules[name]
    builtins.input = no_input
    sys.argv = ["main.py"]
    # Code may wrap or close these.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", closefd=False)
    logging.disable(logging.NOTSET)
    logging.root.handlers.clear()
    logging.root.setLevel(logging.WARNING)
    logging.root.manager.loggerDict.clear()
    os.chdir(tempfile.mkdtemp(dir=RUNS))

async def run(code):
    await reset()
    # doctest, unittest and pickle look for the code's names in this module.
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        await eval_code_async(code, vars(main), filename="main.py", return_mode="none")
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
    finally:
        # A last line with no newline would otherwise wait for the next run.
        for fd, stream in (1, sys.stdout), (2, sys.stderr):
            if not getattr(stream, "closed", True):
                stream.flush()
            os.fsync(fd)

run`;

let python: Promise<Run> | undefined;

async function start([wasm, library]: ArrayBuffer[]): Promise<Run> {
  // Pyodide fetches its two files, and there is no network here.
  self.fetch = async (address) =>
    String(address).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(library);
  const started = await loadPyodide({
    indexURL: 'https://python.invalid/',
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
    stdout: (text) => output.print(text),
    stderr: (text) => output.print(text, true),
  });
  return started.runPython(RUNNER) as Run;
}

/** A traceback from the code's own first line on, without the frames of what ran it. */
function ownPartOf(traceback: string): string {
  const lines = traceback.trimEnd().split('\n');
  const first = lines.findIndex((line) => line.includes('File "main.py"'));
  return lines.slice(first < 0 ? -1 : first).join('\n');
}

addEventListener('message', async ({ data }: MessageEvent<ToSandbox>) => {
  if (data.type !== 'run') return;
  output.reset();
  try {
    const run = await (python ??= start(data.files ?? [])).finally(() => send({ type: 'started' }));
    await run(data.code);
  } catch (error) {
    output.print(ownPartOf((error as Error).message), true);
  }
  send({ type: 'done' });
});
