/** Draws a `mermaid` fence as SVG. Its colours are CSS variables, so one drawing serves light and dark. */
import { hash } from 'node:crypto';
import { decodeHTML } from 'entities';
import type { FontTable, MermaidError } from 'mermaid';
import { cached } from '../../disk-cache.ts';
import { lineOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import font from './diagram-font.json' with { type: 'json' };
import { element, replaceElement, text } from './html-tree.ts';
import type { Listing } from './runnable.ts';

/** Mermaid takes no variables for its palettes. These are the theme's hues, light enough for dark text in either theme. */
const PALETTE = ['#ff9666', '#8ab8ff', '#5fd4c4', '#cfa5f7', '#f2c265', '#ff8f9c', '#6fd6a0', '#a9adba'];
const ON_PALETTE = PALETTE.map(() => '#191b22');

const CONFIG = {
  theme: 'base',
  themeVariables: {
    cScale: PALETTE,
    cScaleInv: PALETTE,
    cScaleLabel: ON_PALETTE,
    git: PALETTE,
    gitBranchLabel: ON_PALETTE,
    xyChart: { plotColorPalette: PALETTE.join() },
  },
  // At their usual widths, these two would leave the text too small for a hall.
  gantt: { useWidth: 720, axisFormat: '%e %b' },
  timeline: { leftMargin: 0, padding: 8 },
  // With boxes of its usual 120 px, three short words in a row are too wide for a phone.
  flowchart: { minNodeWidth: 40, padding: 10 },
  fontFamily: 'Instrument Sans',
  // Made by "mermaid font-table" from the theme's font, at the weights 400 and 700.
  fontTables: [font as FontTable],
} as const;

/** The author's `accTitle` and `accDescr`, or else the source, which says what joins what. */
function inWords(svg: string, source: string): string {
  const given = [...svg.matchAll(/<(title|desc) id=[^>]*>([^<]*)/g)].map(([, , words = '']) =>
    decodeHTML(words),
  );
  const lines = source.split('\n').map((line) => line.trim());
  const spoken = lines.filter(
    (line) => line && !/^(?:%%|---|style |classDef |linkStyle |acc[TD])/.test(line),
  );
  return (svg.includes('<desc id=') ? given : [...given, `Diagram: ${spoken.join('; ')}`]).join('. ');
}

async function draw(id: string, source: string): Promise<{ svg: string; width: number; warnings: string[] }> {
  const { default: mermaid } = await import('mermaid');
  const { svg, width, warnings } = await mermaid.render(id, source, { config: CONFIG });
  // Mermaid also repeats a warning under its old name, for programs that look for that.
  const messages = warnings
    .map(({ message }) => message)
    .filter((text) => !/^[A-Z_]+ is deprecated/.test(text));
  return { svg, width, warnings: messages };
}

/** A colour that Mermaid works out from another, as in `var(--mermaid-pie4,hsl(from …))`. */
const DERIVED_COLOUR = /var\(--mermaid-(\w+),([^;"]*\(from [^;"]*)\)/g;

/** Only recent browsers can work those out. For the rest, diagram.css sets a plain colour of each kind. */
function withPlainColours(svg: string): string {
  return svg.replace(DERIVED_COLOUR, (_, name: string, derived: string) => {
    const kind = /text|labelColor/i.test(name) ? 'text' : 'fill';
    return `var(--mermaid-${name},var(--plain-${kind},${derived}))`;
  });
}

/** Returns false, having said why, if it can only be shown as its source. */
export async function renderDiagram(
  { pre, code, source }: Listing,
  context: RenderContext,
): Promise<boolean> {
  const { reporter, metadata } = context;
  const line = lineOf(pre);
  const id = `diagram-${hash('sha256', `${metadata.slide.id} ${context.lineInSlide(line)}`).slice(0, 8)}`;
  try {
    const { svg, width, warnings } = await cached(`${id}\n${source}`, () => draw(id, source));
    for (const message of warnings)
      reporter.notice(line, `Mermaid: ${message.split(/(?<=\.) /)[0]}`, 'The rest of the diagram is drawn.');
    const { dataTitle } = code.properties;
    // The label speaks for the whole picture. A link in it would be out of reach, so there are none.
    const drawing = withPlainColours(svg)
      .replace(/ role="[^"]*"/, ' aria-hidden="true"')
      .replace(/<\/?a(?: [^>]*)?>/g, '');
    const picture = element('div', { role: 'img', ariaLabel: inWords(svg, source), tabIndex: 0 }, [
      { type: 'raw', value: drawing },
    ]);
    const caption = dataTitle ? [element('figcaption', {}, [text(String(dataTitle))])] : [];
    const properties = {
      className: ['diagram'],
      style: `--width:${Math.round(width)}px`,
      dataStep: pre.properties.dataStep,
    };
    replaceElement(pre, element('figure', properties, [picture, ...caption]));
    return true;
  } catch (error) {
    const { line: within = 0, shortMessage, code: kind } = error as Partial<MermaidError>;
    const reason =
      kind === 'UNSUPPORTED_DIAGRAM'
        ? 'Its first line names no kind of diagram.'
        : (shortMessage ?? (error as Error).message);
    // A diagram from a file has only its tag's line here.
    const isFence = pre.position && pre.position.end.line > line + within;
    const remedy = `Correct ${isFence ? 'this line' : `its line ${within}`}. Until then it shows as its source.`;
    reporter.warn(isFence ? line + within : line, `This diagram cannot be drawn: ${reason}`, remedy);
    return false;
  }
}
