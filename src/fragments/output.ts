/** Reads what an Astro build has written. */
import { existsSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameWithin } from '../lecture/files.ts';
import type { AstroJob, AstroResult } from './job.ts';
import { FRAGMENT_PAGES } from './routes.ts';
import type { FragmentModules } from './vite-plugin.ts';

const SITEMAP_ENTRY = /<url>[^]*?<\/url>/g;

/** `@astrojs/sitemap` lists every page that Astro rendered, and the fragment pages are not published. */
function unlistFragmentPages(out: string): void {
  for (const name of globSync('sitemap*.xml', { cwd: out })) {
    const listed = readFileSync(join(out, name), 'utf8');
    writeFileSync(
      join(out, name),
      listed.replace(SITEMAP_ENTRY, (entry) => (entry.includes(FRAGMENT_PAGES) ? '' : entry)),
    );
  }
}

/** Takes the fragment pages out of `out`, which leaves only what may be published. */
export function takeOutput(
  out: string,
  { lectures, access }: AstroJob,
  modules: FragmentModules,
): AstroResult {
  unlistFragmentPages(out);
  const files = new Map<string, Uint8Array>();
  for (const entry of readdirSync(out, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = nameWithin(out, path);
    // Lectern publishes public/ by itself, without reading its videos.
    if (entry.isFile() && !existsSync(join(access.realDir, 'public', name)))
      files.set(name, readFileSync(path));
  }

  const pages: AstroResult['pages'] = {};
  for (const [number, { id }] of lectures.entries()) {
    // Which of these it is depends on the site's `build.format`.
    for (const path of [`${FRAGMENT_PAGES}/${number}/index.html`, `${FRAGMENT_PAGES}/${number}.html`]) {
      if (files.has(path)) pages[id] = new TextDecoder().decode(files.get(path));
      files.delete(path);
    }
  }
  rmSync(join(out, FRAGMENT_PAGES), { recursive: true, force: true });
  return { pages, files, sources: [...modules.imported.keys()], problems: [] };
}
