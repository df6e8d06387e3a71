import { basename, dirname, join, relative } from 'node:path';
import { unescape } from 'node:querystring';
import type { Element, Root } from 'hast';
import { isWithin } from '../file-access.ts';
import { idFromFileName, idFromPath, LECTURE_EXTENSION, pathOf } from '../names.ts';
import { lineOf } from '../source/nodes.ts';
import { publishUrls } from './css-urls.ts';
import { replaceElement, element, elementsIn, text } from './html-tree.ts';
import { noticeOfRemote, remoteUrl } from './remote.ts';
import { takesWidgets } from './add-widget.ts';
import { publishMedia, isExternal, openAddress, publicAddress } from './media.ts';
import type { Picture, Size } from './prepare-file.ts';
import type { RenderContext } from './context.ts';

/** Pictures that phones, LaTeX and Office make, and that most browsers cannot draw. */
const UNDRAWABLE = /\.(heic|heif|pdf|eps|emf|wmf|psd)$/i;
const HOST_NAME = /^(?:www\.|[\w.-]+\.(?:com|org|net|edu|gov|io|dev)(?:\.[a-z]{2})?(?:\/|$))/i;

/** An SVG `<image>` names its file in one of these, as JSX or as HTML spells them. */
const SVG_HREFS = ['href', 'xlink:href', 'xlinkHref', 'xLinkHref'];

/** Makes every link, image and video work from any page of the site. */
export async function resolveAddresses(tree: Root, context: RenderContext): Promise<void> {
  const nodes = elementsIn(tree);
  const ownIds = new Set(nodes.map(({ properties }) => `#${String(properties.id)}`));
  for (const node of nodes) {
    const { tagName, properties } = node;
    const line = lineOf(node);
    if (tagName === 'a' && typeof properties.href === 'string') {
      if (!ownIds.has(properties.href)) await resolveAnchor(node, properties.href, context);
    } else if (tagName === 'img') await resolveImage(node, context);
    else if (typeof properties.src === 'string') await resolvePlayer(node, properties.src, context);

    for (const name of tagName === 'image' ? SVG_HREFS : ['poster']) {
      if (!properties[name]) continue;
      node.properties[name] = (await publishMedia(String(properties[name]), line, context))?.address;
    }
    if (/^(?:video|audio)$/.test(node.tagName)) setUpPlayer(node);
    const { style } = node.properties;
    if (typeof style === 'string') node.properties.style = await resolveStyle(style, line, context);
  }
}

async function resolveStyle(written: string, line: number, context: RenderContext): Promise<string> {
  const style = await publishUrls(written, line, context);
  if (!/light-dark|color-scheme/i.test(style)) return style;
  return (await import('../styles/light-dark.ts')).lowerLightDark(style);
}

/** A link that leads to nothing that may be published leaves its words as plain text. */
async function resolveAnchor(node: Element, written: string, context: RenderContext): Promise<void> {
  node.properties.href = await resolveLink(written, lineOf(node), context);
  if (node.properties.href === undefined) node.tagName = 'span';
}

