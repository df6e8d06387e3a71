import { toHtml } from 'hast-util-to-html';
import { cached } from '../../disk-cache.ts';
import type { ReadableFile } from '../file-access.ts';
import type { Background, Picture } from '../model.ts';
import { withHash } from '../names.ts';
import { nearest } from '../typos.ts';
import { publishMedia, openAddress, type MediaContext } from './media.ts';
import { heldBackImage, noticeOfRemote, remoteUrl } from './remote.ts';

type Tone = 'light' | 'dark';

/** A background image, as another tool's deck describes it. The values are CSS. */
export interface WrittenPicture {
  src: string;
  alt?: string;
  size?: string;
  position?: string;
  repeat?: string;
  filter?: string;
  opacity?: string;
  side?: Background['side'];
  isVertical?: boolean;
}

export interface WrittenBackground {
  /** A colour, a gradient or an image's path. */
  background?: string;
  pictures?: WrittenPicture[];
  /** Where they were given. */
  line?: number;
  /** Whether the text is light or dark, unless the background decides. */
  tone?: Tone;
}

/** Anything else is a path. These admit nothing that could end a CSS declaration, or name a file. */
const COLOUR = /^(?:#\w+|[a-z]+|[a-z]+\([\w\s.,%/-]+\))$/i;
const PLAIN_VALUE = /^(?!.*(?:url|src|image)[\w-]*\()[\w\s.,%#/()-]+$/i;
/** At this luminance, black and white text have the same contrast. */
export const MIDDLE_LUMINANCE = 0.18;

/** A slide's background, with the tone of text that can be read on it. */
export async function resolveBackground(
  { background: written, pictures = [], line = 0, tone }: WrittenBackground,
  context: MediaContext,
): Promise<Background | undefined> {
  const isPaint = written && (/^var\(--[\w-]+\)$|gradient\(/.test(written) || COLOUR.test(withHash(written)));
  const paint = isPaint ? await resolvePaint(withHash(written), line, context) : {};
  const images = written && !isPaint && pictures.length === 0 ? [{ src: written }] : pictures;
  const pictured = await resolvePictures(images, line, context);
  const background = { ...paint, ...pictured, tone: pictured.tone ?? paint.tone ?? tone };
  return Object.values(background).some(Boolean) ? background : undefined;
}

async function resolvePaint(written: string, line: number, { reporter }: MediaContext): Promise<Background> {
  if (written.startsWith('var(')) return { colour: written };
  const { colorsNamed, parse, wcagLuminance } = await import('culori');
  if (written.includes('gradient(') && PLAIN_VALUE.test(written)) {
    const { luminanceIn } = await import('../styles/colours.ts');
    return { gradient: written, tone: toneOn(luminanceIn(written)) };
  }
  const parsed = parse(written.toLowerCase());
  if (!parsed) {
    const meant = nearest(written, Object.keys(colorsNamed));
    const remedy = meant ? `Did you mean "${meant}"?` : 'Write one like "#12141a", or give an image’s path.';
    reporter.warn(line, `The background "${written}" is not a colour.`, remedy);
    return {};
  }
  // A colour that is mostly transparent shows the page behind it, so the text keeps its usual tone.
  return { colour: written, tone: (parsed.alpha ?? 1) < 0.5 ? undefined : toneOn(wcagLuminance(parsed)) };
}

async function resolvePictures(
  written: WrittenPicture[],
  line: number,
  context: MediaContext,
): Promise<Background> {
  const side = written.findLast((each) => each.side)?.side;
  const pictures: Picture[] = [];
  for (const each of written) {
    const remote = remoteUrl(each.src);
    if (remote) noticeOfRemote(remote, line, context);
    const image = remote?.href ?? (await publishMedia(each.src, line, context))?.address;
    const alt = each.alt ?? '';
    const placeholder = remote && toHtml(heldBackImage({ src: image, alt }));
    const isContent = side !== undefined || (!covers(each) && opacityOf(each) >= 0.5);
    if (image) pictures.push({ image, alt, style: styleOf(each), isContent, placeholder });
  }
  const [first, second] = pictures;
  if (!first) return {};
  const tone = side || !written[0] ? undefined : await toneOnPicture(written[0], context);
  if (!second && !side && !first.style && !first.placeholder) return { image: first.image, tone };
  return { pictures, side, isVertical: written.some((each) => each.isVertical), tone };
}

function covers({ size = 'cover', repeat = 'no-repeat' }: WrittenPicture): boolean {
  return size === 'cover' || repeat !== 'no-repeat';
}

function styleOf({ size, position, repeat, filter, opacity }: WrittenPicture): string {
  const values = {
    'background-size': size === 'cover' ? undefined : size,
    'background-position': position,
    'background-repeat': repeat,
    filter,
    opacity,
  };
  const given = Object.entries(values).filter(([, value]) => value && PLAIN_VALUE.test(value));
  return given.map(([property, value]) => `${property}:${value}`).join(';');
}

/** The amount in `brightness(60%)` or the like, where 1 changes nothing. */
function amountOf(name: string, filter = ''): number {
  const [, amount = '1', percent] = new RegExp(`${name}\\(([\\d.]+)(%)?`).exec(filter) ?? [];
  return Number(amount) / (percent ? 100 : 1);
}

function opacityOf({ opacity = '1', filter }: WrittenPicture): number {
  return Number(opacity) * amountOf('opacity', filter);
}

function toneOn(luminance: number | undefined): Tone | undefined {
  if (luminance === undefined) return undefined;
  return luminance < MIDDLE_LUMINANCE ? 'light' : 'dark';
}

async function luminanceOf(file: ReadableFile): Promise<number> {
  const [{ default: sharp }, { wcagLuminance }] = await Promise.all([import('sharp'), import('culori')]);
  const average = sharp(file.read()).flatten({ background: '#fff' }).resize(1, 1, { fit: 'fill' });
  const pixel = await average.toColourspace('srgb').raw().toBuffer();
  return wcagLuminance(`#${pixel.toString('hex')}`);
}

async function toneOnPicture(picture: WrittenPicture, context: MediaContext): Promise<Tone | undefined> {
  const { file } = openAddress(picture.src, context);
  if (file.status !== 'readable' || !covers(picture) || opacityOf(picture) < 0.6) return undefined;
  try {
    const luminance = await cached(`luminance ${file.stamp}`, () => luminanceOf(file));
    // Luminance goes roughly with the square of a pixel's value.
    return toneOn(luminance * amountOf('brightness', picture.filter) ** 2);
  } catch {
    // It is not an image, so it has no tone.
    return undefined;
  }
}
