import type { Break, Image, Root, Text } from 'mdast';
import { visit } from 'unist-util-visit';
import type { SlideSource } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import { asElement } from '../render/components.ts';
import { NEXT_STEP } from '../render/steps.ts';
import { isBlank, lineOf } from '../source/blocks.ts';
import { find } from '../source/scan.ts';

const SIZE = /^(w|width|h|height):([\d.]+)([a-z%]*)$/;
const FILTER =
  /^(?:blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia):/;
const PLACING =
  /^(?:bg|cover|contain|fit|auto|vertical|[\d.]+%|(?:left|right)(?::[\d.]+%)?|blur|grayscale|invert|opacity|sepia|brightness|contrast)$/;

interface Adopted {
  tree: Root;
  background?: { written: string; line: number };
}

/** Gives Marp's meaning to a parsed slide. Its image keywords work in any .md file. */
export function convertMarpMarkdown(
  parsed: Root,
  { body, syntax }: SlideSource,
  reporter: Reporter,
): Adopted {
  if (syntax.htmlIsJsx) return { tree: parsed };
  const tree = structuredClone(parsed);
  const adopted = convertImages(tree, reporter);
  if (syntax.dialect === 'marp') {
    stepThroughLists(tree, body.text);
    keepLineBreaks(tree);
  }
  return adopted;
}

/** In Marp, items marked "*" or "1)" appear one at a time. */
function stepThroughLists(tree: Root, text: string): void {
  visit(tree, 'listItem', (item) => {
    if (find(/\*|\d+\)/y, text, item.position?.start.offset ?? 0))
      item.data = { hProperties: { dataStep: NEXT_STEP } };
  });
}

function keepLineBreaks(tree: Root): void {
  visit(tree, 'text', ({ value }, index = 0, parent) => {
    const pieces = value
      .split(/(\n)/)
      .map((piece): Break | Text => (piece === '\n' ? { type: 'break' } : { type: 'text', value: piece }));
    parent?.children.splice(index, 1, ...pieces);
    return index + pieces.length;
  });
}

/** Marp writes an image's size, and whether it is a background, among the words of its alt text. */
function convertImages(tree: Root, reporter: Reporter): Adopted {
  let background: Adopted['background'];
  let beside: { image: Image; side: string; share: number } | undefined;

  visit(tree, 'image', (image, index = 0, parent) => {
    const words = (image.alt ?? '').split(/\s+/);
    const isBackground = words.includes('bg');
    const isKeyword = (word: string): boolean =>
      SIZE.test(word) || FILTER.test(word) || (isBackground && PLACING.test(word));
    image.alt = words.filter((word) => !isKeyword(word)).join(' ');
    for (const word of words.filter((each) => FILTER.test(each))) {
      reporter.warn(
        lineOf(image),
        `The image filter "${word}" is not applied.`,
        'Edit the image itself, and remove the word.',
      );
    }
    if (!isBackground) {
      for (const [, side = '', amount, unit] of words
        .map((word) => SIZE.exec(word))
        .filter((size) => size !== null)) {
        const name = side.startsWith('w') ? 'width' : 'height';
        const size =
          !unit || unit === 'px'
            ? { [name]: Math.round(Number(amount)) }
            : { style: `${name}:${amount}${unit}` };
        image.data = { hProperties: { ...image.data?.hProperties, ...size } };
      }
      return undefined;
    }

    const [, side, percent = '50'] = /\b(left|right)(?::([\d.]+)%)?/.exec(words.join(' ')) ?? [];
    // An image that must not be cropped is the slide's content, and belongs on phones too.
    if (!side && words.some((word) => /^(?:contain|fit)$/.test(word))) return undefined;
    if (background || beside) {
      reporter.warn(
        lineOf(image),
        'A slide has one background, so this one is left out.',
        'Join the images into one, or remove "bg".',
      );
    } else if (side) beside = { image, side, share: Math.min(90, Math.max(10, Number(percent))) };
    else background = { written: image.url, line: lineOf(image) };
    parent?.children.splice(index, 1);
    const next = parent?.children[index];
    if (next?.type === 'text') next.value = next.value.replace(/^\n/, '');
    return index;
  });

  tree.children = tree.children.filter((node) => node.type !== 'paragraph' || !node.children.every(isBlank));
  if (beside) putBeside(tree, beside);
  return { tree, background };
}

/** A split background becomes a column of its own, under the slide's title. */
function putBeside(tree: Root, { image, side, share }: { image: Image; side: string; share: number }): void {
  const title = tree.children[0]?.type === 'heading' ? tree.children.splice(0, 1) : [];
  const picture = asElement('img', { src: image.url, alt: image.alt ?? '' }, [], image);
  const columns = [
    { share, content: [picture] },
    { share: 100 - share, content: tree.children },
  ];
  if (side === 'right') columns.reverse();
  const style = `--split:${columns.map((column) => `minmax(0,${column.share}fr)`).join(' ')}`;
  const drawn = columns.map(({ content }) => asElement('div', { className: ['column'] }, content));
  tree.children = [...title, asElement('div', { className: ['columns'], style }, drawn)];
}
