/**
 * Publishes a course's own HTML page for a frame. The frame has no origin, and so could load a module only from
 * a host that allows any. So modules and styles are built into the page, and each file passes the rule for files.
 */
import { hash } from 'node:crypto';
import { dirname, extname, join, posix } from 'node:path';
import { build, type Loader, type Plugin } from 'esbuild';
import type { Element } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toHtml } from 'hast-util-to-html';
import { isWithin } from '../file-access.ts';
import { nameWithin, readText } from '../files.ts';
import { warningsOnly } from '../problem.ts';
import { element, elementsIn, replaceElement, text } from './html-tree.ts';
import { openAddress, publishMedia, type MediaContext } from './media.ts';
import { assetName } from './prepare-file.ts';
import { noticeOfRemote, remoteUrl } from './remote.ts';
import { readSandboxFile } from './sandbox-files.ts';

const LOADERS: Record<string, Loader> = {
  '.js': 'js',
  '.mjs': 'js',
  '.ts': 'ts',
  '.json': 'json',
  '.css': 'css',
};
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|#|\/\/)/i;

interface PageContext extends MediaContext {
  /** That of the `<iframe>`. */
  line: number;
  remotes: URL[];
}

/** Makes esbuild open files as the rest of a course does. It leaves other sites, and an import map's names, as they are. */
function courseFiles(context: PageContext): Plugin {
  return {
    name: 'course-files',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path: written, resolveDir, kind }) => {
        const remote = remoteUrl(written);
        if (remote) context.remotes.push(remote);
        const isMapped = /^(?:import-statement|dynamic-import)$/.test(kind) && !/^[./]/.test(written);
        if (HAS_SCHEME.test(written) || isMapped) return { external: true };
        const { path, file } = openAddress(written, { ...context, folder: resolveDir });
        if (file.status === 'readable') return { path, namespace: 'course', pluginData: file.read() };
        return {
          errors: [
            { text: file.status === 'refused' ? `${written} ${file.reason}` : `there is no file ${written}` },
          ],
        };
      });
      bundler.onLoad({ filter: /./, namespace: 'course' }, ({ path, pluginData }) => ({
        contents: pluginData as Uint8Array,
        loader: LOADERS[extname(path)] ?? 'dataurl',
        resolveDir: dirname(path),
      }));
    },
  };
}

async function bundled(contents: string, loader: 'js' | 'css', context: PageContext): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, loader, resolveDir: context.folder },
    plugins: [courseFiles(context)],
    bundle: true,
    format: 'esm',
    // Without this, the output names the files by their paths on this machine.
    minifyWhitespace: true,
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0]?.text ?? '';
}

const asPath = (address: string): string => JSON.stringify(/^[./]/.test(address) ? address : `./${address}`);

async function resolveElement(node: Element, context: PageContext): Promise<void> {
  const { tagName, properties, children } = node;
  const name = tagName === 'link' ? 'href' : 'src';
  const address = typeof properties[name] === 'string' ? properties[name] : undefined;
  const inline = children.map((child) => (child.type === 'text' ? child.value : '')).join('');
  const remote = remoteUrl(
    address ?? (properties.type === 'importmap' ? (/https?:[^"]+/.exec(inline)?.[0] ?? '') : ''),
  );
  if (remote) context.remotes.push(remote);
  if (address !== undefined && HAS_SCHEME.test(address)) return;

  if (tagName === 'script' && properties.type === 'module') {
    const code = await bundled(address ? `import ${asPath(address)};` : inline, 'js', context);
    replaceElement(node, element('script', { type: 'module' }, [text(code)]));
  } else if (tagName === 'style' || (address && String(properties.rel) === 'stylesheet')) {
    const css = await bundled(address ? `@import ${asPath(address)};` : inline, 'css', context);
    replaceElement(node, element('style', { media: properties.media }, [text(css)]));
  } else if (address) {
    properties[name] = (await publishMedia(address, context.line, context))?.address;
  }
}

/** Returns its address, and the first other site that it names. */
export async function publishCoursePage(
  src: string,
  line: number,
  outer: MediaContext,
): Promise<{ address: string; host?: string } | undefined> {
  const [, name = '', rest = ''] = /^([^?#]*)(.*)$/.exec(src) ?? [];
  const index = openAddress(posix.join(name, 'index.html'), outer);
  const { path, file } = index.file.status === 'readable' ? index : openAddress(name, outer);
  if (!/\.html?$/i.test(path)) return publishMedia(src, line, outer);
  const html = readText(
    file,
    name,
    file.status === 'refused' ? outer.reporter : warningsOnly(outer.reporter),
    line,
  );
  if (html === undefined) return undefined;

  const context: PageContext = { ...outer, folder: dirname(path), line, remotes: [] };
  const tree = fromHtml(html);
  const nodes = elementsIn(tree);
  try {
    for (const node of nodes) await resolveElement(node, context);
  } catch (error) {
    const [first] = (error as { errors?: { text: string }[] }).errors ?? [];
    outer.reporter.warn(
      line,
      `${name} cannot be shown: ${first?.text ?? (error as Error).message}.`,
      'Mend that page, or the files that it loads.',
    );
    return undefined;
  }
  const first = [
    element('meta', { charSet: 'utf-8' }),
    element('script', {}, [text(readSandboxFile('course-page.js').toString())]),
  ];
  nodes.find(({ tagName }) => tagName === 'head')?.children.unshift(...first);
  for (const url of context.remotes) noticeOfRemote(url, line, outer);

  const bytes = new TextEncoder().encode(toHtml(tree));
  const publicFolder = join(outer.dir, 'public');
  // Beside its original, it can still fetch the files that only its scripts name.
  const published = isWithin(publicFolder, path)
    ? nameWithin(publicFolder, path).replace(/\.html?$/i, `-${hash('sha256', bytes).slice(0, 8)}.html`)
    : assetName(bytes, '.html');
  if (
    !isWithin(publicFolder, path) &&
    /\bfetch\(\s*["'`](?!https?:)|<a [^>]*href="(?![a-z]+:|#)/.test(html)
  ) {
    outer.reporter.warn(
      line,
      `${name} fetches or links to files that are not published.`,
      'Move its folder into public/, and name it from there, as in src="/demo/".',
    );
  }
  outer.assets[published] = bytes;
  return { address: outer.base + encodeURI(published) + rest, host: context.remotes[0]?.host };
}
