import { loadPyodide, type PyodideInterface } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import lock from 'pyodide/pyodide-lock.json' with { type: 'json' };
import { outputTo } from './output.ts';
import type { FromSandbox, ToSandbox } from './protocol.ts';

const send = (message: FromSandbox): void => postMessage(message);
const output = outputTo(send);
let python: Promise<PyodideInterface> | undefined;

async function start([wasm, library]: ArrayBuffer[]): Promise<PyodideInterface> {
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
  started.runPython(`
import builtins
def no_input(prompt=""):
    raise RuntimeError("input() cannot be used here. Give the value in the code.")
builtins.input = no_input`);
  return started;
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
    const running = await (python ??= start(data.files ?? [])).finally(() => send({ type: 'started' }));
    // Each run has names of its own, as it would in a terminal.
    const globals = running.toPy({ __name__: '__main__' });
    // A last line with no newline would otherwise wait for the next run.
    const flush = (): void => running.runPython('import os, sys; sys.stdout.flush(); os.fsync(1)');
    await running.runPythonAsync(data.code, { globals, filename: 'main.py' }).finally(flush);
  } catch (error) {
    output.print(ownPartOf((error as Error).message), true);
  }
  send({ type: 'done' });
});
