/** What a course's file becomes on the site: its bytes, its name there, and what a page must know of a picture. */
import { hash } from 'node:crypto';
import { basename, extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { cached } from '../../disk-cache.ts';
import type { ReadableFile } from '../file-access.ts';
import { type Content, contentOf, digestOf, isOnDisk } from '../file-content.ts';
import { hasDarkLines } from './dark-lines.ts';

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

export const IMAGE = /\.(?:png|jpe?g|webp|avif|tiff?|gif|svg)$/i;
/** A page shows or plays these. Any other file is a download. */
const SHOWN = /\.(?:svg|gif|webp|png|avif|mp4|webm|mov|m4[av]|og[gv]|mp3|wav|html?|woff2?|[ot]tf|vtt)$/i;
const LONGEST_SIDE = 1920;
const prepared = new LRUCache<string, Prepared>({ max: 1000 });

export async function prepareFile(path: string, file: ReadableFile): Promise<Prepared> {
  const key = `${path} ${file.stamp}`;
  const asset =
    prepared.get(key) ??
    (await (IMAGE.test(path)
      ? cached(`image ${key}`, () => prepareImage(path, file))
      : unchanged(path, file)));
  prepared.set(key, asset);
  return asset;
}

export async function describePicture(path: string, file: ReadableFile): Promise<Picture | undefined> {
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
