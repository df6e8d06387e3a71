/** An `<iframe>` or a YouTube link becomes the widget `web-page`. */
import type { Element, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { isThisMachine } from '../../this-machine.ts';
import { lineOf, onlyChildOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { element, elementsIn, replaceElement, text } from './html-tree.ts';
import { makeWidget, takesWidgets } from './add-widget.ts';
import { publishMedia } from './media.ts';
import { noticeOfRemote, remoteUrl } from './remote.ts';

/** The player for a link to a YouTube video, on the host that sets no cookie until it plays. */
function youTubePlayer(url: URL): URL | undefined {
  const inPath = /^(?:youtu\.be|(?:\w+\.)?youtube\.com\/(?:shorts|live))\/([\w-]{11})/.exec(
    url.hostname + url.pathname,
  )?.[1];
  const isWatch = /^(?:\w+\.)?youtube\.com\/watch$/.test(url.hostname + url.pathname);
  const video = inPath ?? (isWatch ? /^[\w-]{11}$/.exec(url.searchParams.get('v') ?? '')?.[0] : undefined);
  if (!video) return undefined;
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(url.searchParams.get('t') ?? '') ?? [];
  const start = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return new URL(`https://www.youtube-nocookie.com/embed/${video}${start ? `?start=${start}` : ''}`);
}

/** A paragraph that is only a frame, or only a YouTube video as an image or a bare link, becomes that frame. */
function liftFrame(paragraph: Element): void {
  const only = onlyChildOf(paragraph);
  if (only?.type !== 'element') return;
  const { src, href, alt } = only.properties;
  const isBareLink = only.tagName === 'a' && String(href).endsWith(toText(only));
  const url = remoteUrl(String(only.tagName === 'img' ? src : isBareLink ? href : ''));
  const dataStep = paragraph.properties.dataStep ?? only.properties.dataStep;
  if (only.tagName === 'iframe')
    replaceElement(paragraph, element('iframe', { ...only.properties, dataStep }));
  else if (url && youTubePlayer(url))
    replaceElement(
      paragraph,
      element('iframe', { src: url.href, title: alt || 'A YouTube video', dataStep }),
    );
}

async function frameSettings(
  src: string,
  line: number,
  context: RenderContext,
): Promise<{ src: string; from: string; href: string; host?: string } | undefined> {
  const url = remoteUrl(src);
  if (url) {
    noticeOfRemote(url, line, context);
    const from = isThisMachine(url.hostname) ? 'machine' : 'site';
    return { src: (youTubePlayer(url) ?? url).href, from, href: url.href, host: url.host };
  }
  if (/^[a-z][a-z\d+.-]*:/i.test(src) || src === '') {
    context.reporter.warn(
      line,
      'This <iframe> names no page that can be shown.',
      'Give "src" a file in the course, or an address that starts with https://.',
    );
    return undefined;
  }
  if (/\.pdf(?:[?#]|$)/i.test(src)) {
    const address = (await publishMedia(src, line, context))?.address;
    return address === undefined ? undefined : { src: address, from: 'document', href: address };
  }
  const page = await (await import('./course-page.ts')).publishCoursePage(src, line, context);
  return page && { src: page.address, from: 'course', href: page.address, host: page.host };
}

async function placeFrame(node: Element, context: RenderContext): Promise<void> {
  const { src = '', title, width, height, dataStep } = node.properties;
  const address = String(src || (node.properties.dataSrc ?? ''));
  if (!takesWidgets(context)) {
    const href = remoteUrl(address)?.href;
    return replaceElement(node, element(href ? 'a' : 'span', { href }, [text(String(title ?? address))]));
  }
  const settings = await frameSettings(address, lineOf(node), context);
  if (!settings) return replaceElement(node, element('p', { dataStep }, [text(String(title ?? address))]));
  const ratio = Number(width) / Number(height) || (/youtube|vimeo/.test(settings.src) ? 16 / 9 : undefined);
  const named = String(title ?? '') || address.replace(/^https?:\/\/|[?#].*/g, '');
  makeWidget(
    node,
    'web-page',
    { ...settings, title: named, ratio: Number.isFinite(ratio) ? ratio : undefined },
    context,
  );
}

/** Makes a widget of each frame. */
export async function placeFrames(tree: Root, context: RenderContext): Promise<void> {
  for (const node of elementsIn(tree)) if (node.tagName === 'p' && takesWidgets(context)) liftFrame(node);
  for (const node of elementsIn(tree)) if (node.tagName === 'iframe') await placeFrame(node, context);
}
