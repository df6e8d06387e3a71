/** Reads a lecture's CSS into a flat list of rules, with the files that it names published. */
import { dirname } from 'node:path';
import postcss, { CssSyntaxError, type AtRule, type Container } from 'postcss';
import { nameWithin, readText } from '../files.ts';
import { createReporter, type Problem, type Reporter } from '../problem.ts';
import { publishUrls } from '../render/css-urls.ts';
import { isExternal, openAddress, type MediaContext } from '../render/media.ts';
import { DEEPEST } from '../source/depth-limit.ts';
import type { StyleSource } from './style-source.ts';

export interface Declaration {
  property: string;
  value: string;
  important?: boolean;
}

/** Where a rule stands. */
interface Place {
  /** The `@media` and the like that it is in, outermost first. */
  conditions: string[];
  selectors: string[];
  /** The id of the one slide that it is for. */
  slide?: string;
}

export interface Rule extends Place {
  declarations: Declaration[];
  notice: (cause: string, remedy: string) => void;
}

export interface CssContext extends Omit<MediaContext, 'folder' | 'reporter'> {
  problems: Problem[];
  rem: number;
  hasUtilities: boolean;
}

/** A `url()` matches too, so that a file named `2rem.png` is passed over. */
const URL_OR_REMS = /url\([^)]*\)|(?<![\w.])(\d*\.?\d+)rem\b/g;
/** These could name a file without `url(`. */
const HIDDEN_ADDRESS = /(?:image-set|\bimage|\bsrc)\(|\\[^"'(]{0,40}\(/i;
/** The controls are set in these, so no lecture may replace them. */
const OWN_FONT = /bricolage|instrument sans|jetbrains mono|stix|system-ui|menlo|consolas|\\/i;
const MOST_SELECTORS = 500;
const MOST_IMPORTS = 50;

export class CssReader {
  readonly rules: Rule[] = [];
  readonly fontFaces: Declaration[][] = [];
  readonly keyframes = new Map<string, { selector: string; declarations: Declaration[] }[]>();
  readonly #context: CssContext;
  #imports = 0;

  constructor(context: CssContext) {
    this.#context = context;
  }

  async read({ css, path, line }: StyleSource, place: Place): Promise<void> {
    const { problems, dir } = this.#context;
    const reporter = createReporter(problems, nameWithin(dir, path), (within) => line + within - 1);
    try {
      // Sass's comments are common in decks. Without `map`, a comment could make PostCSS open a file.
      const root = postcss.parse(css.replace(/^[ \t]*\/\/.*/gm, ''), { map: { prev: false } });
      await this.#readBlock(root, place, { ...this.#context, folder: dirname(path), reporter }, 0);
    } catch (error) {
      if (!(error instanceof CssSyntaxError)) throw error;
      reporter.warn(
        error.line ?? 1,
        `These styles are left out, since they cannot be read: ${error.reason}.`,
        'Correct the CSS.',
      );
    }
  }

  async #readBlock(block: Container, place: Place, media: MediaContext, depth: number): Promise<void> {
    if (depth > DEEPEST || place.selectors.length > MOST_SELECTORS)
      throw block.error('The rules are nested too deep');
    const declarations = await this.#declarationsIn(block, media);
    if (declarations.length > 0 && place.selectors.length > 0) {
      this.rules.push({
        ...place,
        declarations,
        notice: (cause, remedy) => media.reporter.notice(lineOf(block), cause, remedy),
      });
    }
    for (const node of block.nodes ?? []) {
      if (node.type === 'atrule') await this.#readAtRule(node, place, media, depth);
      if (node.type !== 'rule') continue;
      const selectors = nest(place.selectors, node.selectors);
      await this.#readBlock(node, { ...place, selectors }, media, depth + 1);
    }
  }

  async #readAtRule(rule: AtRule, place: Place, media: MediaContext, depth: number): Promise<void> {
    const name = rule.name.toLowerCase();
    if (/^(?:media|supports|container|layer)$/.test(name)) {
      const conditions =
        name === 'layer' ? place.conditions : [...place.conditions, `@${name} ${inert(rule.params)}`];
      await this.#readBlock(rule, { ...place, conditions }, media, depth + 1);
    } else if (name === 'import') {
      await this.#import(rule, place, media);
    } else if (name === 'font-face') {
      const face = await this.#declarationsIn(rule, media);
      if (!face.some(({ property, value }) => property === 'font-family' && OWN_FONT.test(value)))
        this.fontFaces.push(face);
    } else if (name.endsWith('keyframes') && /^[\w-]+$/.test(rule.params)) {
      const frames = [];
      for (const frame of rule.nodes?.filter((node) => node.type === 'rule') ?? []) {
        frames.push({
          selector: inert(frame.selector),
          declarations: await this.#declarationsIn(frame, media),
        });
      }
      this.keyframes.set(rule.params, frames);
    } else if (name !== 'charset' && !(name === 'apply' && this.#context.hasUtilities)) {
      media.reporter.notice(
        lineOf(rule),
        `@${name} is not applied.`,
        'Remove it, or put it in the course’s stylesheet.',
      );
    }
  }

  async #import(rule: AtRule, place: Place, media: MediaContext): Promise<void> {
    const [, address = ''] = /^(?:url\(\s*)?["']?([^"')]*)/i.exec(rule.params) ?? [];
    const notice = (why: string, remedy: string): void =>
      media.reporter.notice(lineOf(rule), `The stylesheet ${address} is not applied, since ${why}.`, remedy);
    if (isExternal(address))
      return notice('it is on another site', 'Save a copy in the course, and give its path.');
    const { path, file } = openAddress(address, media);
    if (file.status !== 'refused' && (file.status !== 'readable' || !/\.s?css$/i.test(path))) {
      return notice('there is no such CSS file', 'Put it beside the lecture, or remove its name.');
    }
    if (++this.#imports > MOST_IMPORTS)
      throw rule.error(`There are more than ${MOST_IMPORTS} imports, or one leads back to itself`);
    const css = readText(file, address, media.reporter, lineOf(rule));
    if (css !== undefined) await this.read({ css, path, line: 1 }, place);
  }

  async #declarationsIn(block: Container, media: MediaContext): Promise<Declaration[]> {
    const declarations: Declaration[] = [];
    for (const node of block.nodes ?? []) {
      const line = lineOf(node);
      const utilities =
        node.type === 'atrule'
          ? node.name === 'apply' && node.params
          : node.type === 'decl' && /^--(?:uno|at-apply)$/.test(node.prop) && node.value;
      if (utilities && this.#context.hasUtilities) {
        declarations.push(...(await this.#applied(utilities, line, media)));
      } else if (node.type === 'decl') {
        const isPlain =
          /^[\w-]+$/.test(node.prop) &&
          !HIDDEN_ADDRESS.test(node.value) &&
          !/(?<![\w-])\$[a-z]/i.test(node.value);
        const value = isPlain ? await this.#valueOf(node.value, line, media) : '';
        const property = node.prop.startsWith('--') ? node.prop : node.prop.toLowerCase();
        if (value) declarations.push({ property, value, important: node.important });
        else if (!isPlain)
          media.reporter.notice(
            line,
            `"${node.prop}" is not applied.`,
            'Write it as plain CSS, with url() for a file.',
          );
      }
    }
    return declarations;
  }

  /** The declarations that `@apply` stands for. */
  async #applied(written: string, line: number, media: MediaContext): Promise<Declaration[]> {
    const { utilityCss } = await import('./utilities.ts');
    const names = written.match(/[^\s"']+/g) ?? [];
    const { css, matched } = await utilityCss(names.filter((name) => !name.includes(':')));
    for (const name of names.filter((each) => !matched.has(each))) {
      media.reporter.notice(line, `"${name}" is not applied.`, 'Write it as plain CSS.');
    }
    const atLine: Reporter = {
      ...media.reporter,
      warn: (_, cause, remedy) => media.reporter.warn(line, cause, remedy),
    };
    const declarations: Declaration[] = [];
    for (const rule of postcss.parse(css, { map: { prev: false } }).nodes) {
      if (rule.type !== 'rule' || rule.selector.startsWith(':where')) continue;
      declarations.push(...(await this.#declarationsIn(rule, { ...media, reporter: atLine })));
    }
    const hasBorder = declarations.some(({ property }) => /^border.*-width$/.test(property));
    return hasBorder ? [{ property: 'border', value: '0 solid #8884' }, ...declarations] : declarations;
  }

  async #valueOf(written: string, line: number, media: MediaContext): Promise<string> {
    // The page's own rem is for the controls, and is not the one that the deck was written with.
    const inPixels = written.replace(URL_OR_REMS, (whole, rems?: string) =>
      rems ? `${Number((Number(rems) * this.#context.rem).toFixed(2))}px` : whole,
    );
    return inert(await publishUrls(inPixels, line, media));
  }
}

function lineOf({ source }: Pick<Container, 'source'>): number {
  return source?.start?.line ?? 1;
}

/** Text on one line and with its braces escaped, so that no browser can find the end of a rule in it. */
export function inert(text: string): string {
  return text.trim().replace(/\s+/g, ' ').replace(/\\?\{/g, '\\7b ').replace(/\\?\}/g, '\\7d ');
}

function nest(outer: string[], inner: string[]): string[] {
  if (outer.length === 0) return inner;
  return outer.flatMap((parent) =>
    inner.map((own) => (own.includes('&') ? own.replaceAll('&', () => parent) : `${parent} ${own}`)),
  );
}
