import { InMemoryFs } from 'just-bash';
import type { Workspace } from './workspace.ts';

/** Its worktrees are plain copies, since there is no git in a page. */
export function inMemory(contents: Record<string, string | Uint8Array>): Workspace {
  const files = new InMemoryFs(
    Object.fromEntries(Object.entries(contents).map(([path, data]) => [`/${path}`, data])),
  );
  return {
    files,
    async isolate() {
      const copy: Record<string, Uint8Array> = {};
      for (const path of files.getAllPaths()) {
        if ((await files.lstat(path)).isFile) copy[path.slice(1)] = await files.readFileBuffer(path);
      }
      return {
        workspace: inMemory(copy),
        save: async () => 'Its work is in its own copy of the folder.',
        release: async () => undefined,
      };
    },
  };
}
