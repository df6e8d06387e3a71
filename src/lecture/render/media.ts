import { hash } from 'node:crypto';
import { basename, extname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { LRUCache } from 'lru-cache';
import { cached } from '../../disk-cache.ts';
import { isMarkdown, isWithin, type OpenedFile, type ReadableFile } from '../file-access.ts';
import {
  type Assets,
  bytesOf,
  type Content,
  contentOf,
  digestOf,
  isOnDisk,
  typeOf,
} from '../file-content.ts';
import { exists, nameWithin, reportRefusal, type FileTracker } from '../files.ts';
import type { Reporter } from '../problem.ts';
import { pathAsStored } from '../stored-path.ts';
import { hasDarkLines } from './dark-lines.ts';

/** What is needed to find a file that a text names, and to publish it. */
export interface MediaContext {
  dir: string;
  base: string;
  /** Where relative paths start. */
  folder: string;
  reporter: Reporter;
  assets: Assets;
  files: FileTracker;
  /** For notes, whose files are embedded as data URLs. A browser shows only images that way. */
  imagesOnly?: boolean;
  /** A path with a slash that is not in public/ starts from the course's folder, as in a Quarto project. */
  hasProjectPaths?: boolean;
}

export interface Size {
  width?: number;
  height?: number;
}

export interface Picture extends Size {
  hasDarkLines?: boolean;
}

interface Prepared extends Picture {
  name: string;
  content: Content;
}

const IMAGE = /\.(?:png|jpe?g|webp|avif|tiff?|gif|svg)$/i;
const SHOWN = /\.(?:svg|gif|webp|png|avif|mp4|webm|mov|m4[av]|og[gv]|mp3|wav|html?|woff2?|[ot]tf|vtt)$/i;
const LONGEST_SIDE = 1920;
const LARGEST_FILE = 500_000_000;
const prepared = new LRUCache<string, Prepared>({ max: 1000 });

export function isExternal(address: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:)?[/\\]{2}/i.test(address.trim());
}

