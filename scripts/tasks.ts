import { execa } from 'execa';
import { findBrowser } from '../src/server/browser.ts';
import { buildIfStale } from './build.ts';
import { runScript, runTool } from './tools.ts';

const STATIC_CHECKS: [string, ...string[]][] = [
  ['prettier', '--check', '.'],
  ['eslint', '.'],
  ['tsc', '-p', '.'],
  ['tsc', '-p', 'party'],
  ['astro', 'check'],
];

async function installBrowserIfMissing(): Promise<void> {
  if (findBrowser()) return;
  console.error('Installing Chromium…');
  if (process.getuid?.() === 0) {
    const apt = 'apt-get update -qq && apt-get install -y -qq chromium';
    await execa(apt, {
      shell: true,
      stdio: 'inherit',
      reject: false,
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  if (findBrowser()) return;
  await runTool('playwright-core', ['install', '--no-shell', 'chromium']);
  process.env.CHROME_PATH = (await import('playwright-core')).chromium.executablePath();
}

async function setUp(): Promise<void> {
  await buildIfStale();
  await installBrowserIfMissing();
}

/** The scripts of package.json. Each gets the arguments that follow `--`. */
export const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async test(args) {
    await setUp();
    // Whoever names a test wants only that.
    if (args.length === 0) {
      console.error('Checking format, lint and types…');
      await Promise.all(STATIC_CHECKS.map(([tool, ...toolArgs]) => runTool(tool, toolArgs, 'pipe')));
    }
    await runTool('vitest', ['run', '--project', 'unit', '--project', 'product', ...args]);
  },

  async 'test-full'(args) {
    await setUp();
    await runTool('vitest', ['run', '--project', 'full', ...args]);
  },

  async bench(args) {
    await setUp();
    await runScript('bench/main.ts', args);
  },

  async screenshots(args) {
    await setUp();
    await runScript('scripts/screenshots.ts', args);
  },

  /** The build command in partykit.json. */
  async partykit() {
    await buildIfStale();
    await runScript('scripts/partykit-build.ts', []);
  },

  async prepare() {
    await buildIfStale();
    await (await import('./types.ts')).writeTypes();
  },
};
