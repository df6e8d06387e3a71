import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa, type ResultPromise } from 'execa';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { findBrowser } from '../../src/server/browser.ts';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { installPeer } from '../peers.ts';

/** A slide tool with one lecture, driven as its users drive it. */
export interface Tool {
  /** Saves the lecture, under whatever front matter the tool needs. */
  save(slides: string): void;
  /** Builds a static site in `out`, in which the deck is at `deckPath`. */
  build(out: string): ResultPromise;
  deckPath: string;
  pdf(out: string): ResultPromise;
  /** Starts the editing server, which shows the deck at `devPath`. */
  dev(port: number): ResultPromise;
  devPath: string;
}

export type ToolName = 'Lectern' | 'Marp' | 'Slidev';

const QUIET = { NO_UPDATE_NOTIFIER: '1', CHROME_NO_SANDBOX: '1' };

function runner(
  cwd: string,
  program: string,
  env = (): object => ({}),
): (args: string[], stdin?: 'pipe') => ResultPromise {
  return (args, stdin) =>
    execa(process.execPath, [program, ...args], {
      cwd,
      env: { ...QUIET, ...env() },
      stdin: stdin ?? 'ignore',
    });
}

/** The command as a course has it installed, which unlike the checkout's never looks for changes to its own source. */
export function installedLectern(): string {
  const copy = tempFolder();
  for (const part of ['bin', 'lib', 'src', 'party', 'package.json'])
    cpSync(join(PACKAGE_ROOT, part), join(copy, part), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return join(copy, 'bin/lectern.js');
}

interface LecternOptions {
  program?: string;
  /** Each command starts with an empty cache, as the first one on a machine does. */
  isCold?: boolean;
  dir?: string;
  /** The lecture, in the course folder. */
  file?: string;
}

export interface Lectern extends Tool {
  dir: string;
  run(args: string[]): ResultPromise;
}

export function lectern(options: LecternOptions = {}): Lectern {
  const { program = join(PACKAGE_ROOT, 'bin/lectern.js'), dir = tempFolder() } = options;
  const { isCold, file = 'slides/talk.mdx' } = options;
  const run = runner(dir, program, () => (isCold ? { XDG_CACHE_HOME: tempFolder() } : {}));
  return {
    dir,
    run,
    save: (slides) => writeFiles(dir, { [file]: slides }),
    build: (out) => run(['build', '--out', out]),
    deckPath: '/talk/slides/',
    pdf: (out) => run(['pdf', '--out', out]),
    dev: (port) => run(['dev', '--port', String(port)]),
    devPath: '/talk/slides/',
  };
}

async function marp(browser: string): Promise<Tool> {
  const dir = tempFolder();
  const run = runner(dir, join(await installPeer('marp'), 'node_modules/@marp-team/marp-cli/marp-cli.js'));
  return {
    save: (slides) => writeFiles(dir, { 'talk.md': slides }),
    build: (out) => run(['talk.md', '-o', join(out, 'index.html')]),
    deckPath: '/',
    pdf: (out) => run(['talk.md', '--pdf', '--browser-path', browser, '-o', out]),
    // Marp's own server listens on every interface, so its watch mode is used, with the page opened as a file.
    dev: () => run(['talk.md', '--watch', '-o', 'talk.html']),
    devPath: `file://${dir}/talk.html`,
  };
}

async function slidev(browser: string): Promise<Tool> {
  const installed = await installPeer('slidev');
  // Slidev finds its theme by looking upwards from the lecture.
  const dir = mkdtempSync(join(installed, 'talk-'));
  onCleanUp(() => rmSync(dir, { recursive: true, force: true }));
  const run = runner(dir, join(installed, 'node_modules/@slidev/cli/bin/slidev.mjs'));
  const front = '---\nfonts: { provider: none }\nfavicon: "data:,"\n---\n\n';
  return {
    save: (slides) => writeFiles(dir, { 'slides.md': front + slides }),
    build: (out) => run(['build', '--out', out]),
    deckPath: '/',
    pdf: (out) => run(['export', '--executable-path', browser, '--output', out]),
    // It stops when its standard input ends.
    dev: (port) => run(['--port', String(port)], 'pipe'),
    devPath: '/1',
  };
}

export async function allTools(slides: string): Promise<Record<ToolName, Tool>> {
  const browser = findBrowser() ?? '';
  const tools = {
    Lectern: lectern({ program: installedLectern() }),
    Marp: await marp(browser),
    Slidev: await slidev(browser),
  };
  for (const tool of Object.values(tools)) tool.save(slides);
  return tools;
}

export function forEach<Value>(
  tools: Record<ToolName, Tool>,
  make: (tool: Tool, name: ToolName) => Value,
): Record<ToolName, Value> {
  const entries = Object.entries(tools).map(([name, tool]) => [name, make(tool, name as ToolName)]);
  return Object.fromEntries(entries) as Record<ToolName, Value>;
}
