/**
 * Decides which files a course may read. A deck may be borrowed from anyone, and whatever it names can
 * end up on the public site, so every path that a course names goes through `openFile`.
 */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import paths, { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { lookup } from 'mrmime';

export interface FileAccess {
  /** The course folder, as it was named. */
  dir: string;
  /** The real paths of the course folder and of the folders under `include:`. */
  realDir: string;
  include: string[];
  dataFolders: string[];
  /** The real paths of the folders that lectures are read from. Any Markdown in them may hold notes. */
  sourceFolders: Set<string>;
}

export interface ReadableFile {
  status: 'readable';
  realPath: string;
  size: number;
  modifiedAt: number;
  /** Changes whenever the file does. */
  stamp: string;
  read: () => Buffer;
}

/** `reason` follows the file's name in a sentence, as in "../.env is a dotfile…". */
export interface RefusedFile {
  status: 'refused';
  reason: string;
  remedy: string;
}

export type OpenedFile = ReadableFile | RefusedFile | { status: 'missing' | 'folder' };

const refused = (reason: string, remedy: string): RefusedFile => ({ status: 'refused', reason, remedy });

const HIDDEN = refused(
  'is a dotfile or in a dot-folder, where secrets are kept',
  'If anyone may see it, save a copy under a name that does not start with a dot.',
);
const IN_DATA_FOLDER = refused(
  'is in the data folder, with the presenter’s key and the classes',
  'Keep the course’s files apart from that folder, or choose another with --data.',
);
const OUTSIDE = refused(
  'is outside the course',
  'Copy it into the course, or list its folder under "include" in course.yaml.',
);
const LINKED_OUTSIDE = refused('leads outside the course through a symbolic link', OUTSIDE.remedy);
const NOT_REGULAR = refused('is not a regular file', 'Save what it holds as a file in the course.');
const SOURCE = refused(
  'is the source of a lecture or page, so it may hold notes and answers',
  'To share its text, put a copy without them in public/.',
);

/** Only a data folder has files by these names. */
export const DATA_FOLDER_MARKS = ['workerd.capnp', 'build.cache'];

/** These also match an editor's copies, such as `a.md~`, `a.md.bak` and `#a.md#`. */
const MARKDOWN = /\.(?:mdx?|qmd|rmd|markdown)(?![a-z\d])/i;
const MDX_OR_QUARTO = /\.(?:mdx|qmd)(?![a-z\d])/i;
const BACKUP = /(?:~|\.(?:bak|backup|old|orig|sw[op]|tmp))$/i;

/** Access to the course folder alone. Its settings and lectures then add to `include` and `sourceFolders`. */
export function createFileAccess(dir: string, data?: string): FileAccess {
  return {
    dir,
    realDir: realPathOf(dir) ?? dir,
    include: [],
    dataFolders: [join(dir, '.lectern'), ...(data ? [resolve(data)] : [])],
    sourceFolders: new Set([realPathOf(join(dir, 'slides')) ?? join(dir, 'slides')]),
  };
}

/**
 * Opens a file that a course names by the absolute `path`, or says why not. Only the compiler may open
 * a source, since it cuts the notes out.
 */
export function openFile(path: string, access: FileAccess, { allowSource = false } = {}): OpenedFile {
  if (isHidden(path, access.dir)) return HIDDEN;
  const realPath = realPathOf(path);
  const stats = realPath && statSync(realPath, { throwIfNoEntry: false });
  if (!realPath || !stats) return { status: 'missing' };

  if (isHidden(realPath, access.realDir)) return HIDDEN;
  if (isInDataFolder(realPath, access) || isInOtherDataFolder(realPath, access)) return IN_DATA_FOLDER;
  const folders = [access.realDir, ...access.include];
  if (!folders.some((folder) => isWithin(folder, realPath))) {
    return isWithin(access.dir, path) ? LINKED_OUTSIDE : OUTSIDE;
  }
  if (stats.isDirectory()) return { status: 'folder' };
  if (!stats.isFile()) return NOT_REGULAR;
  if (!allowSource && isSource(realPath, access)) return SOURCE;
  return {
    status: 'readable',
    realPath,
    size: stats.size,
    modifiedAt: stats.mtimeMs,
    stamp: `${realPath} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`,
    read: () => readFileSync(realPath),
  };
}

/** The path with every symbolic link followed, or nothing if it leads nowhere. */
export function realPathOf(path: string): string | undefined {
  try {
    // The native call also gives a name's true case, on a disk that ignores case.
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Whether `path` is `folder` or anything below it. */
export function isWithin(folder: string, path: string, system = paths): boolean {
  const way = system.relative(folder, path);
  // On Windows, the way to another drive is a whole path.
  return way.split(system.sep)[0] !== '..' && !system.isAbsolute(way);
}

/** Whether a file is Markdown by its name. A picture or a PDF may be named after a deck, as in `a.md.pdf`. */
export function isMarkdown(path: string): boolean {
  const isMedia = /^(?:image|audio|video)\/|pdf$/.test(lookup(path) ?? '');
  return MARKDOWN.test(basename(path)) && !isMedia;
}

/** Only the way from the course to the file counts, since a course may itself be in a dot-folder. */
function isHidden(path: string, courseDir: string): boolean {
  const names = relative(courseDir, path).split(sep);
  return names.some((name) => name.startsWith('.') && name !== '..');
}

function isInDataFolder(realPath: string, { realDir, dataFolders }: FileAccess): boolean {
  return dataFolders.some((folder) => {
    const data = realPathOf(folder);
    if (!data || !isWithin(data, realPath)) return false;
    // With `--data ..` the course is in the data folder, but its own files are not data.
    const holdsCourse = data !== realDir && isWithin(data, realDir);
    return !(holdsCourse && isWithin(realDir, realPath));
  });
}

/** `check` and `build` may not be told of a folder that `start --data` used, so it is known by what it holds. */
function isInOtherDataFolder(realPath: string, { realDir }: FileAccess): boolean {
  for (let folder = dirname(realPath); !isWithin(folder, realDir); folder = dirname(folder)) {
    if (DATA_FOLDER_MARKS.some((name) => existsSync(join(folder, name)))) return true;
    // On Windows, a folder on another drive never holds the course.
    if (folder === dirname(folder)) break;
  }
  return false;
}

function isSource(realPath: string, { realDir, sourceFolders }: FileAccess): boolean {
  const pages = realPathOf(join(realDir, 'pages'));
  if (sourceFolders.has(dirname(realPath)) || (pages && isWithin(pages, realPath))) {
    return isMarkdown(realPath) || BACKUP.test(realPath);
  }
  // Wherever else these formats are found, they are old lectures or drafts that were set aside.
  const isShared = isWithin(join(realDir, 'public'), realPath);
  return !isShared && isMarkdown(realPath) && MDX_OR_QUARTO.test(basename(realPath));
}
