/** Takes a fragment page apart: each part's HTML, and the styles and scripts that the lecture needs for them. */
import { hash } from 'node:crypto';
import type { Element, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toHtml } from 'hast-util-to-html';
import { SKIP, visit } from 'unist-util-visit';
import type { AstroResult } from './job.ts';

const PART = /<lectern-part(?: failure="([^"]*)")?[^>]*>([^]*?)<\/lectern-part>/g;
const IS_JAVASCRIPT = /^(?:module|(?:text|application)\/javascript)?$/;
/** Astro's scripts that define `<astro-island>` and the `client:` directives. */
const IS_ISLAND_RUNTIME = /\bself\.Astro\b|customElements\.define\(.astro-island/;

export interface RenderedPart {
  tree: Root;
  /** The message of what it threw. */
  failure?: string;
  /** An attribute such as `onclick`, which a page's security policy does not run. */
  handler?: string;
}

const contentOf = ({ children }: Element): string =>
  children.map((child) => (child.type === 'text' ? child.value : '')).join('');

export class FragmentPage {
  readonly parts: RenderedPart[];
  readonly styles: string[] = [];
  /** The addresses of modules. */
  readonly scripts: string[] = [];
  /** Whether a component has a script of its own. */
  hasScripts = false;
  /** Scripts that were inline, by their path. The pages' security policy runs only files. */
  readonly assets: Record<string, Uint8Array> = {};
  readonly #runtime: string[] = [];
  readonly #islands: Element[] = [];
  readonly #base: string;
  readonly #files: AstroResult['files'];

  constructor(html: string, base: string, files: AstroResult['files']) {
    this.#base = base;
    this.#files = files;
    this.#read(html.slice(html.indexOf('<head'), html.indexOf('</head>')), true);
    this.parts = [...html.matchAll(PART)].map(([, failure, inner = '']) => ({
      ...this.#read(inner, false),
      failure: failure && decodeURIComponent(failure),
    }));
    const runtime = this.#islands.length > 0 ? this.addFile(this.#runtime.join(';\n'), '.js') : undefined;
    // Under this name an island is only its HTML. The page wakes it when its slide shows, and it has a size.
    for (const island of this.#islands) {
      island.tagName = 'lectern-island';
      island.properties.dataRuntime = runtime;
    }
  }

  /** Publishes a file under a name that changes with it, and returns its address. */
  addFile(text: string, extension: string): string {
    const path = `_lectern/components/${hash('sha256', text).slice(0, 16)}${extension}`;
    this.assets[path] = new TextEncoder().encode(text);
    return this.#base + path;
  }

  #read(html: string, isHead: boolean): RenderedPart {
    const part: RenderedPart = { tree: fromHtml(html, { fragment: true }) };
    visit(part.tree, 'element', (node, index = 0, parent) => {
      part.handler ??= Object.keys(node.properties).find((name) => /^on/i.test(name));
      if (node.tagName === 'astro-island') this.#islands.push(node);
      if (!this.#lift(node, isHead)) return undefined;
      parent?.children.splice(index, 1);
      return [SKIP, index];
    });
    return part;
  }

  /** Takes a style or a script for the whole lecture, since Astro writes each only where it is first used. */
  #lift(node: Element, isHead: boolean): boolean {
    const { tagName, properties } = node;
    const content = contentOf(node);
    if (tagName === 'style' && (isHead || content.startsWith('astro-island,'))) {
      this.styles.push(content);
      return true;
    }
    if (tagName === 'link' && isHead && String(properties.rel) === 'stylesheet') {
      const href = decodeURI(String(properties.href));
      const [, bytes] = this.#files.entries().find(([path]) => href.endsWith(`/${path}`)) ?? [];
      this.styles.push(new TextDecoder().decode(bytes));
      return true;
    }
    if (tagName !== 'script' || !IS_JAVASCRIPT.test(String(properties.type ?? ''))) return false;
    if (IS_ISLAND_RUNTIME.test(content)) {
      this.#runtime.push(content);
      return true;
    }
    const src = String(properties.src ?? this.addFile(content, '.js'));
    this.hasScripts ||= !isHead;
    if (isHead || properties.type === 'module') {
      // Astro's toolbar would cover the slides.
      if (!/dev-toolbar|__astro_dev_toolbar__/.test(src + content)) this.scripts.push(src);
      return true;
    }
    // It may look for the elements beside it.
    Object.assign(node, { properties: { ...properties, src }, children: [] });
    return false;
  }
}

export const htmlOf = ({ tree }: RenderedPart): string => toHtml(tree);
