/** Marp writes an image's size, and whether it is a background, among the words of its alt text. */
import type { Image, Nodes, Root } from 'mdast';
import type { Reporter } from '../problem.ts';
import { isBlank, jsxElement, lineOf, nodesIn, replaceNodes } from '../source/nodes.ts';

const SIZE = /^(w|width|h|height):([\d.]+)([a-z%]*)$/;
const FILTER =
  /^(?:blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia):/;
const PLACING =
  /^(?:bg|cover|contain|fit|auto|vertical|[\d.]+%|(?:left|right)(?::[\d.]+%)?|blur|grayscale|invert|opacity|sepia|brightness|contrast)$/;

export interface Background {
  written: string;
  line: number;
}

/** Applies the keywords, which work in any .md file, and returns the image that is the slide's background. */
export function convertImageKeywords(tree: Root, reporter: Reporter): Background | undefined {
  resolveReferences(tree);
  const backgrounds: { image: Image; words: string[] }[] = [];
  for (const image of nodesIn(tree).filter((node) => node.type === 'image')) {
    const words = takeKeywords(image, reporter);
    if (!words.includes('bg')) setSize(image, words);
    else if (!isUncropped(words)) backgrounds.push({ image, words });
  }
  const [first, ...others] = backgrounds;
  if (!first) return undefined;

  for (const { image } of others) {
    const remedy = 'Join the images into one, or remove "bg".';
    reporter.warn(lineOf(image), 'A slide has one background, so this one is left out.', remedy);
  }
  removeImages(
    tree,
    backgrounds.map(({ image }) => image),
  );
  const [side, share = '50'] = sideOf(first.words) ?? [];
  if (!side) return { written: first.image.url, line: lineOf(first.image) };
  putBeside(tree, first.image, side, Math.min(90, Math.max(10, parseFloat(share))));
  return undefined;
}

/** Turns `![bg][label]` into the image that its definition gives. */
function resolveReferences(tree: Root): void {
  const definitions = nodesIn(tree).filter((node) => node.type === 'definition');
  if (definitions.length === 0) return;
  replaceNodes(tree, (node) => {
    if (node.type !== 'imageReference') return node;
    const definition = definitions.find(({ identifier }) => identifier === node.identifier);
    if (!definition) return node;
    return {
      type: 'image',
      url: definition.url,
      title: definition.title,
      alt: node.alt,
      position: node.position,
    };
  });
}

function takeKeywords(image: Image, reporter: Reporter): string[] {
  const words = (image.alt ?? '').split(/\s+/);
  const keywords = words.filter(
    (word) => SIZE.test(word) || FILTER.test(word) || (words.includes('bg') && PLACING.test(word)),
  );
  if (keywords.length > 0) image.alt = words.filter((word) => !keywords.includes(word)).join(' ');
  for (const filter of keywords.filter((word) => FILTER.test(word))) {
    const remedy = 'Edit the image itself, and remove the word.';
    reporter.warn(lineOf(image), `The image filter "${filter}" is not applied.`, remedy);
  }
  return keywords;
}

function setSize(image: Image, words: string[]): void {
  for (const word of words) {
    const [, side, amount, unit] = SIZE.exec(word) ?? [];
    if (!side) continue;
    const name = side.startsWith('w') ? 'width' : 'height';
    const isPixels = !unit || unit === 'px';
    const size = isPixels ? { [name]: Math.round(Number(amount)) } : { style: `${name}:${amount}${unit}` };
    image.data = { ...image.data, hProperties: { ...image.data?.hProperties, ...size } };
  }
}

/** `right:40%` gives `['right', '40%']`. */
function sideOf(words: string[]): string[] | undefined {
  return words.find((word) => /^(?:left|right)/.test(word))?.split(':');
}

/** A background that must not be cropped is really the slide's content, and belongs on phones too. */
function isUncropped(words: string[]): boolean {
  return !sideOf(words) && (words.includes('contain') || words.includes('fit'));
}

/** Removes images with the line break after each, and any paragraph that this leaves empty. */
function removeImages(tree: Root, images: Nodes[]): void {
  replaceNodes(tree, (node, parent) => {
    const siblings: Nodes[] = 'children' in parent ? parent.children : [];
    const followsImage = images.some((image) => siblings[siblings.indexOf(node) - 1] === image);
    if (images.includes(node) || (followsImage && node.type === 'break')) return [];
    if (followsImage && node.type === 'text') return { ...node, value: node.value.replace(/^\n/, '') };
    return node.type === 'paragraph' && node.children.every(isBlank) ? [] : node;
  });
}

/** A split background becomes a column of its own, under the slide's title. */
function putBeside(tree: Root, image: Image, side: string, share: number): void {
  const title = tree.children[0]?.type === 'heading' ? tree.children.splice(0, 1) : [];
  const picture = jsxElement('img', { src: image.url, alt: image.alt ?? '' }, [], image);
  const columns = [jsxElement('Column', {}, [picture]), jsxElement('Column', {}, tree.children)];
  const shares = [share, 100 - share];
  if (side === 'right') {
    columns.reverse();
    shares.reverse();
  }
  tree.children = [...title, jsxElement('Columns', { split: shares.join(':') }, columns, image)];
}
