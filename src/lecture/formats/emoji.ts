import { createRequire } from 'node:module';
import type { Root } from 'mdast';
import { nodesIn } from '../source/nodes.ts';

/** Marp draws `:rocket:` as its emoji. The table of names is large, so it loads only when one is met. */
export function replaceEmoji(tree: Root): void {
  for (const node of nodesIn(tree)) {
    if (node.type !== 'text') continue;
    node.value = node.value.replace(/(?<!\w):([a-z][\w-]*|[+-]1|100):/g, (written, name: string) => {
      const { nameToEmoji } = createRequire(import.meta.url)('gemoji') as {
        nameToEmoji: Record<string, string>;
      };
      return Object.hasOwn(nameToEmoji, name) ? String(nameToEmoji[name]) : written;
    });
  }
}
