import { publishMedia, type MediaContext } from './media.ts';

const URL_FUNCTION = /\burl\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*?))\s*\)/gi;
/** An address that is empty, an element of the page or the file itself. */
const NAMES_NO_FILE = /^(?:$|#|data:)/;

/** CSS with the file in each `url()` published. One that cannot be is reported at `line`, and becomes `none`. */
export async function publishUrls(css: string, line: number, context: MediaContext): Promise<string> {
  const replacements: string[] = [];
  for (const [whole, ...forms] of css.matchAll(URL_FUNCTION)) {
    const address = forms.find((form) => form !== undefined) ?? '';
    if (NAMES_NO_FILE.test(address)) {
      replacements.push(whole);
    } else {
      const media = await publishMedia(address, line, context);
      replacements.push(media ? `url(${JSON.stringify(media.address)})` : 'none');
    }
  }
  return css.replace(URL_FUNCTION, () => replacements.shift() ?? 'none');
}
