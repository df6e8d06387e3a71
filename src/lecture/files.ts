import { dirname, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { openFile, type FileAccess, type OpenedFile, type RefusedFile } from './file-access.ts';
import type { Reporter } from './problem.ts';

const LARGEST_TEXT = 5_000_000;

/** Opens a course's files, and remembers what it found, so that a cache can tell when that has changed. */
export class FileTracker {
  readonly access: FileAccess;
  readonly #found = new Map<string, OpenedFile>();
  readonly #sources = new Map<string, OpenedFile>();

  constructor(access: FileAccess) {
    this.access = access;
  }

  open(path: string): OpenedFile {
    const file = openFile(path, this.access);
    this.#found.set(path, file);
    return file;
  }

  /** Opens a file that slides are read from, and keeps it and the Markdown beside it from being published. */
  openSource(path: string): OpenedFile {
    const file = openFile(path, this.access, { allowSource: true });
    this.#addSource(path, file);
    return file;
  }

  #addSource(path: string, file: OpenedFile): void {
    this.#sources.set(path, file);
    if (file.status === 'readable') this.access.sourceFolders.add(dirname(file.realPath));
  }

  /** The files that were read, or looked for. A refused one is not even watched. */
  get paths(): string[] {
    const all = [...this.#sources, ...this.#found];
    const wanted = all.filter(([, { status }]) => status === 'readable' || status === 'missing');
    return [...new Set(wanted.map(([path]) => path))];
  }

  get isEmpty(): boolean {
    return this.#found.size + this.#sources.size === 0;
  }

  /** Whether opening each of the files would give the same under `access` as it did before. */
  isCurrent(access: FileAccess): boolean {
    const areSame = (files: Map<string, OpenedFile>, allowSource: boolean): boolean =>
      files
        .entries()
        .every(([path, file]) => stampOf(openFile(path, access, { allowSource })) === stampOf(file));
    return this.isEmpty || (areSame(this.#sources, true) && areSame(this.#found, false));
  }

  /** Takes on what another tracker has found. */
  merge(other: FileTracker): void {
    for (const [path, file] of other.#sources) this.#addSource(path, file);
    for (const [path, file] of other.#found) if (!this.#found.has(path)) this.#found.set(path, file);
  }
}

function stampOf(file: OpenedFile): string {
  if (file.status === 'readable') return file.stamp;
  return file.status === 'refused' ? file.reason : file.status;
}

/** Whether something other than a folder is there, though it may be refused. */
export function exists(file: OpenedFile): boolean {
  return file.status === 'readable' || file.status === 'refused';
}

/** A path as messages give it, the same on every system. */
export function nameWithin(dir: string, path: string): string {
  return relative(dir, path).replaceAll(sep, '/');
}

export function reportRefusal(file: RefusedFile, name: string, reporter: Reporter, line: number): void {
  reporter.error(line, `${name} ${file.reason}.`, file.remedy);
}

/** Reads a text file with Unix line ends and no terminal colours, or reports at `line` why it cannot. */
export function readText(file: OpenedFile, name: string, reporter: Reporter, line = 1): string | undefined {
  if (file.status === 'refused') {
    reportRefusal(file, name, reporter, line);
    return undefined;
  }
  if (file.status !== 'readable') {
    const remedy = 'Correct the path. It starts from the folder of this file.';
    reporter.error(line, `There is no file ${name}.`, remedy);
    return undefined;
  }
  if (file.size > LARGEST_TEXT) {
    reporter.error(line, `${name} is larger than 5 MB.`, 'Split it, and keep images in files of their own.');
    return undefined;
  }
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(file.read());
    return stripVTControlCharacters(text).replaceAll('\0', '').replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      reporter.error(line, `${name} is not UTF-8 text.`, 'Save it again with the encoding UTF-8.');
    } else {
      reporter.error(line, `${name} cannot be read (${code}).`, 'Check that it is a file that you may read.');
    }
    return undefined;
  }
}
