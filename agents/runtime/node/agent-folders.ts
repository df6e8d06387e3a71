import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { parseAgentFile, type AgentFile } from '../agent-file.ts';
import { messageOf } from '../text.ts';

export interface LoadedAgentFile extends AgentFile {
  file: string;
}

/** Reads one agent file, or every Markdown file under a folder. */
export async function readAgentFiles(path: string): Promise<LoadedAgentFile[]> {
  if (!existsSync(path)) throw new Error(`${path} does not exist.\nName an agent file, or a folder of them.`);
  if (!(await stat(path)).isDirectory()) return [await readAgentFile(path)];
  const loaded: LoadedAgentFile[] = [];
  for (const name of (await readdir(path, { recursive: true })).toSorted()) {
    if (/\.md$/i.test(name) && !/(^|[\\/])readme\.md$/i.test(name))
      loaded.push(await readAgentFile(join(path, name)));
  }
  return loaded;
}

async function readAgentFile(file: string): Promise<LoadedAgentFile> {
  const dialect = resolve(file).split(sep).includes('.pi') ? 'pi' : undefined;
  try {
    return {
      file,
      ...parseAgentFile(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)), dialect),
    };
  } catch (error) {
    const remedy = 'Check that it is a readable file, saved as UTF-8.';
    return { file, remarks: [{ severity: 'error', line: 1, cause: messageOf(error), remedy }] };
  }
}

/** The agent files that apply in a project. The user's come first, so that the project's replace them. */
export async function findAgentFiles(project: string, home = homedir()): Promise<LoadedAgentFile[]> {
  const folders = new Set([
    join(home, '.pi/agent/agents'),
    join(home, '.claude/agents'),
    resolve(project, '.pi/agents'),
    resolve(project, '.claude/agents'),
  ]);
  return (await Promise.all([...folders].filter((folder) => existsSync(folder)).map(readAgentFiles))).flat();
}
