/**
 * CommonMark reads `![A plot](my plot.png)` as text, because of the space. People write it all the same,
 * so it is parsed as an image, or a link, and turns back into text if there is no such file.
 */
import type { Image, Link } from 'mdast';
import { endOf, find } from './text.ts';

const LABEL = /!\[(?<alt>[^[\]<`\n]*)\]|\[(?<words>[^[\]<`*$^\\\n]+)\]/.source;
/** A file's name may have brackets, as in "Screenshot (2).png". */
const PATH = /(?<path>(?=\S)(?:[^()<>"`*{\n]|\([^()<>\n]*\)){1,300}?\.\w{2,5}(?:#[\w-]+)?)/.source;
const TITLE = /(?: +"(?<title>[^"<\n]*)")?/.source;
const SPACED_PATH = new RegExp(`(?:${LABEL})\\(${PATH}${TITLE}\\)`, 'y');

export function endOfSpacedPath(text: string, offset: number): number | undefined {
  const match = find(SPACED_PATH, text, offset);
  return match?.groups?.path?.includes(' ') ? endOf(match) : undefined;
}

export function spacedPathNode(typed: string): Image | Link {
  const { alt, words = '', path: url = '', title } = find(SPACED_PATH, typed, 0)?.groups ?? {};
  if (alt !== undefined) return { type: 'image', url, title, alt, data: { typed } };
  return { type: 'link', url, title, children: [{ type: 'text', value: words }], data: { typed } };
}
