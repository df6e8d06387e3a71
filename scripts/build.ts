import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/package-root.ts';
import { fingerprint } from '../src/fingerprint.ts';

const LIB = join(PACKAGE_ROOT, 'lib');
const VIEWS_CONFIG = 'scripts/views.config.ts';
const NOT_SHIPPED = /^\.|\.test\.tsx?$/;
const LOCK_WAIT_MS = 120_000;

interface Part {
  name: string;
  sources: string[];
  build(): Promise<void>;
}

// The builders are imported late, because on most runs there is nothing to build.
const PARTS: Part[] = [
  {
    name: 'command',
    sources: [
      'src',
      'agents',
      'party',
      'package.json',
      'package-lock.json',
      'scripts/bundle.ts',
      'scripts/prebuild.ts',
    ],
    async build() {
      const [{ bundle }, { prebuild }] = await Promise.all([import('./bundle.ts'), import('./prebuild.ts')]);
      await Promise.all([bundle(LIB), prebuild()]);
    },
  },
  {
    name: 'agents for browsers',
    sources: ['agents/runtime', 'package-lock.json', 'scripts/bundle-browser.ts', 'scripts/browser'],
    build: async () => (await import('./bundle-browser.ts')).bundleForBrowsers(),
  },
  {
    name: 'sandbox',
    sources: ['src/widgets/sandbox', 'package-lock.json', 'scripts/bundle-sandbox.ts'],
    build: async () => (await import('./bundle-sandbox.ts')).bundleSandbox(),
  },
  {
    name: 'views',
    sources: [VIEWS_CONFIG, 'src/site/views'],
    build: async () =>
      (await import('./tools.ts')).runTool('astro', ['build', '--config', VIEWS_CONFIG], 'pipe'),
  },
];

const stampFile = (part: Part): string => join(LIB, `.${part.name}-sources`);

function stampOf(part: Part): string {
  const paths = part.sources.map((path) => join(PACKAGE_ROOT, path));
  return fingerprint(paths, NOT_SHIPPED).hash;
}

function isStale(part: Part): boolean {
  return !existsSync(stampFile(part)) || readFileSync(stampFile(part), 'utf8') !== stampOf(part);
}

/** Brings a checkout's `lib` up to date with its sources. */
export async function buildIfStale(): Promise<void> {
  if (!PARTS.some(isStale)) return;
  mkdirSync(LIB, { recursive: true });
  // Two commands may start at once. The second waits, and then finds nothing left to do.
  const { lockData } = await import('../src/server/lock.ts');
  const unlock = lockData(LIB, LOCK_WAIT_MS);
  if (!unlock)
    throw new Error('Another command is still building Lectern.\nWait for it or end it, and run this again.');
  try {
    for (const part of PARTS.filter(isStale)) {
      console.error(`Building Lectern’s ${part.name}…`);
      const stamp = stampOf(part);
      await part.build();
      writeFileSync(stampFile(part), stamp);
    }
  } finally {
    unlock();
  }
}
