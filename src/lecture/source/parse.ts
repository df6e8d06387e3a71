import { Parser } from 'acorn';
import type { Root } from 'mdast';
import { fromMarkdown, type Extension, type Handle, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import { visit } from 'unist-util-visit';
import { replaceEmoji } from '../formats/emoji.ts';
import type { Reporter } from '../problem.ts';
import { liftBlocks } from './blocks.ts';
import { lineFinder } from './passage.ts';
import { find } from './scan.ts';
import { warnOfMistakes } from './mistakes.ts';
import { isVoid, sortTags, type Syntax } from './tags.ts';

type SyntaxExtension = NonNullable<Options['extensions']>[number];
type Constructs = NonNullable<SyntaxExtension['text']>;

const GFM = gfm({ singleTilde: false });
const JSX = mdxJsx({ acorn: Parser, addResult: true });
const MATHS = math();
const TREE = [gfmFromMarkdown(), mathFromMarkdown(), closingVoidTags(mdxJsxFromMarkdown())];

/**
 * Pandoc's rule, which spares prices: no space just inside either dollar, and no digit after the second.
 * "$5 or US$6" and "$HOME/$USER" are spared too.
 */
const INLINE_MATHS = /\$\$|\$(?=\S)(?![\d.,]+k? [a-z]{2,} )(?:\\.|[^$\\`\n]|\n(?!\n))*(?<![\s/:(])\$(?!\d)/y;

/** Otherwise, as when the TeX shares a line with its dollars, it is read as part of a paragraph. */
const BLOCK_MATHS = /\$\$[ \t]*\n(?:(?!\$\$)[^])*^[ \t>]*\$\$[ \t]*$/my;

const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){51}(?=.*[^\s>*-])/m;

/** Parses one passage. A tag that cannot be read is reported, and the passage comes back empty. */
export function parse(text: string, syntax: Syntax, reporter: Reporter): Root {
  const deep = TOO_DEEP.exec(text);
  if (deep) {
    const line = lineFinder(text)(deep.index);
    reporter.error(line, 'Lists or quotations are nested more than 50 deep.', 'Flatten them.');
    return { type: 'root', children: [] };
  }
  const { jsx, prose } = sortTags(text, syntax, reporter);
  const isJsx = (offset: number): boolean => jsx.has(offset);
  const matches = (pattern: RegExp) => (offset: number) => find(pattern, text, offset) !== null;
  const off = [
    ...(syntax.htmlIsJsx ? ['htmlFlow', 'htmlText'] : []),
    ...(syntax.htmlIsJsx || jsx.size ? ['codeIndented'] : []),
  ];
  const extensions: SyntaxExtension[] = [
    GFM,
    { flow: gate(JSX.flow, isJsx), text: gate(JSX.text, isJsx), disable: { null: off } },
    { flow: gate(MATHS.flow, matches(BLOCK_MATHS)), text: gate(MATHS.text, matches(INLINE_MATHS)) },
  ];
  try {
    const tree = fromMarkdown(text, { extensions, mdastExtensions: TREE });
    if (text.includes('$$')) {
      visit(tree, 'inlineMath', (node) => {
        if (text.startsWith('$$', node.position?.start.offset))
          node.data = { hProperties: { dataDisplay: '' } };
      });
    }
    warnOfMistakes(tree, text, reporter);
    if (syntax.dialect === 'marp') replaceEmoji(tree);
    return liftBlocks(tree, prose, syntax.widgetTags);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    explain(error as Error, reporter);
    return { type: 'root', children: [] };
  }
}

/** Markdown with no tags at all, which cannot fail. */
export function parseProse(text: string): Root {
  const extensions = [GFM, { disable: { null: ['htmlFlow', 'htmlText'] } }];
  return fromMarkdown(text, { extensions, mdastExtensions: TREE });
}

/** Lets constructs start only at the offsets that `allows`. */
function gate(constructs: Constructs | undefined, allows: (offset: number) => boolean): Constructs {
  const gated: Constructs = {};
  for (const [code, entry] of Object.entries(constructs ?? {})) {
    gated[code] = [entry ?? []].flat().map((construct) => ({
      ...construct,
      tokenize(effects, ok, nok) {
        return allows(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
      },
    }));
  }
  return gated;
}

/** JSX wants `<br />`, but people write `<br>`. */
function closingVoidTags(extension: Extension): Extension {
  const exitTag = extension.exit?.mdxJsxFlowTag;
  const exit: Handle = function (token) {
    const tag = this.data.mdxJsxTag;
    if (tag?.name && !tag.close && (isVoid(tag.name) || tag.name === 'Slide')) tag.selfClosing = true;
    exitTag?.call(this, token);
  };
  return { ...extension, exit: { ...extension.exit, mdxJsxFlowTag: exit, mdxJsxTextTag: exit } };
}

function explain({ message, line = 1 }: Error & { line?: number }, reporter: Reporter): void {
  const [, unclosed, openedOn] = /closing tag for `<([^>]*)>` \((\d+)/.exec(message) ?? [];
  const [, crossed] = /closing tag `<\/([^>]*)>`/.exec(message) ?? [];
  const pairing = 'Put both tags on lines of their own, or both within one paragraph, on the same slide.';
  if (unclosed)
    reporter.error(
      Number(openedOn),
      `<${unclosed}> is not closed where it should be.`,
      `End it with </${unclosed}>. ${pairing}`,
    );
  else if (crossed || /closing slash/.test(message)) {
    reporter.error(line, 'This closing tag has no opening tag to match.', pairing);
  } else if (/character `[“”‘’„]/.test(message)) {
    const remedy = 'Type straight ones, as in id="first", and turn off your editor’s smart quotes.';
    reporter.error(line, 'This tag has curly quotes.', remedy);
  } else {
    const remedy =
      'Write attributes as name="text" or name={3}, and end the tag with >. To show it as text, put it in `backticks`.';
    reporter.error(line, `This tag cannot be read: ${message.split(/, expected| \(/)[0]}.`, remedy);
  }
}
