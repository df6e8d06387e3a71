#!/usr/bin/env node
// Plain JavaScript, since this has to run on whichever Node the machine has.
import { existsSync } from 'node:fs';
import { launch } from './launch.js';

// A published package has no scripts folder, and comes already built.
const isCheckout = existsSync(new URL('../scripts/build.ts', import.meta.url));
const isBuilt = existsSync(new URL('../lib/cli.js', import.meta.url));

await launch({
  async before() {
    if (isCheckout) (await import('../scripts/install.js')).installIfStale();
    else if (!isBuilt) {
      throw new Error(
        'This copy of Lectern was never built.\nIf it came from a git URL, uninstall it and install it without --ignore-scripts.',
      );
    }
  },
  async run() {
    if (isCheckout) await (await import('../scripts/build.ts')).buildIfStale();
    await import('../lib/cli.js');
  },
});
