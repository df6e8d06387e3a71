import type { ElementContent } from 'hast';
import type { HighlighterCore } from 'shiki/core';
import { cached } from '../../disk-cache.ts';
import { element, text } from './html-tree.ts';

/**
 * Shiki gives each token a colour, but the site's CSS has the colours, in light and dark. So this theme
 * paints each kind of token `#00000N`, where N is the kind's index, and `highlight` turns that into a class.
 */
const SCOPES = {
  plain: ['meta.template.expression', 'meta.embedded', 'variable.other.constant'],
  keyword: [
    'keyword',
    'storage',
    'entity.name.tag',
    'variable.language',
    'markup.heading',
    'markup.deleted',
    'keyword.operator.new',
    'keyword.operator.expression',
    'keyword.operator.logical.python',
  ],
  string: ['string', 'punctuation.definition.string', 'markup.inserted', 'markup.inline.raw'],
  comment: ['comment', 'punctuation.definition.comment', 'string.quoted.docstring'],
  function: [
    'entity.name.function',
    'support.function',
    'entity.other.attribute-name',
    'support.type.property-name',
    'meta.function-call.generic',
  ],
  constant: [
    'constant',
    'support.constant',
    'support.type',
    'support.class',
    'entity.name.type',
    'entity.name.class',
  ],
  punctuation: ['punctuation', 'meta.brace', 'keyword.operator'],
};
const KINDS = Object.keys(SCOPES);
const THEME = {
  name: 'kinds',
  fg: '#000000',
  bg: '#ffffff',
  settings: Object.values(SCOPES).map((scope, index) => ({
    scope,
    settings: { foreground: `#00000${index}` },
  })),
};
const PLAIN = /^(?:|text|txt|plain|plaintext|none|output)$/;

let highlighter: Promise<HighlighterCore> | undefined;

async function start(): Promise<HighlighterCore> {
  const [{ createHighlighterCore }, { createEngine }] = await Promise.all([
    import('shiki/core'),
    import('./regex-engine.ts'),
  ]);
  return createHighlighterCore({ themes: [THEME], langs: [], engine: createEngine() });
}

export async function languageNames(): Promise<string[]> {
  return Object.keys((await import('shiki/langs')).bundledLanguages);
}

/** The tokens of each line, or nothing if the language is unknown. */
export async function highlight(code: string, language: string): Promise<ElementContent[][] | undefined> {
  if (PLAIN.test(language)) return code.split('\n').map((line) => [text(line)]);
  return cached(`highlight ${language}\n${code}`, () => tokenise(code, language));
}

async function tokenise(code: string, language: string): Promise<ElementContent[][] | undefined> {
  const { bundledLanguages } = await import('shiki/langs');
  if (!Object.hasOwn(bundledLanguages, language)) return undefined;
  const shiki = await (highlighter ??= start());
  if (!shiki.getLoadedLanguages().includes(language)) {
    await shiki.loadLanguage(bundledLanguages[language as keyof typeof bundledLanguages]);
  }
  // A time limit would make the colours depend on how busy the machine is.
  const options = { lang: language, theme: THEME.name, tokenizeTimeLimit: 0, tokenizeMaxLineLength: 1000 };
  return shiki.codeToTokensBase(code, options).map((line) =>
    line.map(({ content, color }) => {
      const kind = KINDS[Number(color?.at(-1))] ?? 'plain';
      return kind === 'plain'
        ? text(content)
        : element('span', { className: [`t-${kind}`] }, [text(content)]);
    }),
  );
}
