/**
 * Finds a `release` or `draft` that was meant, but is not read. Any other unknown setting is only a warning.
 * These are errors, since a build that went on would publish what its author meant to hold back.
 */
import type { Reporter } from '../problem.ts';
import { countNewlines } from '../source/text.ts';
import { nearest } from '../typos.ts';
import type { Fields } from './fields.ts';

/** What people add to the name, as in `release_date` and `releaseAt`. */
const TIME_SUFFIX = /(?:date|time|day|at|on|from|after|until)+$/;
/** Other tools' names for a release. They often hold a day in the past, which does no harm. */
const OTHER_NAME = /^(?:pub|publish|published|available|embargo|unlock)$/;
/** The start of a block of settings, in YAML or TOML or with an editor's smart dashes, and its lines up to the next such mark. */
const SETTINGS_BLOCK = /^(---+|\+\+\+|-?[–—]-?)(?:toml|ya?ml)?[ \t]*\n((?:.*\n){1,40}?)(?=\1[ \t]*$)/gm;
const SETTING = /^["']?([a-z][\w-]*)["']?[ \t]*[:=][ \t]*(.*)$/gm;

/** The setting that holds something back, if a name with this value must have been meant for one. */
function meantSetting(name: string, value: string): 'release' | 'draft' | undefined {
  const key = name.toLowerCase().replace(/[\s_-]/g, '');
  const stem = key.replace(TIME_SUFFIX, '');
  if (nearest(key, ['release']) ?? nearest(stem, ['release'])) return 'release';
  if (OTHER_NAME.test(stem) && Date.parse(value.replaceAll('"', '')) > Date.now()) return 'release';
  if (key === 'publish' && /^(?:false|no)$/i.test(value)) return 'draft';
  return nearest(key, ['draft']) && /^(?:true|yes)$/i.test(value) ? 'draft' : undefined;
}

/** Reports each of the unknown `names` that is one of them mistyped, and returns the others. */
export function refuseMistyped(fields: Fields, names: string[]): string[] {
  return names.filter((name) => {
    const meant = meantSetting(name, String(fields.data(name)));
    if (!meant) return true;
    const cause = `Lectern has no setting "${name}", so this would hold nothing back.`;
    const remedy = `Did you mean "${meant}"? If not, give it a name that is less alike.`;
    fields.error(name, cause, remedy, 'release');
    return false;
  });
}

/** Reports one that stands in a block after the offset `from`, where the front matter ends. */
export function refuseMisplaced(text: string, from: number, reporter: Reporter): void {
  // From the first listing on, such a block may be an example.
  const listing = text.slice(from).search(/^[ \t>]*(?:```|~~~)/m);
  const body = text.slice(from, listing < 0 ? undefined : from + listing);
  for (const { 0: block, 1: mark, index } of body.matchAll(SETTINGS_BLOCK)) {
    // A block with a heading after a blank line is a slide.
    if (/\n\n#+ /.test(block)) continue;
    for (const { 1: name = '', 2: value = '', index: within } of block.matchAll(SETTING)) {
      if (!meantSetting(name, value.trim())) continue;
      const line = 1 + countNewlines(text, 0, from + index + within);
      const remedy = !mark?.startsWith('---')
        ? 'Write the front matter between lines of ---, with each setting as name: value.'
        : 'Make the front matter the first thing in the file, above any comment or import, and put this in it.';
      reporter.error(
        line,
        `"${name}" is not in the front matter, so it would hold nothing back.`,
        remedy,
        'release',
      );
    }
  }
}
