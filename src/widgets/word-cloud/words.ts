export const LONGEST_WORD = 40;

const OPENING = /^["“”„«»‹›「『¿¡\s]+/u;
const CLOSING = /["“”«»‹›」』.,;。、！？؟\s]+$/u;
/** Only after a word, since "n!" and "5!" are factorials. */
const EXCLAIMED = /(?<=[\p{L}\p{M}]{2}|[\p{Script=Han}"“”»’])\s*[!?]+$/u;
/** Only as a pair, since "f'" is a derivative. */
const SINGLE_QUOTED = /^['‘’‚]([^'‘’]+)['‘’]$/u;

/** Runs of anything but superscripts, subscripts, fractions and number sets, whose plain forms mean something else. */
const HAS_PLAIN_FORM = /[^²³¹¼-¾\u02b0-\u02e4\u1d2c-\u1dbf\u2070-\u209f\u2150-\u215fℂℍℕℙℚℝℤ]+/gu;
/** As in "e-mail", but not in "a-b". */
const HYPHEN_BETWEEN_WORDS = /(?<=\p{L}{2})[-‐–](?=\p{L})|(?<=\p{L})[-‐–](?=\p{L}{2})/gu;
const SPACE_OUTSIDE_NUMBERS = /(?<!\d) | (?!\d)/g;

/** Drops the quotes and full stop around a word, but leaves "C++", ".NET" and "n!" whole. */
export function bare(text: string): string {
  const less = text.replace(EXCLAIMED, '').replace(OPENING, '').replace(CLOSING, '');
  const unquoted = less.replace(SINGLE_QUOTED, '$1');
  return unquoted && unquoted !== text ? bare(unquoted) : text;
}

/** The same for every spelling that differs only in spacing, or in the way that a keyboard encodes it. */
export function normalise(text: string): string {
  return text
    .replace(HAS_PLAIN_FORM, (run) => run.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ')
    .replace(SPACE_OUTSIDE_NUMBERS, '');
}

/** Through upper case, so that "ß" meets "ss", and a Greek final sigma its other form. */
function foldCase(text: string): string {
  // Turkish "İ" is the capital of "i", and "ı" is another letter.
  const lower = text.toLowerCase().replaceAll('i\u0307', 'i');
  return lower.replace(/[^ı]+/g, (run) => run.toUpperCase());
}

/** As `normalise`, and also the same whatever the case, the hyphens and the punctuation around it. */
export function fold(text: string): string {
  const words = normalise(bare(text).replace(HYPHEN_BETWEEN_WORDS, ''));
  return foldCase(bare(words)).normalize('NFC');
}

/** The spelling that most gave, or the earliest of those that tie. */
export function commonest(spellings: string[]): string {
  const counts = new Map<string, number>();
  for (const text of spellings) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
