/** Lectures in which every slide uses one feature. No two slides are alike, so none is answered from another's cache. */
import type { FileTree } from '../../tests/support/folders.ts';
import { sentence } from '../site/lecture.ts';

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const points = (seed: number, count: number): string =>
  times(count, (point) => `- **${sentence(seed + point, 1)}**: ${sentence(seed * point, 7)} ${seed}`).join(
    '\n',
  );

export const formulas = (n: number): string => String.raw`For $x \in \RR^{${n}}$:

$$ \sum_{k=1}^{${n}} \frac{x_k^2}{\sqrt{1 + k}} \le \int_0^\infty e^{-${n}t} \, dt \label{e${n}} $$

So by \eqref{e${n}}:

$$ \begin{pmatrix} ${n} & \alpha \\ \beta & \lambda_{${n}} \end{pmatrix} $$`;

export const MACROS = String.raw`macros: \newcommand{\RR}{\mathbb{R}}`;

export function diagram(n: number): string {
  const steps = (line: (from: string, to: string) => string): string[] =>
    times(4, (step) => line(`n${step >> 1}x${n}`, `n${step + 1}x${n}`));
  const kinds = [
    ['flowchart LR', ...steps((from, to) => `${from} --> ${to}`)],
    ['sequenceDiagram', ...steps((from, to) => `${from}->>${to}: ${sentence(n, 1)}`)],
    ['stateDiagram-v2', ...steps((from, to) => `${from} --> ${to}`)],
  ];
  return ['```mermaid', ...(kinds[n % kinds.length] ?? []), '```'].join('\n');
}

/** Each program shows "Total", and a number. */
export const PROGRAMS = {
  js: (n: number) => `console.log('Total', ${n} + 1);`,
  ts: (n: number) => `const total: number = ${n} + 1;\nconsole.log('Total', total);`,
  python: (n: number) => `print('Total', sum(range(${n})))`,
  html: (n: number) => `<p>Total ${n}</p>`,
};

function program(n: number): string {
  const [language, source] = Object.entries(PROGRAMS)[n % 4] ?? [];
  return `\`\`\`${language} run\n${source?.(n)}\n\`\`\``;
}

/** The bold words of the first slide are what the benchmarks edit. */
function deck(count: number, front: string, body: (n: number) => string, rule = '\n\n---\n\n'): string {
  const slides = times(count, (n) => `## Topic ${n + 1}\n\n${body(n)}`);
  return `---\ndescription: A talk.\n${front}\n---\n\n${['## Opening\n\n**First** words', ...slides].join(rule)}\n`;
}

const own = (count: number, body: (n: number) => string, front = ''): FileTree => ({
  'slides/talk.mdx': deck(count, front, body),
});

const importing = (count: number, name: string, file: string, tag: (n: number) => string): FileTree => ({
  'slides/talk.mdx': deck(count, '', tag).replace(
    '## Opening',
    `import ${name} from '../src/${file}';\n\n$&`,
  ),
});

/** By the name of its feature, a course of one lecture with this many slides. */
export const DECKS = {
  'Plain lists': (count) => own(count, (n) => points(n, 4)),
  Maths: (count) => own(count, formulas, MACROS),
  Mermaid: (count) => own(count, diagram),
  'Running code': (count) => own(count, program),
  Frames: (count) => ({
    ...own(count, (n) => `<iframe src="./demo-${n}.html" title="Demo ${n}" />`),
    ...Object.fromEntries(times(count, (n) => [`slides/demo-${n}.html`, `<h1>Demo ${n}</h1>`])),
  }),
  'Overfull slides': (count) => own(count, (n) => points(n, 16)),
  'Own styles': (count) =>
    own(count, (n) => `${points(n, 4)}\n\n<style scoped>\nli { color: hsl(${n} 60% 30%); }\n</style>`),
  Marp: (count) => ({
    'slides/talk.md': deck(
      count,
      'marp: true\npaginate: true\nfooter: Week 1\nstyle: "section.lead h2 { color: teal; }"',
      (n) => `<!-- _class: lead -->\n\n${points(n, 4).replaceAll(/^-/gm, '*')} :tada:\n\n<!-- Note ${n} -->`,
    ),
  }),
  'Slidev, with utilities': (count) => ({
    'slides/talk.md': deck(
      count,
      'theme: default',
      (n) =>
        `<div class="grid grid-cols-2 gap-${n % 9} mt-[${n % 40}px]">\n<v-clicks>\n\n${points(n, 4)}\n\n</v-clicks>\n<p v-click text-red-700>${n}</p>\n</div>`,
    ),
  }),
  'reveal.js': (count) => ({
    'slides/talk.md': deck(
      count,
      'revealOptions: { transition: fade }',
      (n) => `${points(n, 4)} <!-- .element: class="fragment" -->\n\nNote:\nSay ${n}.`,
    ),
  }),
  Quarto: (count) => ({
    'slides/talk.qmd': deck(
      count,
      'format: revealjs',
      (n) =>
        `:::: {.columns}\n::: {.column}\n${points(n, 2)}\n:::\n::: {.column .incremental}\n${points(n + 1, 2)}\n:::\n::::\n\n::: notes\nSay ${n}.\n:::`,
      '\n\n',
    ),
  }),
  'Astro components': (count) => ({
    ...importing(count, 'Card', 'Card.astro', (n) => `<Card number={${n}}>\n${sentence(n, 7)}\n</Card>`),
    'src/Card.astro': '<aside>{Astro.props.number}: <slot /></aside><style>aside { border: solid; }</style>',
  }),
  Islands: (count) => ({
    ...importing(count, 'Counter', 'Counter.jsx', (n) => `<Counter client:visible start={${n}} />`),
    'src/Counter.jsx': `import { useState } from 'preact/hooks';
export default function Counter({ start }) {
  const [count, setCount] = useState(start);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}`,
    'astro.config.mjs': `import preact from '@astrojs/preact';
import lectern from 'lectern';
export default { integrations: [preact(), lectern()] };`,
  }),
} satisfies Record<string, (count: number) => FileTree>;
