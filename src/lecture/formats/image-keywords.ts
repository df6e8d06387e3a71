/** Marp writes an image's size, its filters, and whether it is a background, among the words of its alt text. */
import type { Image, Nodes, Root } from 'mdast';
import type { WrittenPicture } from '../render/background.ts';
import { childrenOf, isBlank, lineOf, nodesIn, replaceNodes } from '../source/nodes.ts';
import type { ConvertContext } from './format.ts';

const SIZE = /^(w|width|h|height):(?:([\d.]+)([a-z%]*)|auto)$/;
const SIDE = /^(left|right)(?::([\d.]+)%)?$/;
const SCALE = /^(?:cover|contain|fit|auto|[\d.]+%)$/;
/** Each with the amount that it has if none is given. */
const FILTERS = new Map([
  ['blur', '10px'],
  ['brightness', '1.5'],
  ['contrast', '2'],
  ['drop-shadow', '0 5px 10px #0006'],
  ['grayscale', '1'],
  ['hue-rotate', '180deg'],
  ['invert', '1'],
  ['opacity', '0.5'],
  ['saturate', '2'],
  ['sepia', '1'],
]);

/** Applies the keywords, which work in any .md file, and takes the backgrounds out of the text. */
export function convertImageKeywords(tree: Root, { settings }: ConvertContext): void {
  resolveReferences(tree);
  const backgrounds: Image[] = [];
  for (const image of nodesIn(tree).filter((node) => node.type === 'image')) {
    const words = takeKeywords(image);
    if (words.includes('bg')) {
      backgrounds.push(image);
      settings.pictures = [...(settings.pictures ?? []), pictureOf(image, words)];
      settings.line ??= lineOf(image);
    } else if (words.length > 0) {
      styleImage(image, words);
    }
  }
  if (backgrounds.length > 0) removeImages(tree, backgrounds);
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

function takeKeywords(image: Image): string[] {
  const words = (image.alt ?? '').split(/\s+/);
  // Only on a background is a bare word sure not to be part of the description.
  const isPlacing = (word: string): boolean =>
    /^(?:bg|vertical)$/.test(word) || SIDE.test(word) || SCALE.test(word) || FILTERS.has(word);
  const keywords = words.filter(
    (word) =>
      SIZE.test(word) ||
      FILTERS.has(/^(.*):./.exec(word)?.[1] ?? '') ||
      (words.includes('bg') && isPlacing(word)),
  );
  if (keywords.length > 0) image.alt = words.filter((word) => !keywords.includes(word)).join(' ');
  return keywords;
}

function filterIn(words: string[]): string | undefined {
  const functions = words.flatMap((word) => {
    const [name = '', amount = FILTERS.get(name)] = word.split(':');
    // The commas between a shadow's lengths stand for spaces.
    return FILTERS.has(name) ? `${name}(${amount?.replace(/,(?![^(]*\))/g, ' ')})` : [];
  });
  return functions.join(' ') || undefined;
}

/** The width (`w`) or height (`h`), as a CSS length. */
function lengthIn(words: string[], side: 'w' | 'h'): string | undefined {
  const [, , amount, unit] =
    words.map((word) => SIZE.exec(word)).findLast((size) => size?.[1]?.startsWith(side)) ?? [];
  return amount && amount + (unit || 'px');
}

function styleImage(image: Image, words: string[]): void {
  const values = { width: lengthIn(words, 'w'), height: lengthIn(words, 'h'), filter: filterIn(words) };
  const given = Object.entries(values).filter(([, value]) => value);
  const inPixels = given.filter(([, value]) => value?.endsWith('px'));
  const style = given.filter((entry) => !inPixels.includes(entry)).map((entry) => entry.join(':'));
  const sizes = Object.fromEntries(
    inPixels.map(([name, value = '']) => [name, Math.round(parseFloat(value))]),
  );
  image.data = { ...image.data, hProperties: { ...sizes, style: style.join(';') || undefined } };
}

function pictureOf(image: Image, words: string[]): WrittenPicture {
  const [, edge, percent = '50'] = words.map((word) => SIDE.exec(word)).findLast(Boolean) ?? [];
  const [width, height] = [lengthIn(words, 'w'), lengthIn(words, 'h')];
  const scale = words.findLast((word) => SCALE.test(word))?.replace('fit', 'contain');
  return {
    src: image.url,
    alt: image.alt ?? '',
    size: width || height ? `${width ?? 'auto'} ${height ?? 'auto'}` : scale,
    filter: filterIn(words),
    side:
      edge === 'left' || edge === 'right'
        ? { edge, percent: Math.min(90, Math.max(10, Number(percent))) }
        : undefined,
    isVertical: words.includes('vertical'),
  };
}

/** Removes images with the line break after each, and any paragraph that this leaves empty. */
function removeImages(tree: Root, images: Nodes[]): void {
  replaceNodes(tree, (node, parent) => {
    const siblings = childrenOf(parent);
    const followsImage = images.some((image) => siblings[siblings.indexOf(node) - 1] === image);
    if (images.includes(node) || (followsImage && node.type === 'break')) return [];
    if (followsImage && node.type === 'text') return { ...node, value: node.value.replace(/^\n/, '') };
    return node.type === 'paragraph' && node.children.every(isBlank) ? [] : node;
  });
}