/** Opens the file that an address names: under public/ if it starts with a slash, and else beside the text. */
export function openAddress(address: string, context: MediaContext): { path: string; file: OpenedFile } {
  const { dir, folder, files } = context;
  const meant = unescape(address.replace(/[?#].*/, ''));
  const paths = (written: string): string[] => {
    const name = written.replaceAll('\\', '/');
    const from = (start: string): string =>
      hasDrive(name) ? resolve(start, name) : pathAsStored(start, name);
    if (!name.startsWith('/')) return [from(folder)];
    return [from(join(dir, 'public')), ...(context.hasProjectPaths ? [from(dir)] : [])];
  };
  // A file's own name may have a # in it, or a %27 from its download.
  for (const name of new Set([meant, unescape(address), address.replaceAll('%20', ' ')])) {
    for (const path of paths(name)) {
      const file = files.open(path);
      if (exists(file)) return { path, file };
    }
  }
  return { path: paths(meant)[0] as string, file: { status: 'missing' } };
}

const hasDrive = (name: string): boolean => /^[a-z]:\//i.test(name);

/** Where the site has the file in public/ that `address` names, which may spell it in another way. */
export function publicAddress(address: string, path: string, dir: string): string {
  const parts = nameWithin(join(dir, 'public'), path).split('/');
  return parts.map(encodeURIComponent).join('/') + (/[?#].*/.exec(address)?.[0] ?? '');
}

/** Publishes the file at an address, and says where pages will find it. Otherwise it reports why not. */
export async function publishMedia(
  address: string,
  line: number,
  context: MediaContext,
): Promise<(Picture & { address: string }) | undefined> {
  const { dir, base, reporter, assets } = context;
  if (address.startsWith('data:')) return { address };
  if (isExternal(address)) {
    const remedy = 'Save a copy in the course, and give its path.';
    reporter.warn(line, `${address} is on another site, so it will not show here.`, remedy);
    return undefined;
  }
  const { path, file } = openAddress(address, context);
  const isPublic = address.startsWith('/') && isWithin(join(dir, 'public'), path);
  if (file.status === 'refused') {
    reportRefusal(file, unescape(address), reporter, line);
    return undefined;
  }
  if (file.status !== 'readable') {
    const remedy =
      'Correct the path. It starts from the folder of this file, or from public/ if it begins with "/".';
    reporter.warn(line, `There is no file ${isPublic ? 'public' : ''}${unescape(address)}.`, remedy);
    return undefined;
  }
  if (isPublic) return { address: base + publicAddress(address, path, dir), ...(await describe(path, file)) };
  if (context.imagesOnly && !IMAGE.test(path)) {
    reporter.warn(
      line,
      `${address} is left out, since a note can hold only images.`,
      'Put it on a slide, or in public/ if anyone may have it.',
    );
    return undefined;
  }
  if (isMarkdown(path) || isMarkdown(file.realPath)) {
    reporter.warn(
      line,
      `${address} is not published, since it may hold notes.`,
      'Put a copy in public/ to share it.',
    );
    return undefined;
  }
  if (file.size > LARGEST_FILE) {
    const remedy = 'Make it smaller, or put it on a video site and give its address.';
    reporter.warn(line, `${address} is left out, since it is larger than 500 MB.`, remedy);
    return undefined;
  }
  try {
    const key = `${path} ${file.stamp}`;
    const asset =
      prepared.get(key) ??
      (await (IMAGE.test(path)
        ? cached(`image ${key}`, () => prepareImage(path, file))
        : unchanged(path, file)));
    prepared.set(key, asset);
    const { name, content, ...picture } = asset;
    assets[name] = content;
    return { address: base + name + (/#.*/.exec(address)?.[0] ?? ''), ...picture };
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    reporter.warn(line, `${address} cannot be used: ${reason}.`, 'Save it again, as PNG, JPEG, SVG or MP4.');
    return undefined;
  }
}

async function describe(path: string, file: ReadableFile): Promise<Picture | undefined> {
  if (!IMAGE.test(path)) return undefined;
  return cached(`size ${file.stamp}`, async () => {
    const { default: sharp } = await import('sharp');
    const bytes = file.read();
    return { ...(await sharp(bytes).metadata()).autoOrient, hasDarkLines: await hasDarkLines(bytes) };
  }).catch(() => undefined);
}

const extensionOf = (path: string): string =>
  extname(path)
    .toLowerCase()
    .replace(/[^.\w]/g, '');

/** A file's name in characters that need no escaping in an address. */
const plainName = (path: string): string =>
  basename(path)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '-')
    .replace(/^-(?=\.)/, 'file');

/** A file that is published as it is. A large one is read in pieces to be named, and only when it has changed. */
async function unchanged(path: string, file: ReadableFile): Promise<Prepared> {
  const content = contentOf(file);
  const digest = isOnDisk(content)
    ? await cached(`digest ${file.stamp}`, () => digestOf(content))
    : hash('sha256', content);
  // A file to download keeps its own name, which a compiler or a lab sheet may rely on.
  const ending = SHOWN.test(path) ? extensionOf(path) : `/${plainName(path)}`;
  return { name: nameFrom(digest, ending), content };
}

async function prepareImage(path: string, file: ReadableFile): Promise<Prepared> {
  const { default: sharp } = await import('sharp');
  const [bytes, extension] = [file.read(), extensionOf(path)];
  const { width, height, pages = 1 } = await sharp(bytes).metadata();
  const lines = { hasDarkLines: await hasDarkLines(bytes) };
  // Drawings and animations are kept as they are. The rest also lose their camera data, such as location.
  if (extension === '.svg' || (pages > 1 && !extension.startsWith('.tif')))
    return { ...(await unchanged(path, file)), width, height, ...lines };
  const { data, info } = await sharp(bytes)
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 85, effort: 2, smartSubsample: true })
    .toBuffer({ resolveWithObject: true });
  return { name: assetName(data, '.webp'), content: data, width: info.width, height: info.height, ...lines };
}

const nameFrom = (digest: string, ending: string): string => `_lectern/media/${digest.slice(0, 16)}${ending}`;

/** A name that changes with the content, so that browsers may keep the file for good. */
export function assetName(bytes: Uint8Array, extension: string): string {
  return nameFrom(hash('sha256', bytes), extension);
}

/** Embeds files in private text as data URLs, so that they need no public address. */
export function inlineAssets(text: string, assets: MediaContext['assets'], base: string): string {
  let result = text;
  for (const [name, content] of Object.entries(assets)) {
    if (!result.includes(name)) continue;
    result = result.replaceAll(
      base + name,
      `data:${typeOf(name)};base64,${bytesOf(content).toString('base64')}`,
    );
  }
  return result;
}
