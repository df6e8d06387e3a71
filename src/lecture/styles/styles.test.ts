import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { lowerLightDark } from './light-dark.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

/** The lecture's CSS, with the slide as S, and without what keeps each rule off the controls. */
async function styled(css, files = {}) {
  const compiled = await compile({
    'slides/one.mdx': `<style>\n${css}\n</style>\n\n# A\n\n<Slide class="big card" />`,
    ...files,
  });
  const short = (text) =>
    text.replace(/\.\w+\[data-slide\]:not\(#_\)/g, 'S').replace(/:where\(:not\(\.widget[^)]*\)\)/g, '');
  const { deck, flowing } = compiled.lecture.look;
  return { ...compiled, deck: short(deck), flowing: short(flowing) };
}

test('a lecture with no styles has no look', async () => {
  const { lecture, slide } = await compile('# A\n\n<p class="mine">a</p>');
  expect([lecture.look, slide.look, slide.html]).toEqual([
    undefined,
    undefined,
    expect.not.stringContaining('depth'),
  ]);
});

describe('in the deck', () => {
  test.each([
    ['p, a:hover::after { top: 0 }', 'S p{top:0}S a:hover::after{top:0}'],
    ['.reveal .slides section > ul { top: 0 }', 'S>.content>ul{top:0}'],
    ['h1 { top: 0 }', 'S :is(h2,h3,h4,h5,h6):where([data-depth="1"]){top:0}'],
    ['.big b { top: 0 }', 'S .big b{top:0}S.big b{top:0}'],
    ['section.card#a { gap: 1rem }', 'S.own-card[data-slide="a"]>.content{gap:16px}'],
    [
      'ul { /* SECRET */ & > li { top: 0 } @media print { top: 1px } }',
      'S ul>li{top:0}@media print{S ul{top:1px}}',
    ],
    [':root { background: #000 }', 'S:not([data-tone]){color-scheme:dark;--backdrop:#000}S{background:#000}'],
    ['code { font-family: Hack }', 'S code{font-family:Hack,var(--font-code)}'],
    [
      '@keyframes arrive { to { top: 0 } } b { animation: arrive 1s }',
      '@keyframes own-arrive{to{top:0}}S b{animation:own-arrive 1s}',
    ],
    ['b { content: "\n}body{top:0}" }', 'S b{content:" \\7d body\\7b top:0\\7d "}'],
  ])('%j is confined to the slides', async (css, expected) => {
    const { deck, said } = await styled(css);
    expect([deck, said]).toEqual([lowerLightDark(expected), []]);
  });

  test.each([
    ['body ~ div, section + * { top: 0 }', /^notice 2: The rule for/],
    ['html { position: fixed }', /^notice 2: "position" is not applied/],
    ['@page { margin: 0 }', /^notice 2: @page/],
    ['@import url(https://example.org/a.css);', /^notice 2: .*on another site/],
    ['p { background: image-set("a.png" 1x) }', /^notice 2: "background" is not applied/],
    ['\np { top: 0', /^warning 3: These styles are left out/],
    [`${'a, b {'.repeat(40)}${'}'.repeat(40)}`, /^warning 2: .*nested too deep/],
  ])('%j is left out, and named', async (css, message) => {
    const { deck, said } = await styled(css);
    expect([deck, said[0]]).toEqual(['', expect.stringMatching(message)]);
  });

  test('a scoped style is for its own slide, and one in a note is for none', async () => {
    const { lecture } = await compile(
      '# A\n\n<Notes>\n<style>i { top: 0 }</style>\n</Notes>\n\n---\n\n# B\n\n<style scoped>b { top: 0 }</style>',
    );
    expect(lecture.look.deck).toMatch(/^[^{]*\[data-slide="b"\] b:[^{]*\{top:0\}$/);
  });
});

test.each([
  [
    'p { position: fixed; top: 0; padding: 2px 90px; width: 900px }',
    'S p{padding:2px 24px;width:900px;max-width:100%}',
  ],
  ['section { font-size: 60px; color: white; --ink: red; --mine: red }', 'S{--mine:red}'],
  ['p { color: white }', 'S p{color:white;color:light-dark(var(--ink),white)}'],
  ['p { background: #fee }', ':where(S p){color-scheme:light;color:var(--ink)}S p{background:#fee}'],
  ['p { grid-template-columns: 1fr 1fr }', '@media (min-width:46em){S p{grid-template-columns:1fr 1fr}}'],
])('where text flows, %j gives way to the screen', async (css, expected) => {
  expect((await styled(css)).flowing).toBe(lowerLightDark(expected));
});

describe('the files that styles name', () => {
  test('are published, each from the folder of its own stylesheet', async () => {
    const { deck, lecture, said } = await styled('@import "../look/a.css";', {
      'look/a.css': 'p { background: url(a.svg) }',
      'look/a.svg': SVG,
    });
    const [, name] = /url\("\/(.*?)"\)/.exec(deck);
    expect([said, String(lecture.assets[name])]).toEqual([[], SVG]);
  });

  test.each(['p { background: url(../.env) }', '@import "../.env";', '@font-face { src: URL( "one.mdx" ) }'])(
    'obey the rule for all files: %j',
    async (css) => {
      const { said, lecture, deck } = await styled(css, { '.env': 'a { top: SECRET }' });
      expect(said).toEqual([expect.stringMatching(/^error 2: /)]);
      expect([deck, ...Object.values(lecture.assets)].join()).not.toMatch(/SECRET|# A/);
    },
  );

  test('cannot import themselves for ever', async () => {
    const { said } = await styled('@import "a.css";', {
      'slides/a.css': '@import "a.css"; @import "a.css";',
    });
    expect(said).toEqual([expect.stringMatching(/^warning 1: .*leads back to itself/)]);
  });
});
