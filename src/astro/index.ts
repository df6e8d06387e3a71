import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { INTEGRATION_NAME } from '../fragments/routes.ts';
import { dataFolder } from '../server/data-folder.ts';
import { buildConfig } from './build.ts';
import { devIntegrations } from './dev.ts';

export interface LecternOptions {
  /** Where the key and the classes are kept, from the site's root. By default it is `.lectern`. */
  data?: string;
  /** Whether `astro build` puts each lecture's slides beside it as a PDF. That needs Chrome. */
  pdf?: boolean;
}

/**
 * Adds the course in an Astro site's root to that site. `astro dev` serves its lectures with a live room,
 * and `astro build` writes them beside the site's own pages.
 *
 * @example
 * ```js
 * import lectern from 'lectern';
 * export default { integrations: [lectern()] };
 * ```
 */
export default function lectern(options: LecternOptions = {}): AstroIntegration {
  return {
    name: 'lectern',
    hooks: {
      async 'astro:config:setup'({ command, config, logger, updateConfig }) {
        // One of Lectern's own commands is running Astro, and does the rest itself.
        if (config.integrations.some(({ name }) => name === INTEGRATION_NAME)) return;

        const dir = fileURLToPath(config.root);
        const data = options.data ? fileURLToPath(new URL(options.data, config.root)) : dataFolder(dir);
        const course = { dir, data, base: `/${config.base}/`.replace(/\/+/g, '/') };
        if (command === 'build') updateConfig(await buildConfig({ ...course, pdf: options.pdf }, logger));
        if (command === 'dev') updateConfig({ integrations: devIntegrations(course, logger) });
      },
    },
  };
}
