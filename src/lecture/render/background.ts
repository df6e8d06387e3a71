import type { Slide } from '../model.ts';
import { nearest, withHash } from '../names.ts';
import { publishMedia, openAddress, type MediaContext } from './media.ts';

type Tone = 'light' | 'dark';

/** Anything else is a path. It admits nothing that could end a CSS declaration. */
const COLOUR = /^(?:#\w+|[a-z]+|[a-z]+\([\w\s.,%/-]+\))$/i;
/** At this luminance, black and white text have the same contrast. */
const MIDDLE = 0.18;

/** A background, with the tone of text that can be read on it. */
export async function resolveBackground(
  written: string,
  line: number,
  context: MediaContext,
): Promise<Slide['background']> {
  if (/^var\(--[\w-]+\)$/.test(written)) return { colour: written };
  if (/gradient\(/.test(written)) {
    context.reporter.warn(line, 'A gradient is not applied.', 'Use one colour, or save it as an image.');
    return undefined;
  }
  if (COLOUR.test(withHash(written))) return resolveColour(withHash(written), line, context);
  const media = await publishMedia(written, line, context);
  return media && { image: media.address, tone: await toneOnImage(written, context) };
}

async function resolveColour(
  colour: string,
  line: number,
  { reporter }: MediaContext,
): Promise<Slide['background']> {
  const { colorsNamed, parse, wcagLuminance } = await import('culori');
  const parsed = parse(colour.toLowerCase());
  if (!parsed) {
    const meant = nearest(colour, Object.keys(colorsNamed));
    const remedy = meant ? `Did you mean "${meant}"?` : 'Write one like "#12141a", or give an image’s path.';
    reporter.warn(line, `The background "${colour}" is not a colour.`, remedy);
    return undefined;
  }
  // A colour that is mostly transparent shows the page behind it, so the text keeps its usual tone.
  return { colour, tone: (parsed.alpha ?? 1) < 0.5 ? undefined : toneOn(wcagLuminance(parsed)) };
}

function toneOn(luminance: number): Tone {
  return luminance < MIDDLE ? 'light' : 'dark';
}

async function toneOnImage(address: string, context: MediaContext): Promise<Tone | undefined> {
  const { file } = openAddress(address, context);
  if (file.status !== 'readable') return undefined;
  const [{ default: sharp }, { wcagLuminance }] = await Promise.all([import('sharp'), import('culori')]);
  try {
    const average = sharp(file.read()).flatten({ background: '#fff' }).resize(1, 1, { fit: 'fill' });
    const pixel = await average.toColourspace('srgb').raw().toBuffer();
    return toneOn(wcagLuminance(`#${pixel.toString('hex')}`));
  } catch {
    // It is not an image, so it has no tone.
    return undefined;
  }
}
