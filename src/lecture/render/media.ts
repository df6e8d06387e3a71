import { join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { isMarkdown, isWithin, type OpenedFile } from '../file-access.ts';
import { type Assets, bytesOf, typeOf } from '../file-content.ts';
import { exists, nameWithin, reportRefusal, type FileTracker } from '../files.ts';
import type { Reporter } from '../problem.ts';
import { pathAsStored } from '../stored-path.ts';
import { describePicture, IMAGE, type Picture, prepareFile } from './prepare-file.ts';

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

const LARGEST_FILE = 500_000_000;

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
  if (isPublic)
    return { address: base + publicAddress(address, path, dir), ...(await describePicture(path, file)) };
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
    const { name, content, ...picture } = await prepareFile(path, file);
    assets[name] = content;
    return { address: base + name + (/#.*/.exec(address)?.[0] ?? ''), ...picture };
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    reporter.warn(line, `${address} cannot be used: ${reason}.`, 'Save it again, as PNG, JPEG, SVG or MP4.');
    return undefined;
  }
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
