import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { lineFinder, lineWithin, type Passage } from '../source/passage.ts';
import { scan, type Mark } from '../source/scan.ts';
import { COMPONENTS, isElement, isVoid } from '../source/tags.ts';

const OPEN = '\n<Columns>\n<Column>\n';
const NEXT = '\n</Column>\n<Column>\n';
const CLOSE = '\n</Column>\n</Columns>\n';
const SNIPPET = /^<<<[ \t]*([^\s#]+)(?:#([\w-]+))?[ \t]*(\w+)?[ \t]*(?:\{([^}:\n]*)\})?.*/gm;
const MATHS_OPTIONS = /(?<=^\$\$)[ \t]*\{[\d|,*al -]+\}.*$/gm;
/** Code spans come first, so that they are passed over. Then Vue's {{ values }} and attributes in braces. */
const TEMPLATING = /`[^`\n]*`|\{\{[ $][^}\n]*\}\}|(?<=[\])*])\{(?:[.#][a-z]|[\w-]+=)[^}\n]*\}/g;

/** Rewrites what is particular to Slidev in Lectern's own syntax. */
export function convertSlidevText(
  body: Passage,
  fields: Fields | undefined,
  widgetTags: string[],
  reporter: Reporter,
): Passage {
  const { text, lines } = withColumns(withoutVue(body, widgetTags, reporter), reporter);
  const side = /^image-(left|right)$/.exec(fields?.text('layout') ?? '')?.[1];
  const image = side && fields?.text('image');
  if (!fields || !image) return { text, lines };
  const line = fields.lineOf('image');
  return { text: `${text}\n\n![bg ${side}](<${image}>)`, lines: [...lines, line, line] };
}

/** Takes out what Markdown would show as text. Every line stays where it was. */
function withoutVue(body: Passage, widgetTags: string[], reporter: Reporter): Passage {
  const [lineAt, lineInFile] = [lineFinder(body.text), lineWithin(body)];
  const warnAt = (offset: number) => (what: string) =>
    reporter.warn(
      lineInFile(lineAt(offset)),
      `Slidev’s ${what} is not applied.`,
      'Remove it, or make it a widget in demos/.',
    );

  let [text, at] = ['', 0];
  const takeProse = (end: number): void => {
    text += body.text
      .slice(at, end)
      .replace(TEMPLATING, (written, offset: number) => {
        if (written.startsWith('`')) return written;
        warnAt(at + offset)(written);
        return '';
      })
      .replace(MATHS_OPTIONS, (written, offset: number) => {
        warnAt(at + offset)(`${written.trim()} on maths`);
        return '';
      })
      .replace(SNIPPET, snippetTag);
  };
  const marks = scan(body.text);
  for (const mark of marks) {
    if (mark.start < at || (mark.type !== 'tag' && mark.type !== 'fence')) continue;
    takeProse(mark.start);
    const isOurs = mark.type === 'tag' && [...COMPONENTS, ...widgetTags].includes(mark.name);
    const written = body.text.slice(mark.start, mark.end);
    const plain = isOurs ? written : plainForm(written, mark, warnAt(mark.start));
    text += plain + '\n'.repeat(written.split('\n').length - plain.split('\n').length);
    at = mark.end;
  }
  takeProse(body.text.length);
  const styled = marks.find(
    ({ type, start, end }) => type === 'tag' && /\sclass=/.test(body.text.slice(start, end)),
  );
  if (styled) {
    const remedy = 'Use <Columns> for layout, or define the classes in the course’s stylesheet.';
    reporter.warn(lineInFile(lineAt(styled.start)), 'Slidev’s utility classes are not applied.', remedy);
  }
  return { ...body, text };
}

function plainForm(written: string, mark: Mark, warn: (what: string) => void): string {
  if (mark.type !== 'tag') {
    if (!/^`+md magic-move/.test(written)) return written;
    warn('magic-move, which fades one block of code into the next,');
    return written.replace(/^.*|`+\s*$/g, '');
  }
  if (mark.name === 'template')
    return /(?:v-slot:|#)([\w-]+)/.exec(written)?.[1]?.replace(/.+/, '::$&::') ?? '';
  if (written.endsWith('/>') && !isElement(mark.name)) {
    warn(`<${mark.name}>`);
    return '';
  }
  const isEmpty = isElement(mark.name) && !isVoid(mark.name) && written.endsWith('/>');
  // Vue lets any element close itself, and HTML does not.
  const html = isEmpty ? `${written.slice(0, -2)}></${mark.name}>` : written;
  return html.replace(/(@[\w.:-]+)(?:="[^"\n]*")?(?=[\s/>])(?<=\s\1.*)/g, (_, name: string) => {
    warn(`"${name}"`);
    return '';
  });
}

function snippetTag(_row: string, src: string, region?: string, lang?: string, lines?: string): string {
  const highlight = lines && /\d|all|\*/.test(lines) ? lines : undefined;
  const given = Object.entries({ src, region, lang, highlight }).filter(([, value]) => value);
  return `<Code ${given.map(([name, value]) => `${name}={${JSON.stringify(value)}}`).join(' ')} />`;
}

/** Text before `::right::` is the left column, unless `::left::` says where that starts. */
function withColumns(body: Passage, reporter: Reporter): Passage {
  const lineAt = lineFinder(body.text);
  const slots = new Map(
    scan(body.text)
      .filter(({ type }) => type === 'slot')
      .map(({ start, end }) => [lineAt(start) - 1, body.text.slice(start, end).replace(/[:\s]/g, '')]),
  );
  const names = [...slots.values()];
  let isOpen = names.includes('right') && !names.includes('left');
  const pieces = body.text.split('\n').map((row, index) => {
    const line = body.lines[index] ?? 1;
    const slot = slots.get(index);
    if (!slot) return { text: row, line };
    if (slot === 'default') return { text: '', line };
    const wasOpen = isOpen;
    isOpen = slot === 'left' || slot === 'right';
    if (isOpen) return { text: wasOpen ? NEXT : OPEN, line };
    if (slot !== 'bottom') {
      reporter.warn(
        line,
        `Slidev’s slot "${slot}" is not applied.`,
        'Remove the line. Its text shows without it.',
      );
    }
    return { text: wasOpen ? CLOSE : '', line };
  });
  if (names.includes('right') && !names.includes('left'))
    pieces.unshift({ text: OPEN, line: body.lines[0] ?? 1 });
  if (isOpen) pieces.push({ text: CLOSE, line: body.lines.at(-1) ?? 1 });
  return {
    text: pieces.map(({ text }) => text).join('\n'),
    lines: pieces.flatMap(({ text, line }) => text.split('\n').map(() => line)),
  };
}
