import type { Root } from 'mdast';
import { nodesIn } from '../source/nodes.ts';

/** Pandoc and astromotion set `---` and `--` as dashes. */
export function replaceDashes(tree: Root): void {
  for (const parent of [tree, ...nodesIn(tree)]) {
    if (!('children' in parent) || parent.type === 'link') continue;
    for (const node of parent.children) {
      if (node.type === 'text')
        node.value = node.value.replace(/(?<!-)---?(?!-)/g, (dashes) => (dashes === '--' ? '–' : '—'));
    }
  }
}
