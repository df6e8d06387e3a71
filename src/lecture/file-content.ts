/** A site is held in memory, except for its large files, such as videos. Those stay where they are in the course. */
import { createHash } from 'node:crypto';
import { chmodSync, constants, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { lookup } from 'mrmime';
import type { ReadableFile } from './file-access.ts';

export interface FileOnDisk {
  realPath: string;
  size: number;
  modifiedAt: number;
}

export type Content = string | Uint8Array | FileOnDisk;

/** The files that a lecture or course publishes, by their path on the site. */
export type Assets = Record<string, Content>;

/** Text gets more room, since it is served compressed from memory. */
const MOST_HELD_BYTES = { text: 4_000_000, other: 250_000 };

/** Browsers play these, and mrmime does not know them. */
const MORE_TYPES: Record<string, string> = { '.m4v': 'video/mp4', '.flac': 'audio/flac' };

export const typeOf = (path: string): string =>
  lookup(path) ?? MORE_TYPES[extname(path).toLowerCase()] ?? 'application/octet-stream';

export const isText = (path: string): boolean => /^text\/|javascript|json|xml/.test(typeOf(path));

export const isOnDisk = (content: Content): content is FileOnDisk =>
  typeof content === 'object' && 'realPath' in content;

const staysOnDisk = (path: string, size: number): boolean =>
  size > MOST_HELD_BYTES[isText(path) ? 'text' : 'other'];

export function contentOf({ realPath, size, modifiedAt, read }: ReadableFile): Uint8Array | FileOnDisk {
  return staysOnDisk(realPath, size) ? { realPath, size, modifiedAt } : read();
}

export const bytesOf = (content: Content): Buffer =>
  isOnDisk(content) ? readFileSync(content.realPath) : Buffer.from(content);

/** The SHA-256 of a large file, which passes through one small buffer. */
export async function digestOf({ realPath }: FileOnDisk): Promise<string> {
  const [hash, buffer] = [createHash('sha256'), Buffer.alloc(1024 * 1024)];
  const file = await open(realPath);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest('hex');
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}

export function writeContent(path: string, content: Content): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!isOnDisk(content)) return writeFileSync(path, content);
  // Where the disk can, the two then share their bytes.
  copyFileSync(content.realPath, path, constants.COPYFILE_FICLONE);
  // A copy gets the original's permissions, which may shut out a web server or the next build.
  chmodSync(path, 0o644);
}

/** Each file of a site that is larger than `most` bytes, with its size, for a message. */
export function filesOver(most: number, files: ReadonlyMap<string, Content>): string[] {
  return [...files].flatMap(([path, content]) => {
    const [name, size] = isOnDisk(content)
      ? [content.realPath, content.size]
      : [path, Buffer.byteLength(content)];
    return size > most ? [`${name} (${Math.ceil(size / 1e6)} MB)`] : [];
  });
}
