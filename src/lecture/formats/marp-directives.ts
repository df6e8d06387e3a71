import type { SlideSettings } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import type { Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import type { PlannedSlide } from './format.ts';

const DIRECTIVES =
  /^(?:marp|theme|style|headingDivider|lang|size|math|title|description|author|image|keywords|url|paginate|header|footer|class|color|background(?:Color|Image|Position|Repeat|Size)|transition)$/;
/** Lectern does these by itself, or they change nothing on a slide. */
const HARMLESS =
  /^(?:marp|headingDivider|math|paginate|title|description|author|keywords|url|image|lang|size)$/;
const DIRECTIVE_LINE = /^\$?(_?)(\w+)[ \t]*:(.*)$/;
/** A further line of a value that takes several. */
const CONTINUED_LINE = /^(?:\s|- |$)/;
const TOOL_COMMENT =
  /^(?:fit|prettier-ignore(?:-start|-end)?|markdownlint-.*|lint (?:disable|enable|ignore).*)$/;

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
  apply(slide: SlideInFile): PlannedSlide {
    const comments: Passage[] = [];
    for (const comment of slide.parsed.comments) {
      if (holdsDirectives(comment.text)) this.#followAll(comment, slide.line);
      else if (!TOOL_COMMENT.test(comment.text.trim())) comments.push(comment);
    }
    const planned = {
      slide,
      comments,
      settings: { ...this.#lasting, ...this.#own },
      additions: this.#captions,
    };
    this.#own = {};
    this.#captions = [];
    return planned;
  }

  #followAll({ text, lines }: Passage, slideLine: number): void {
    for (const [index, row] of text.split('\n').entries()) {
      const [, underscore, name, value = ''] = DIRECTIVE_LINE.exec(row) ?? [];
      const unquoted = value.trim().replace(/^(["'])(.*)\1$/, '$2');
      if (name) this.#follow(`${underscore}${name}`, unquoted, slideLine + (lines[index] ?? 0));
    }
  }

  #follow(written: string, value: string, line: number): void {
    const name = written.replace(/^_/, '');
    const settings = name === written ? this.#lasting : this.#own;
    const image = /^url\(\s*(["']?)(.*)\1\s*\)$/.exec(value)?.[2];
    const isNone = value === '' || value === 'none';
    if (name === 'backgroundColor' || (name === 'backgroundImage' && (image || isNone))) {
      settings.background = isNone ? undefined : (image ?? value);
      settings.line = line;
    } else if (/^_(?:header|footer)$/.test(written) && value) {
      const rows = ['<footer class="footnotes">', '', value, '', '</footer>'];
      this.#captions.push({ text: rows.join('\n'), lines: rows.map(() => line) });
    } else if (name === 'class') {
      const classes = value.split(/[\s,[\]]+/).filter(Boolean);
      settings.layout = classes.includes('lead') ? 'centre' : undefined;
      for (const other of classes.filter((each) => each !== 'lead')) this.#warn(`class: ${other}`, line);
    } else if (!HARMLESS.test(name) && value && !(name === 'theme' && value === 'default')) {
      this.#warn(written, line);
    }
  }

  #warn(directive: string, line: number): void {
    const remedy = 'Remove it. The course’s look is set by "colour", "logo" and "stylesheet" in course.yaml.';
    this.#reporter.notice(line, `Marp’s "${directive}" is not applied.`, remedy);
  }
}

/** The comment is all YAML, and at least one of its names is a directive. */
function holdsDirectives(comment: string): boolean {
  const rows = comment.split('\n');
  const isYaml = rows.every((row) => DIRECTIVE_LINE.test(row) || CONTINUED_LINE.test(row));
  return isYaml && rows.some((row) => DIRECTIVES.test(DIRECTIVE_LINE.exec(row)?.[2] ?? ''));
}
