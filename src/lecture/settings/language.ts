import type { Direction } from '../model.ts';
import type { Fields } from './fields.ts';

export const LANGUAGE_SETTINGS = ['language', 'lang', 'dir'];

const RIGHT_TO_LEFT_SCRIPT = /^(?:Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg|Mand|Samr)$/;

function readLanguage(fields: Fields): string | undefined {
  const name = fields.has('language') ? 'language' : 'lang';
  const written = fields.text(name);
  if (written === undefined) return undefined;
  const code = written.replace('_', '-');
  if (/^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i.test(code)) return new Intl.Locale(code).baseName;
  return fields.error(name, `"${written}" is not a language code.`, 'Write one like en, en-GB or fr.');
}

function readDirection(fields: Fields): Direction | undefined {
  // reveal.js has a switch for it.
  if (fields.has('rtl')) return fields.flag('rtl') ? 'rtl' : 'ltr';
  const written = fields.text('dir')?.toLowerCase() ?? 'auto';
  if (written === 'rtl' || written === 'ltr') return written;
  return written === 'auto' ? undefined : fields.error('dir', `"dir" is "${written}".`, 'Write rtl or ltr.');
}

function directionOf(language: string): Direction {
  return RIGHT_TO_LEFT_SCRIPT.test(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}

/** The language and direction that the first of some groups of settings gives. A language implies its direction. */
export function readWriting(groups: Fields[]): { language?: string; direction?: Direction } {
  const language = groups.map(readLanguage).find(Boolean);
  const direction = groups.map(readDirection).find(Boolean) ?? (language && directionOf(language));
  return { ...(language && { language }), ...(direction && { direction }) };
}
