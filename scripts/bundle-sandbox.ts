import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { BROWSERS } from '../src/browsers.ts';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { writeLicences } from './licences.ts';

const OUTDIR = join(PACKAGE_ROOT, 'lib/sandbox');

/** It is in the page and not in a header, so that the sandbox has no network on any host. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' data:",
  'worker-src data:',
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data:',
  "form-action 'none'",
].join('; ');

function pageOf(script: string): string {
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  // In a script element, the start of a comment changes how the rest of it is read.
  return `<!doctype html>${head}<title>Sandbox</title><script>${script.replaceAll('<!--', '\\x3C!--')}</script>`;
}

/** Builds the pages in which a lecture's code runs. Each is one file, since a sandboxed page can load no other. */
export async function bundleSandbox(): Promise<void> {
  const inputs: Metafile['inputs'] = {};
  async function compile(name: string, define: Record<string, string> = {}): Promise<string> {
    const { outputFiles, metafile } = await build({
      absWorkingDir: PACKAGE_ROOT,
      entryPoints: [`src/widgets/sandbox/${name}.ts`],
      define: { 'import.meta.url': '"https://python.invalid/"', ...define },
      // Pyodide names these for when it runs in Node.
      external: ['node:*', 'ws'],
      bundle: true,
      minify: true,
      target: BROWSERS,
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    Object.assign(inputs, metafile.inputs);
    return outputFiles[0]?.text ?? '';
  }

  rmSync(OUTDIR, { recursive: true, force: true });
  mkdirSync(OUTDIR, { recursive: true });
  const write = (name: string, content: string | Uint8Array): void =>
    writeFileSync(join(OUTDIR, name), content);
  for (const language of ['javascript', 'typescript', 'python']) {
    const worker = JSON.stringify(await compile(`${language}-worker`));
    write(
      `${language}.html`,
      pageOf(
        await compile('runner-page', { WORKER_SOURCE: worker, REUSES_WORKER: String(language === 'python') }),
      ),
    );
  }
  write('html.html', pageOf(await compile('preview-page')));
  write('course-page.js', await compile('course-page'));
  // Packed here, since not every host compresses such files. A host might unpack one whose name ended in .gz.
  for (const [name, file] of Object.entries({
    'python-wasm.bin': 'pyodide.asm.wasm',
    'python-library.bin': 'python_stdlib.zip',
  })) {
    write(name, gzipSync(readFileSync(createRequire(import.meta.url).resolve(`pyodide/${file}`))));
  }
  writeLicences(OUTDIR, Object.keys(inputs));
}
