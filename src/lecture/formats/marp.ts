import type { SlideSettings } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { joinPassages, passageOf, type Passage } from '../source/passage.ts';
import type { SlideText } from '../source/split.ts';

const DIRECTIVES =
  'marp theme style headingDivider lang size math title description author image keywords url paginate header footer class color backgroundColor backgroundImage backgroundPosition backgroundRepeat backgroundSize transition'.split(
    ' ',
  );
/** Lectern does these by itself, or they change nothing on a slide. */
const HARMLESS =
  /^(?:marp|headingDivider|math|paginate|title|description|author|keywords|url|image|lang|size)$/;
const DIRECTIVE_LINE = /^\$?(_?)(\w+)[ \t]*:(.*)$/;
const TOOL_COMMENT =
  /^(?:fit|prettier-ignore(?:-start|-end)?|markdownlint-.*|lint (?:disable|enable|ignore).*)$/;

export function looksLikeMarp(fields: Fields, text: string): boolean {
  return (
    ['marp', 'headingDivider', 'paginate', '_class', 'backgroundColor'].some((name) =>
      fields.names.includes(name),
    ) ||
    /^(?:gaia|uncover)$/.test(String(fields.data('theme'))) ||
    /^<!--\s*[$_]?(?:class|paginate|headingDivider|theme|backgroundColor|header|footer):|^!\[bg[ \]]/m.test(
      text,
    )
  );
}

/** The depths of heading that start a slide: a number means that depth and all above it. */
export function headingDepths(fields: Fields, comments: string[]): number[] {
  const inComment = comments.map((text) => /^\s*\$?headingDivider:(.*)/m.exec(text)?.[1]).findLast(Boolean);
  const written = inComment ?? JSON.stringify(fields.data('headingDivider') ?? '');
  const depths = written.match(/[1-6]/g)?.map(Number) ?? [];
  return written.includes('[') ? depths : [1, 2, 3, 4, 5, 6].slice(0, depths[0] ?? 0);
}

/** Follows Marp's directives through a deck. One with an underscore is for its slide, and the rest carry on. */
export class MarpDirectives {
  readonly #reporter: Reporter;
  readonly #lasting: SlideSettings = {};
  #own: SlideSettings = {};
  /** One slide's own header and footer, which usually credit a source. */
  #captions: Passage[] = [];

  constructor(frontMatter: Fields, names: string[], reporter: Reporter) {
    this.#reporter = reporter;
    for (const name of names) {
      const value = /color$/i.test(name) ? frontMatter.colour(name) : frontMatter.data(name);
      this.#follow(name, String(value ?? ''), frontMatter.lineOf(name));
    }
  }

  /** Takes the directives out of a slide's comments. What is left are its notes. */
  apply({ body, comments }: SlideText): { settings: SlideSettings; body: Passage; comments: Passage[] } {
    const notes = comments.filter(
      (comment) => !TOOL_COMMENT.test(comment.text.trim()) && !this.#takeDirectives(comment),
    );
    const settings = { ...this.#lasting, ...this.#own };
    this.#own = {};
    return { settings, body: joinPassages([body, ...this.#captions.splice(0)]), comments: notes };
  }

  #takeDirectives({ text, lines }: Passage): boolean {
    const rows = text.split('\n');
    const isYaml = rows.every((row) => DIRECTIVE_LINE.test(row) || /^(?:\s|- |$)/.test(row));
    const found = rows.map((row) => DIRECTIVE_LINE.exec(row));
    if (!isYaml || !found.some((match) => DIRECTIVES.includes(match?.[2] ?? ''))) return false;
    for (const [index, match] of found.entries()) {
      if (match)
        this.#follow(
          `${match[1]}${match[2]}`,
          match[3]?.trim().replace(/^(["'])(.*)\1$/, '$2') ?? '',
          lines[index] ?? 1,
        );
    }
    return true;
  }

  #follow(written: string, value: string, line: number): void {
    const name = written.replace(/^_/, '');
    const settings = name === written ? this.#lasting : this.#own;
    const image = /^url\(\s*(["']?)(.*)\1\s*\)$/.exec(value)?.[2];
    if (name === 'backgroundColor' || (name === 'backgroundImage' && (image || /^(?:none)?$/.test(value)))) {
      Object.assign(settings, { background: image ?? (value.replace(/^none$/, '') || undefined), line });
    } else if (/^_(?:header|footer)$/.test(written) && value) {
      const { text, lines } = passageOf(`<footer class="footnotes">\n\n${value}\n\n</footer>`, line);
      this.#captions.push({ text, lines: lines.fill(line) });
    } else if (name === 'class') {
      const classes = value.split(/[\s,[\]]+/).filter(Boolean);
      settings.layout = classes.includes('lead') ? 'centre' : undefined;
      for (const other of classes.filter((each) => each !== 'lead')) this.#warn(`class: ${other}`, line);
    } else if (!HARMLESS.test(name) && value && !(name === 'theme' && value === 'default'))
      this.#warn(written, line);
  }

  #warn(directive: string, line: number): void {
    const remedy = 'Remove it. The course’s look is set by "colour", "logo" and "stylesheet" in course.yaml.';
    this.#reporter.warn(line, `Marp’s "${directive}" is not applied.`, remedy);
  }
}
