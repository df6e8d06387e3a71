import { mkdirSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type Content, filesOver, typeOf, writeContent } from '../lecture/file-content.ts';
import { HASHED_FOLDERS } from '../site/hashed-files.ts';
import type { Built } from './built.ts';
import {
  type Files,
  FOR_EVER,
  isDotfile,
  contentSecurityPolicy,
  policyIn,
  SANDBOX_POLICY,
  USUAL_HEADERS,
} from './headers.ts';
import { ROOM_PATHS } from './proxy.ts';
import { BUNDLE_FILE, COMPATIBILITY_DATE, DURABLE_OBJECTS } from './worker-config.ts';

/** In a folder of its own, since wrangler adds any page or text file that lies under it to the Worker. */
const MAIN = `worker/${BUNDLE_FILE}`;

/** Cloudflare skips a longer line of `_headers` with only a warning. */
const LONGEST_HEADER_LINE = 2000;

const MOST_HEADER_RULES = 100;

const LARGEST_ASSET = 25 * 1024 * 1024;

/** Patterns that match some pages, with one for a whole folder if it holds no other. */
function patternsFor(paths: string[], files: Files): string[] {
  const pages = new Set(paths);
  // Two rules may not have the same pattern, and the hashed folder has one of its own.
  const folderOf = (path: string): string => /^(?:_lectern\/)?[^/]+\//.exec(path)?.[0] ?? '';
  const others = files.keys().filter((path) => path.endsWith('.html') && !pages.has(path));
  const shared = new Set(['', ...others.map(folderOf)]);
  const patterns = paths.map((path) =>
    shared.has(folderOf(path)) ? `/${path.replace(/(?:(?<=^|\/)index)?\.html$/, '')}` : `/${folderOf(path)}*`,
  );
  return [...new Set(patterns.map(encodeURI))];
}

/** The headers that `lectern start` sends, as rules for Cloudflare's static assets. */
function headerRules(files: Files): string {
  const policy = policyIn(files);
  // Nothing here is private, so any file may be shared.
  const usual = {
    ...USUAL_HEADERS,
    'Access-Control-Allow-Origin': '*',
    'Content-Security-Policy': contentSecurityPolicy(policy),
  };
  const sandboxed = ['/*.svg', ...patternsFor(policy.sandboxed, files)];
  const lines = [
    '/*',
    ...Object.entries(usual).map(([name, value]) => `  ${name}: ${value}`),
    ...HASHED_FOLDERS.flatMap((folder) => [`/${folder}*`, `  Cache-Control: ${FOR_EVER}`]),
    ...patternsFor(policy.sitePages, files).flatMap((pattern) => [pattern, '  ! Content-Security-Policy']),
    ...sandboxed.flatMap((pattern) => [
      pattern,
      '  ! Content-Security-Policy',
      `  Content-Security-Policy: ${SANDBOX_POLICY}`,
    ]),
  ];
  if (lines.filter((line) => line.startsWith('/')).length > MOST_HEADER_RULES) {
    throw new Error(
      `The site has more top-level pages than Cloudflare’s ${MOST_HEADER_RULES} rules for headers can cover.\nGather some of them in a folder under src/pages.`,
    );
  }
  if (lines.some((line) => line.length > LONGEST_HEADER_LINE)) {
    throw new Error(
      'The course embeds from too many other sites for one Cloudflare header.\nKeep copies of some of those pictures in the course.',
    );
  }
  return `${lines.join('\n')}\n`;
}

/** The Worker answers for these, since they are asked for in parts. Other files are free of its daily limit. */
function recordingPatterns(files: Files): string[] {
  const recordings = files.keys().filter((path) => /^(?:audio|video)\//.test(typeOf(path)));
  return [...new Set(recordings.map((path) => `/*${extname(path)}`))];
}

function wranglerConfig(name: string, files: Files): object {
  return {
    name,
    main: MAIN,
    // The bundle goes up byte for byte as `lectern start` runs it.
    no_bundle: true,
    compatibility_date: COMPATIBILITY_DATE,
    send_metrics: false,
    workers_dev: true,
    preview_urls: false,
    assets: {
      directory: 'site',
      binding: 'ASSETS',
      not_found_handling: '404-page',
      run_worker_first: [...ROOM_PATHS.map((path) => `${path}*`), ...recordingPatterns(files)],
    },
    durable_objects: { bindings: DURABLE_OBJECTS.map((name) => ({ name, class_name: name })) },
    migrations: [{ tag: 'v1', new_sqlite_classes: DURABLE_OBJECTS }],
  };
}

/** Lays out a wrangler project in `folder`, which is Lectern's own. Only `site/` in it becomes public. */
export function writeWranglerProject(folder: string, name: string, { files, bundle }: Built): void {
  const tooLarge = filesOver(LARGEST_ASSET, files);
  if (tooLarge.length > 0) {
    throw new Error(
      `Cloudflare takes no file over 25 MiB: ${tooLarge.join(', ')}.\nMake it smaller, or put it on another site and give its address.`,
    );
  }
  const published = [...files].filter(([path]) => !isDotfile(path));
  const project = new Map<string, Content>([
    ...published.map(([path, content]) => [`site/${path}`, content] as const),
    ['site/_headers', headerRules(files)],
    [MAIN, bundle],
    ['wrangler.json', JSON.stringify(wranglerConfig(name, files), null, 2)],
  ]);
  rmSync(folder, { recursive: true, force: true });
  // The bundle holds notes and answers.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [path, content] of project) writeContent(join(folder, path), content);
}
