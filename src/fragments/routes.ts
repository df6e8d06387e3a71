/** Gives each lecture that has code a page of its own in Astro. On one page, their styles would mix. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import { PACKAGE_ROOT } from '../package-root.ts';
import { BROWSERS } from '../browsers.ts';
import { toViteId } from './modules.ts';
import { listId, type FragmentModules } from './vite-plugin.ts';

/** The page numbered N is at this path and then `/N`. */
export const FRAGMENT_PAGES = '_lectern/fragments';
export const INTEGRATION_NAME = 'lectern:fragments';

function pageSource(number: number): string {
  const part = toViteId(join(PACKAGE_ROOT, 'src/fragments/Part.astro'));
  return `---
import Part from ${JSON.stringify(part)};
import parts from ${JSON.stringify(listId(number))};
export const prerender = true;
---
<html><head></head><body>{parts.map((load) => <Part load={load}>{(Content) => <Content />}</Part>)}</body></html>
`;
}

/** It must come after the site's own integrations, since one of them may add MDX in its own way. */
export function fragmentRoutes(modules: FragmentModules, count: number): AstroIntegration {
  return {
    name: INTEGRATION_NAME,
    hooks: {
      'astro:config:setup'({ config, createCodegenDir, injectRoute, updateConfig }) {
        const hasMdx = config.integrations.some(({ name }) => name === '@astrojs/mdx');
        updateConfig({
          integrations: hasMdx || count === 0 ? [] : [mdx()],
          vite: { plugins: [modules.plugin], build: { cssTarget: config.vite.build?.cssTarget ?? BROWSERS } },
        });
        const folder = createCodegenDir();
        for (let number = 0; number < count; number++) {
          const entrypoint = new URL(`page-${number}.astro`, folder);
          writeFileSync(entrypoint, pageSource(number));
          injectRoute({ pattern: `/${FRAGMENT_PAGES}/${number}`, entrypoint, prerender: true });
        }
      },
    },
  };
}
