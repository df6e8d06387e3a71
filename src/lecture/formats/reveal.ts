/** Markdown for reveal.js and remark. So far they differ from Lectern's own only in their notes. */
import type { Fields } from '../settings/fields.ts';
import type { Format, HasSign } from './format.ts';
import { lectern } from './lectern.ts';

/** Settings of reveal-md and HedgeDoc, which both present Markdown with reveal.js. */
const OWN_SETTINGS = ['revealOptions', 'slideOptions', 'separator', 'verticalSeparator', 'notesSeparator'];
const OWN_THEME = /^(?:black|white|league|beige|night|serif|simple|solarized|moon|sky|blood)$/;
const OWN_SYNTAX = /<!--\s*\.(?:element|slide):/;

export function looksLikeReveal(frontMatter: Fields, hasSign: HasSign): boolean {
  const hasOwnTheme = OWN_THEME.test(String(frontMatter.data('theme')));
  return OWN_SETTINGS.some((name) => frontMatter.has(name)) || hasOwnTheme || hasSign(OWN_SYNTAX);
}

export const reveal: Format = {
  ...lectern,
  name: 'reveal',
  // Four dashes start a vertical slide. As an underline, they would hide that slide in the note above.
  forcedRuler: lectern.ruler,
  noteLabel: /[ \t]*(?:notes?:(?![:/])|\?\?\?(?!\?))/iy,

  plan(slides, file) {
    const separator = file.frontMatter.text('notesSeparator');
    // It is a pattern, such as ^\s*[Nn]otes?:, so only its letters are compared.
    const letters = separator?.replace(/\\[a-z]|\P{L}/giu, '');
    if (letters !== undefined && !/^n+otes?$/i.test(letters)) {
      const cause = `Lectern does not know "${separator}" as the start of a note, so the notes would be public.`;
      file.frontMatter.error(
        'notesSeparator',
        cause,
        'Start each note with "Note:", and set this to the same.',
      );
    }
    return lectern.plan(slides, {
      ...file,
      otherNames: file.otherNames.filter((name) => name !== 'notesSeparator'),
    });
  },
};

export const remark: Format = { ...lectern, name: 'remark', noteLabel: /[ \t]*\?\?\?(?!\?)/y };
