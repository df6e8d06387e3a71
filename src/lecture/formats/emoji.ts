import { createRequire } from 'node:module';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** Marp draws `:rocket:` as its emoji. The table of names is large, so it loads only when one is met. */
export function replaceEmoji(tree: Root): void {
  visit(tree, 'text', (node) => {
    node.value = node.value.replace(/(?<!\w):([a-z][\w-]*|[+-]1|100):/g, (written, name: string) => {
      const { nameToEmoji } = createRequire(import.meta.url)('gemoji') as {
        nameToEmoji: Record<string, string>;
      };
      return Object.hasOwn(nameToEmoji, name) ? String(nameToEmoji[name]) : written;
    });
  });
}
