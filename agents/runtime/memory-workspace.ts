import type { Workspace } from './workspace.ts';

/** A folder held in memory, from file contents by relative path. The shell's large library loads only when this is called. */
export async function memoryWorkspace(contents: Record<string, string | Uint8Array>): Promise<Workspace> {
  const { inMemory } = await import('./memory.ts');
  return inMemory(contents);
}
