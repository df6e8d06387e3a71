import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from './package-root.ts';

function read(file) {
  const slugger = new GithubSlugger();
  const [links, anchors] = [[], []];
  visit(fromMarkdown(readFileSync(file, 'utf8')), (node) => {
    if (node.type === 'heading') anchors.push(slugger.slug(toString(node)));
    if (node.url && !node.url.startsWith('https:')) links.push(node.url);
  });
  return { links, anchors };
}

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const broken = globSync(['*.md', 'docs/**/*.md'], { cwd: PACKAGE_ROOT }).flatMap((page) => {
    const file = join(PACKAGE_ROOT, page);
    const isBroken = (link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor && !read(target).anchors.includes(anchor));
    };
    return read(file)
      .links.filter(isBroken)
      .map((link) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});