async function resolveLink(
  written: string,
  line: number,
  context: RenderContext,
): Promise<string | undefined> {
  if (isExternal(written) || /^[a-z][a-z\d+.-]*:/i.test(written)) return written;
  const siteLink = (target: string): string => {
    context.links.push({ written, target, line: context.lineInSlide(line) });
    return context.base + target;
  };
  const { id } = context.metadata.lecture;
  if (written.startsWith('#') || written === '')
    return siteLink(`${pathOf(id)}${written.replace('#/', '#')}`);

  const { path, file } = openAddress(written, context);
  const source = idOfSource(path, context.dir);
  if (source !== undefined) return siteLink(pathOf(source) + (/#.*/.exec(written)?.[0] ?? ''));
  if (file.status === 'refused') {
    const cause = `The link to ${unescape(written)} shows as plain text, since that ${file.reason}.`;
    context.reporter.warn(line, cause, file.remedy);
    return undefined;
  }
  if (written.startsWith('/')) {
    const isPublic = file.status === 'readable' && isWithin(join(context.dir, 'public'), path);
    return siteLink(isPublic ? publicAddress(written, path, context.dir) : written.slice(1));
  }
  if (HOST_NAME.test(written) && file.status !== 'readable') {
    context.reporter.warn(
      line,
      `The link to ${written} is read as a file’s name.`,
      `Write https://${written}.`,
    );
    return undefined;
  }
  if (file.status === 'readable' || /\.\w+$/.test(path))
    return (await publishMedia(written, line, context))?.address;
  // What is left, such as "../week-2/", is an address as seen from the reading page.
  const { pathname, hash } = new URL(written, `file:///${pathOf(id)}`);
  return siteLink(pathname.slice(1) + hash);
}

/** The id of the lecture or page whose source is at `path`, if that is where one would be. */
function idOfSource(path: string, dir: string): string | undefined {
  if (!LECTURE_EXTENSION.test(path)) return undefined;
  if (dirname(path) === join(dir, 'slides')) return idFromFileName(basename(path));
  const pages = join(dir, 'pages');
  return isWithin(pages, path) ? idFromPath(relative(pages, path)) : undefined;
}

/** A picture or a recording, in the course or on another site. In a note or a widget, nothing would hold one back. */
async function findMedia(
  address: string,
  line: number,
  context: RenderContext,
): Promise<(Picture & { address: string }) | undefined> {
  const url = takesWidgets(context) ? remoteUrl(address) : undefined;
  if (!url) return publishMedia(address, line, context);
  noticeOfRemote(url, line, context);
  return { address: url.href };
}

/** Only a deck plays a recording by itself, so `autoplay` becomes a mark that no browser acts on. */
function setUpPlayer(node: Element): void {
  const { autoPlay, autoplay, dataAutoplay, 'data-autoplay': marked, ...properties } = node.properties;
  const dataPlays = [autoPlay, autoplay, dataAutoplay, marked].some(
    (each) => each !== undefined && each !== false,
  );
  const isRemote = [node, ...elementsIn(node)].some((each) => remoteUrl(String(each.properties.src)));
  node.properties = {
    playsInline: true,
    preload: 'metadata',
    ...properties,
    controls: true,
    dataPlays,
    ...(isRemote && { preload: 'none' }),
  };
}

async function resolveImage(node: Element, context: RenderContext): Promise<void> {
  const { src = '', srcSet, alt, ...rest } = node.properties;
  if (!src)
    context.reporter.warn(lineOf(node), 'This image names no file.', 'Give its path, as in src="cache.png".');
  const [, format] = UNDRAWABLE.exec(String(src)) ?? [];
  if (format) {
    const cause = `${String(src)} is left out, since browsers do not draw ${format.toUpperCase()} as an image.`;
    context.reporter.warn(lineOf(node), cause, 'Save it again, as PNG, JPEG or SVG.');
  }
  const media = src && !format && (await findMedia(String(src), lineOf(node), context));
  if (!media) return replaceWithText(node, String(src), String(alt || src));
  if (alt === undefined && context.area !== 'notes') {
    const remedy =
      'Say what it shows, as ![A cache in front of a server](cache.png). For a decoration, write <img src="…" alt="" />.';
    context.reporter.warn(lineOf(node), `The image ${String(src).slice(0, 80)} has no alt text.`, remedy);
  }
  const { address, hasDarkLines: dataDarkLines } = media;
  const sizes = scaledSize(media, Number(rest.width), Number(rest.height));
  node.properties = {
    src: address,
    alt: alt ?? '',
    ...sizes,
    loading: 'lazy',
    decoding: 'async',
    ...(dataDarkLines && { dataDarkLines }),
    ...rest,
  };

  if (/\.(?:mp4|webm|mov|m4v|ogv)(?:#|$)/i.test(address)) {
    replaceElement(node, element('video', { ...rest, src: address, ariaLabel: alt }));
  }
}

/** Keeps an image's shape when the author gives only its width, or only its height. */
function scaledSize({ width, height }: Size, givenWidth: number, givenHeight: number): Size {
  if (!width || !height) return { width, height };
  if (givenWidth) return { width, height: Math.round((givenWidth * height) / width) };
  if (givenHeight) return { width: Math.round((givenHeight * width) / height), height };
  return { width, height };
}

async function resolvePlayer(node: Element, src: string, context: RenderContext): Promise<void> {
  const media = await findMedia(src, lineOf(node), context);
  if (media) node.properties.src = media.address;
  else replaceWithText(node, src, String(node.properties.title ?? src));
}

/** Replaces media that cannot be shown by its description, as a link if it is on another site. */
function replaceWithText(node: Element, address: string, words: string): void {
  const { dataStep } = node.properties;
  const isLink = /^(?:https?:)?\/\//i.test(address);
  replaceElement(
    node,
    element(isLink ? 'a' : 'span', { href: isLink ? address : undefined, dataStep }, [text(words)]),
  );
}
