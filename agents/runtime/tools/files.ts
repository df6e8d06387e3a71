import * as z from 'zod/mini';
import { permit } from '../access.ts';
import { pathInside } from '../workspace.ts';
import { decodeUtf8 } from './encoding.ts';
import { defineTool } from './tool.ts';

const LINES_AT_ONCE = 1000;
const count = z.optional(z.int().check(z.positive()));

/** The tools write UTF-8, which would damage a file in any other encoding. */
function requireUtf8(path: string, bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  if (text !== undefined) return text;
  throw new Error(
    `${path} is not UTF-8 text, so it was left as it is.\nChange it with the shell and \`outside\`, or write to another file.`,
  );
}

export const read = defineTool({
  description: 'Reads a text file, with line numbers. `from` and `lines` choose a part.',
  input: z.object({ path: z.string(), from: count, lines: count }),
  summary: ({ path }) => path,
  async run({ path, from = 1, lines = LINES_AT_ONCE }, { agent }) {
    const bytes = await agent.workspace.files.readFileBuffer(pathInside(path));
    const text = new TextDecoder().decode(bytes);
    if (text.includes('\0')) throw new Error(`${path} is not a text file.`);
    const all = text.replace(/\n$/, '').split('\n');
    const shown = all.slice(from - 1, from - 1 + lines).map((line, index) => `${from + index} ${line}`);
    if (shown.length < all.length) shown.push(`(The file has ${all.length} lines.)`);
    if (decodeUtf8(bytes) === undefined)
      shown.push('(The file is not UTF-8. Each � stands for other bytes.)');
    return shown.join('\n');
  },
});

export const ls = defineTool({
  description: 'Lists a folder.',
  input: z.object({ path: z.optional(z.string()) }),
  summary: ({ path = '.' }) => path,
  async run({ path = '.' }, { agent }) {
    const { files } = agent.workspace;
    const inside = pathInside(path);
    const names: string[] = [];
    for (const name of await files.readdir(inside)) {
      names.push((await files.lstat(files.resolvePath(inside, name))).isDirectory ? `${name}/` : name);
    }
    return names.join('\n');
  },
});

export const write = defineTool({
  description: 'Creates a file, or replaces all of it.',
  input: z.object({ path: z.string(), content: z.string() }),
  summary: ({ path }) => path,
  async run({ path, content }, { agent, signal }) {
    const { files } = agent.workspace;
    const inside = pathInside(path);
    await permit(agent, { text: `write ${path}\n${content}`, sandboxed: true }, signal);
    if (await files.exists(inside)) requireUtf8(path, await files.readFileBuffer(inside));
    await files.writeFile(inside, content);
    return `Wrote ${path}.`;
  },
});

export const edit = defineTool({
  description: 'Replaces `old` with `new` in a file. `old` must occur exactly once.',
  input: z.object({ path: z.string(), old: z.string().check(z.minLength(1)), new: z.string() }),
  summary: ({ path }) => path,
  async run({ path, old, new: fresh }, { agent, signal }) {
    const { files } = agent.workspace;
    const inside = pathInside(path);
    await permit(agent, { text: `edit ${path}\n- ${old}\n+ ${fresh}`, sandboxed: true }, signal);
    const text = requireUtf8(path, await files.readFileBuffer(inside));
    const withLineEndings = (part: string): string =>
      text.includes('\r\n') ? part.replace(/\r?\n/g, '\r\n') : part;
    const parts = text.split(withLineEndings(old));
    if (parts.length !== 2)
      throw new Error(`That text occurs ${parts.length - 1} times in ${path}, not once.`);
    await files.writeFile(inside, parts.join(withLineEndings(fresh)));
    return `Edited ${path}.`;
  },
});
