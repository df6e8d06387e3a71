/** A fence marked `run` becomes the widget `run-code`. */
import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { lineOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { highlight } from './highlight.ts';
import { text } from './html-tree.ts';
import { makeWidget, takesWidgets } from './add-widget.ts';
import { publishSandboxFile } from './sandbox-files.ts';

const LONGEST_CODE = 20_000;
const LANGUAGES = new Map(
  Object.entries({
    javascript: ['js', 'mjs', 'javascript'],
    typescript: ['ts', 'mts', 'typescript'],
    python: ['py', 'python', 'python3'],
    html: ['html', 'htm'],
  }).flatMap(([language, names]) => names.map((name) => [name, language])),
);

export interface Listing {
  /** The `<pre>`, and the `<code>` in it that has the fence's options. */
  pre: Element;
  code: Element;
  source: string;
  language: string;
}

/** Returns false, having said why, if the code can only be shown. */
export async function renderRunnable(
  { pre, code, source, language: written }: Listing,
  context: RenderContext,
): Promise<boolean> {
  const { dataRun, dataTitle, dataHighlight } = code.properties;
  const language = LANGUAGES.get(written);
  const warn = (cause: string, remedy: string): false => {
    context.reporter.warn(lineOf(pre), cause, remedy);
    return false;
  };
  if (!language)
    return warn(
      `Lectern cannot run "${written}".`,
      'It runs js, ts, python and html. Remove "run" to only show the code.',
    );
  if (!takesWidgets(context))
    return warn('Code cannot be run in a note or a widget.', 'Move it out, or remove "run".');
  if (source.length > LONGEST_CODE)
    return warn(`Code that runs may have ${LONGEST_CODE} characters.`, 'Shorten it, or remove "run".');
  if (dataHighlight)
    warn('Lines cannot be lit in code that can be edited.', 'Remove the highlight, or "run".');

  const scripts = dataRun === 'scripts';
  if (language === 'html' && !scripts && /<script|\son\w+=/i.test(source)) {
    const remedy = 'Write "run scripts" to run them. A loop in one can then freeze the deck.';
    context.reporter.notice(lineOf(pre), 'This preview does not run its scripts.', remedy);
  }
  const lines = (await highlight(source, language)) ?? [[text(source)]];
  const files = language === 'python' ? ['python-wasm.bin', 'python-library.bin'] : [];
  const settings = {
    language,
    code: source,
    html: lines.map((line) => toHtml(line)).join('\n'),
    title: dataTitle ? String(dataTitle) : undefined,
    scripts,
    sandbox: publishSandboxFile(`${language}.html`, context),
    files: files.map((name) => publishSandboxFile(name, context)),
  };
  makeWidget(pre, 'run-code', settings, context);
  return true;
}
