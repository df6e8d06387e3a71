/** Reads a number as a student may type it, and writes one so that it can be read in only one way. */

const LARGEST = 1e100;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺';
const PLAIN = '0123456789-+';
/** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** The whole part in groups of three, or in India's groups of two and a last of three. */
const GROUPED = /^([1-9]\d{0,2}([,.' ])(?:(?:\d{3}\2)*|(?:\d{2}\2)+)\d{3})(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?$/;
/** One point and three digits is a decimal, although one comma and three digits is a thousand. */
const THREE_DECIMALS = /^\d+\.\d{3}$/;
/** In a language that writes decimals with a comma, 1,500 is one and a half. */
const LONE_COMMA = /(?<=(?<![\d,.' ])\d+),(?=\d+(?![\d,.]))/g;

const translate = (text: string, from: string, to: string): string =>
  [...text].map((character) => to[from.indexOf(character)] ?? character).join('');

function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  const zero = ZEROS.find((each) => code >= each && code < each + 10);
  return zero === undefined ? digit : String(code - zero);
}

function plainText(typed: string): string {
  // Powers and fractions come first, or NFKC would turn 10³ into 103, and 1½ into 11/2.
  return typed
    .replace(/[⁰¹²³⁴-⁹⁻⁺]+/g, (power) => `^${translate(power, SUPERSCRIPTS, PLAIN)}`)
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Nd}/gu, plainDigit)
    .replace(/[−–—‐]/g, '-')
    .replace(/[⁄∕÷]/g, '/')
    .replace(/[’٬]/g, "'")
    .replaceAll('٫', '.')
    .replaceAll('**', '^')
    .replace(/\s+/g, ' ')
    .replace(/ ?([-+/^*x×·⋅e]) ?/gi, '$1')
    .trim()
    .toLowerCase();
}

/** As JavaScript writes it, so that an exponent can be added with no rounding in between. */
function decimal(text: string): string {
  const grouped = THREE_DECIMALS.test(text) ? null : GROUPED.exec(text);
  if (grouped) return `${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? ''}`;
  const plain = UNGROUPED.exec(text);
  return plain ? `${plain[1]}.${plain[2] ?? ''}` : 'NaN';
}

function unsigned(text: string): number {
  const [, whole = '0', above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
  if (above && below) return Number(whole) + Number(above) / Number(below);
  const [, dividend, divisor] = /^([^/]+)\/([^/]+)$/.exec(text) ?? [];
  if (dividend && divisor) return unsigned(dividend) / unsigned(divisor);
  const [, digits, exponent] = /^(.+?)(?:e|[*x×·⋅]10\^)\(?([-+]?\d+)\)?$/.exec(text) ?? [];
  if (digits && exponent) return Number(`${decimal(digits)}e${exponent}`);
  const [, base, power] = /^(.+)\^\(?([-+]?\d+)\)?$/.exec(text) ?? [];
  if (base === '10') return Number(`1e${power}`);
  return base ? Number(decimal(base)) ** Number(power) : Number(decimal(text));
}

/** A unit as it is written, and as a keyboard without its signs gives it. */
function spellingsOf(unit: string): string[] {
  const withCaret = unit.replace(/[⁰¹²³⁴-⁹⁻]+/g, (power) => `^${translate(power, SUPERSCRIPTS, PLAIN)}`);
  const all = [unit, withCaret, unit.normalize('NFKC'), unit.replace(/[µμ]/, 'u'), unit.replace(/^°.+/, '°')];
  return all.filter(Boolean);
}

function withoutUnit(text: string, unit: string): string {
  const sign = /^[-+−]?/.exec(text)?.[0] ?? '';
  for (const spelling of spellingsOf(unit)) {
    if (text.endsWith(spelling)) return text.slice(0, -spelling.length);
    if (text.startsWith(sign + spelling)) return sign + text.slice(sign.length + spelling.length);
  }
  return text;
}

/** Nothing unless the whole text is one number, with at most the question's own unit beside it. */
export function readNumber(typed: string, unit = '', decimalComma = false): number | undefined {
  const text = withoutUnit(typed.trim(), unit);
  const [, sign, rest = ''] = /^([-+]?)(.*)$/.exec(plainText(text)) ?? [];
  const size = unsigned(decimalComma ? rest.replace(LONE_COMMA, '.') : rest);
  if (!(size <= LARGEST)) return undefined;
  return sign === '-' && size > 0 ? -size : size;
}

/** Such as 6.02×10²³. */
export function scientific(value: number): string {
  const [digits, exponent = ''] = Number(value.toPrecision(12)).toExponential().replace('+', '').split('e');
  return `${digits}×10${translate(exponent, PLAIN, SUPERSCRIPTS)}`.replace(/^(-?)1×/, '$1').replace('-', '−');
}

/** Thousands are set apart by a space, since a comma would be a decimal point to half the class. */
export function formatNumber(value: number, unit = ''): string {
  const size = Math.abs(value);
  const [whole = '', fraction] = String(Number(size.toPrecision(12))).split('.');
  const grouped = whole.length > 4 ? whole.replace(/\B(?=(?:\d{3})+$)/g, '\u202f') : whole;
  const plain = `${value < 0 ? '−' : ''}${grouped}${fraction ? `.${fraction}` : ''}`;
  const text = size >= 1e12 || (size > 0 && size < 1e-6) ? scientific(value) : plain;
  return /^[%°]?$/.test(unit) ? text + unit : `${text} ${unit}`;
}
