const SAMPLE_SIDE = 128;
const DARK = 90;
/** A plot's bars or curves may well be coloured, but its axes and labels are not. */
const LEAST_SHARE = 0.25;

/** Whether a picture is drawn in a dark colour on a transparent ground, as plots and plans often are. */
export async function hasDarkLines(bytes: Buffer): Promise<boolean> {
  const { default: sharp } = await import('sharp');
  const { hasAlpha, format } = await sharp(bytes).metadata();
  // Such a drawing has colours of its own for a dark page.
  if (!hasAlpha || (format === 'svg' && /color-scheme|light-dark/.test(bytes.toString()))) return false;
  const pixels = await sharp(bytes)
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill' })
    .toColourspace('srgb')
    .raw()
    .toBuffer();
  let [edges, dark] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    // In so small a copy, lines and outlines are what is partly transparent.
    if (alpha < 16 || alpha > 240) continue;
    edges += 1;
    if (Math.max(red, green, blue) < DARK) dark += 1;
  }
  return dark > edges * LEAST_SHARE;
}
