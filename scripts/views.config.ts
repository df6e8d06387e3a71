// Compiles Lectern's own views into one module, `lib/views/entry.mjs`, that draws a page from a lecture's model.
// This is done once for the package, so a course with nothing for Astro to build never waits for it.
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { defineConfig } from 'astro/config';

const adapter: AstroIntegration = {
  name: 'lectern-views',
  hooks: {
    'astro:config:done'({ config, setAdapter }) {
      setAdapter({
        name: 'lectern-views',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('src/site/views/entry.ts', config.root),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      });
    },
  },
};

const STAND_INS = fileURLToPath(new URL('../src/site/views/fetch-stand-ins.ts', import.meta.url));
const inject: Record<string, [string, string]> = {
  Request: [STAND_INS, 'Request'],
  Headers: [STAND_INS, 'Headers'],
  Response: [STAND_INS, 'Response'],
};

export default defineConfig({
  adapter,
  output: 'server',
  srcDir: 'src/site/views',
  publicDir: 'src/site/views/public',
  outDir: 'lib/views',
  build: { server: './', client: './client' },
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  vite: { resolve: { noExternal: true }, build: { rolldownOptions: { transform: { inject } } } },
});
