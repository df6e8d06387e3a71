import { posix } from 'node:path';
import type { IFileSystem, ReadWriteFs } from 'just-bash';

/** Writing in .git would run code at the next git command, and the others hold keys. */
const PRIVATE_NAMES = ['.git', '.lectern', '.ssh', '.aws', '.netrc', '.npmrc', '.envrc'];
/** `.env` and `.dev.vars`, with any ending such as `.local`. */
const VARIABLES_FILE = /^\.(env|dev\.vars)(\.|$)/;
const VARIABLES_TEMPLATE = /^\.(env|dev\.vars)\.(example|sample)$/;

function isPrivate(name: string): boolean {
  return PRIVATE_NAMES.includes(name) || (VARIABLES_FILE.test(name) && !VARIABLES_TEMPLATE.test(name));
}

function visible(path: string): boolean {
  const names = posix.normalize(path).toLowerCase().split(/[\\/]/);
  return !names.some(isPrivate);
}

async function holdsPrivateFiles(disk: ReadWriteFs, path: string): Promise<boolean> {
  if (!(await disk.exists(path)) || !(await disk.lstat(path)).isDirectory) return false;
  for (const name of await disk.readdir(path)) {
    if (!visible(name) || (await holdsPrivateFiles(disk, posix.join(path, name)))) return true;
  }
  return false;
}

/** The same files, except that the private ones cannot be seen, opened or removed. */
export function withoutPrivateFiles(disk: ReadWriteFs): IFileSystem {
  const checked = (path: string): string => {
    if (!visible(path)) throw new Error(`EACCES: ${path} is kept from agents.`);
    return path;
  };
  // Removing or overwriting the root would take the private files with it.
  const checkedNotRoot = (path: string): string => {
    if (posix.resolve('/', path) === '/') throw new Error('EACCES: the folder itself cannot be replaced.');
    return checked(path);
  };
  return {
    readFile: async (path, options) => disk.readFile(checked(path), options),
    readFileBytes: async (path) => disk.readFileBytes(checked(path)),
    readFileBuffer: async (path) => disk.readFileBuffer(checked(path)),
    writeFile: async (path, content, options) => disk.writeFile(checked(path), content, options),
    appendFile: async (path, content, options) => disk.appendFile(checked(path), content, options),
    exists: async (path) => visible(path) && disk.exists(path),
    stat: async (path) => disk.stat(checked(path)),
    lstat: async (path) => disk.lstat(checked(path)),
    mkdir: async (path, options) => disk.mkdir(checked(path), options),
    readdir: async (path) => (await disk.readdir(checked(path))).filter(visible),
    async rm(path, options) {
      // Neither the agent nor its vetter can see what would be lost. A move to /tmp and back would lose it too.
      if (await holdsPrivateFiles(disk, checkedNotRoot(path)))
        throw new Error(`EACCES: ${path} holds files that are kept from agents.`);
      return disk.rm(path, options);
    },
    cp: async (from, to, options) => disk.cp(checkedNotRoot(from), checkedNotRoot(to), options),
    mv: async (from, to) => disk.mv(checkedNotRoot(from), checkedNotRoot(to)),
    chmod: async (path, mode) => disk.chmod(checked(path), mode),
    symlink: async (target, path) => disk.symlink(target, checked(path)),
    link: async (from, to) => disk.link(checked(from), checked(to)),
    readlink: async (path) => disk.readlink(checked(path)),
    realpath: async (path) => disk.realpath(checked(path)),
    utimes: async (path, accessed, modified) => disk.utimes(checked(path), accessed, modified),
    resolvePath: (base, path) => disk.resolvePath(base, path),
    getAllPaths: () => disk.getAllPaths().filter(visible),
  };
}
