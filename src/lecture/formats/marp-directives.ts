import { parseDocument } from 'yaml';
import type { Fields } from '../settings/fields.ts';
import { mergeSettings, type SlideSettings } from '../slide-settings.ts';
import { passageAt, type Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import { importOf } from '../styles/style-source.ts';
import { noticeNotApplied, transitionLike } from './common.ts';
import type { PlanContext, PlannedSlide } from './format.ts';

const DIRECTIVES =
  /^(?:marp|theme|style|headingDivider|lang|size|math|title|description|author|image|keywords|url|paginate|header|footer|class|color|background(?:Color|Image|Position|Repeat|Size)|transition)$/;
/** Lectern does these by itself, or they change nothing on a slide. */
const HARMLESS = /^(?:marp|headingDivider|math|title|description|author|keywords|url|image|lang)$/;
const DIRECTIVE_LINE = /^\$?(_?)(\w+)[ \t]*:(.*)$/;
/** A further line of a value that takes several. */
const CONTINUED_LINE = /^(?:\s|- |$)/;
const TOOL_COMMENT =
  /^(?:fit|prettier-ignore(?:-start|-end)?|markdownlint-.*|lint (?:disable|enable|ignore).*)$/;
/** Where a theme is usually kept, from the deck's folder. */
const THEME_FOLDERS = ['', 'themes/', '../themes/', '../'];

/** The directives that hold for a slide, each with the line that gave it. */
type Directives = Map<string, { value: string; line: number }>;

/** Follows Marp's directives through a deck. One with an underscore is for its slide, and the rest carry on. */
export class MarpDirectives {
  readonly #file: PlanContext;
  readonly #lasting: Directives = new Map();
  readonly #own: Directives = new Map();
  #centresAll = false;

  constructor(file: PlanContext) {
    this.#file = file;
    const { frontMatter, otherNames } = file;
    for (const name of [...otherNames, 'transition'].filter((each) => frontMatter.has(each))) {
      this.#follow(name, valueIn(frontMatter, name), frontMatter.lineOf(name));
    }
  }

  /** Takes the directives out of a slide's comments. What is left are its notes. */
  apply(slide: SlideInFile): PlannedSlide {
    const comments: Passage[] = [];
    for (const comment of slide.parsed.comments) {
      if (holdsDirectives(comment.text)) this.#followAll(comment, slide.line);
      else if (!TOOL_COMMENT.test(comment.text.trim())) comments.push(comment);
    }
    const settings = mergeSettings({ layout: this.#centresAll ? 'centre' : undefined }, this.#settings());
    // One slide's own header or footer usually credits a source, so readers get it too.
    const additions = ['header', 'footer'].flatMap((name) => {
      const { value, line = 0 } = this.#own.get(name) ?? {};
      return value ? [passageAt(`<div class="off-slide">\n\n${value}\n\n</div>`, line)] : [];
    });
    this.#own.clear();
    return { slide, comments, settings, additions };
  }

  #followAll({ text, lines }: Passage, slideLine: number): void {
    const rows = text.split('\n');
    for (const [index, row] of rows.entries()) {
      const [, underscore, name, value = ''] = DIRECTIVE_LINE.exec(row) ?? [];
      if (!name) continue;
      const next = rows.findIndex((each, later) => later > index && DIRECTIVE_LINE.test(each));
      const continued = rows.slice(index + 1, next < 0 ? undefined : next);
      this.#follow(`${underscore}${name}`, valueOf(value, continued), slideLine + (lines[index] ?? 0));
    }
  }

  #follow(written: string, value: string, line: number): void {
    const { deck, reporter } = this.#file;
    const name = written.replace(/^_/, '');
    const isApplied = name === 'size' ? value === '16:9' : DIRECTIVES.test(name);
    const directives = written.startsWith('_') ? this.#own : this.#lasting;
    if (!isApplied) noticeNotApplied(`Marp’s "${written}"`, line, reporter);
    else if (name === 'style') deck.styles.push({ css: value, line: value.includes('\n') ? line + 1 : line });
    else if (name === 'theme') this.#useTheme(value, line);
    else if (!HARMLESS.test(name)) directives.set(name, { value, line });
  }

  #useTheme(name: string, line: number): void {
    const { deck, hasFile, reporter } = this.#file;
    this.#centresAll = name === 'uncover';
    if (name === 'default') return;
    const path = THEME_FOLDERS.map((folder) => `${folder}${name}.css`).find(hasFile);
    const remedy = `Put its CSS beside the deck as ${name}.css, or remove this.`;
    if (path) deck.styles.unshift({ css: importOf(path), line });
    else reporter.notice(line, `Marp’s theme "${name}" is not applied.`, remedy);
  }

  #settings(): SlideSettings {
    const directives = new Map([...this.#lasting, ...this.#own]);
    const get = (name: string): string | undefined => directives.get(name)?.value;
    const given = (name: string): string | undefined => get(name)?.replace(/^none$/, '') || undefined;
    const classes = get('class')
      ?.split(/[\s,[\]]+/)
      .filter(Boolean);
    const image = given('backgroundImage');
    const src = /^url\(\s*(["']?)(.*)\1\s*\)$/.exec(image ?? '')?.[2];
    const picture = {
      size: given('backgroundSize'),
      position: given('backgroundPosition'),
      repeat: given('backgroundRepeat'),
    };
    const transition = get('transition')?.split(' ')[0] || undefined;
    return {
      classes,
      layout: classes?.includes('lead') ? 'centre' : undefined,
      tone: classes?.includes('invert') ? 'light' : undefined,
      background: (src ? undefined : image) ?? given('backgroundColor'),
      pictures: src ? [{ src, ...picture }] : undefined,
      line: directives.get(image ? 'backgroundImage' : 'backgroundColor')?.line,
      style: given('color') && `color:${given('color')}`,
      header: get('header'),
      footer: get('footer'),
      slideNumbers: directives.has('paginate') ? /^(?:true|hold)$/.test(get('paginate') ?? '') : undefined,
      transition: transitionLike(transition, directives.get('transition')?.line ?? 1, this.#file.reporter),
    };
  }
}

function valueIn(frontMatter: Fields, name: string): string {
  return String((/color$/i.test(name) ? frontMatter.colour(name) : frontMatter.data(name)) ?? '');
}

/** Marp takes a plain value as it stands, even where YAML would not. */
function valueOf(first: string, continued: string[]): string {
  const plain = [first, ...continued].join(' ').trim();
  if (!/^[|>"'-]/.test(plain)) return plain;
  const document = parseDocument(['value:' + first, ...continued].join('\n'), { schema: 'failsafe' });
  return document.errors.length > 0 ? plain : String(document.toJS().value ?? '');
}

/** The comment is all YAML, and at least one of its names is a directive. */
function holdsDirectives(comment: string): boolean {
  const rows = comment.split('\n');
  const isYaml = rows.every((row) => DIRECTIVE_LINE.test(row) || CONTINUED_LINE.test(row));
  return isYaml && rows.some((row) => DIRECTIVES.test(DIRECTIVE_LINE.exec(row)?.[2] ?? ''));
}
