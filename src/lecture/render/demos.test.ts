import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const fence = (info, code) => `\`\`\`${info}\n${code}\n\`\`\``;
const settingsOf = ({ slide }) => slide.widgets.map(({ settings }) => settings);
const publishedText = ({ lecture }) =>
  Object.values(lecture.assets)
    .map((bytes) => Buffer.from(bytes).toString())
    .join('\n');

test.each([
  ['https://youtu.be/abcdefghijk?t=1m5s', '?start=65'],
  ['![A talk](https://www.youtube.com/watch?v=abcdefghijk&t=90)', '?start=90'],
  ['<iframe src="https://youtube.com/shorts/abcdefghijk"></iframe>', ''],
])('%s is a player that sets no cookie', async (written, start) => {
  expect(settingsOf(await compile({ 'slides/one.md': written }))).toMatchObject([
    { from: 'site', src: `https://www.youtube-nocookie.com/embed/abcdefghijk${start}` },
  ]);
});

test('Quarto’s video shortcode gives the same player', async () => {
  const written = '## A talk\n\n{{< video https://www.youtube.com/watch?v=abcdefghijk&t=90 >}}';
  expect(settingsOf(await compile({ 'slides/one.qmd': written }))).toMatchObject([
    { src: 'https://www.youtube-nocookie.com/embed/abcdefghijk?start=90' },
  ]);
});

test('a link to YouTube in a sentence, or with words of its own, stays a link', async () => {
  const written = 'See https://youtu.be/abcdefghijk first.\n\n[A talk](https://youtu.be/abcdefghijk)';
  expect(settingsOf(await compile(written))).toEqual([]);
});

test.each(['localhost:5173', 'http://0.0.0.0:5173', 'http://localhost:5173/'])(
  'a frame of %s is on the lecturer’s machine',
  async (src) => {
    expect(settingsOf(await compile(`<iframe src="${src}" />`))).toMatchObject([
      { from: 'machine', src: 'http://localhost:5173/' },
    ]);
  },
);

test.each(['app.localhost:5173', 'http://app.localhost:5173', '127.0.0.2:5173'])(
  'so is one of %s',
  async (src) => {
    expect(settingsOf(await compile(`<iframe src="${src}" />`))).toMatchObject([{ from: 'machine' }]);
  },
);

test.each(['javascript:alert(1)', 'data:text/html,x', 'https://a.example;script-src/', './missing.html'])(
  'a frame of %s is not made, and the author is told',
  async (src) => {
    const compiled = await compile(`<iframe src="${src}" title="Demo" />`);
    expect(settingsOf(compiled)).toEqual([]);
    expect(compiled.said[0]).toMatch(/^warning 1:/);
  },
);

test.each([
  '<script type="module">import "../.env.js"</script>',
  '<script src="../.env.js"></script>',
  '<style>p { background: url(../.env.js) }</style>',
])('a framed page cannot publish a private file by %s', async (html) => {
  const compiled = await compile({
    'slides/one.mdx': '<iframe src="demo.html" />',
    'slides/demo.html': html,
    '.env.js': 'console.log("hunter2")',
  });
  expect(compiled.said.join()).toContain('.env.js');
  expect(publishedText(compiled)).not.toMatch(/hunter2|aHVudGVyM/);
});

test('a framed page that uses another site waits to be asked for', async () => {
  const compiled = await compile({
    'slides/one.mdx': '<iframe src="demo.html" />',
    'slides/demo.html': '<script src="https://cdn.example/plot.js"></script>',
  });
  expect(settingsOf(compiled)).toMatchObject([{ from: 'course', host: 'cdn.example' }]);
  expect(compiled.said).toEqual([expect.stringMatching(/^notice 1: .*plot.js needs the internet/)]);
});

test('a recording from another site is not fetched until it is played', async () => {
  const { slide } = await compile(
    '<video src="https://a.example/a.mp4" poster="https://a.example/a.png" autoplay />',
  );
  expect(slide.html).toContain('preload="none"');
  expect(slide.html).not.toMatch(/ autoplay| poster="http/);
});

test('only a lecture that runs Python publishes its runtime', async () => {
  const namesFor = async (info) => Object.keys((await compile(fence(info, '1'))).lecture.assets);
  expect(await namesFor('python')).toEqual([]);
  expect(await namesFor('js run')).toEqual([expect.stringMatching(/\.html$/)]);
  expect(await namesFor('python run')).toHaveLength(3);
});

test('code that cannot be run is still shown, and the author is told', async () => {
  const compiled = await compile(fence('rust run', 'fn main() {}'));
  expect(compiled.said).toEqual([expect.stringContaining('Lectern cannot run "rust"')]);
  expect(compiled.slide.html).toContain('main');
});

test('a diagram’s text alternative is the author’s, or else says what joins what', async () => {
  const labelOf = async (code) =>
    /aria-label="([^"]*)"/.exec((await compile(fence('mermaid', code))).slide.html)[1];
  expect(await labelOf('graph LR\n%% private\nA --> B')).toBe('Diagram: graph LR; A --> B');
  expect(await labelOf('graph LR\naccTitle: Flow\naccDescr: A feeds B\nA --> B')).toBe('Flow. A feeds B');
});

test('a row of three short words fits a phone with text of 12 px', async () => {
  const { slide } = await compile(fence('mermaid', 'flowchart LR\nBrowser --> Cache -->|if stale| Server'));
  const [, width] = /--width:(\d+)px/.exec(slide.html);
  expect((16 * 343) / width).toBeGreaterThanOrEqual(12);
});

test('an error in a diagram names its line in the file', async () => {
  const { said } = await compile(`# One\n\n${fence('mermaid', 'graph LR\nA --> B\nB -->> ]C\nC --> D')}`);
  expect(said).toEqual([expect.stringMatching(/^warning 6: This diagram cannot be drawn/)]);
});

test('a diagram’s labels stay text', async () => {
  const code =
    'graph LR\nA["<script>alert(1)</script> <img src=x onerror=alert(1)>"]\nclick A "javascript:alert(1)"';
  const { slide } = await compile(fence('mermaid', code));
  expect(slide.html.slice(slide.html.indexOf('<svg'))).not.toMatch(/<script|<img|<image|href=/);
});
