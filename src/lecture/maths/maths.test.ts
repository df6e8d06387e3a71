import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compile, compileFolder } from '../../../tests/support/compile.ts';

const tex = String.raw;
const tags = (html) => Array.from(html.matchAll(/class="tml-tag"[^>]*>([^<]*)/g), ([, tag]) => tag);

/** The plain text of each slide of a lecture that has no problems. */
async function texts(files) {
  const { slides, said } = await compile(files);
  expect(said).toEqual([]);
  return slides.map(({ text }) => text.replaceAll('\u00a0', ' '));
}

describe('macros', () => {
  test.each([
    [tex`\newcommand{\R}{\mathbb{Q}}`, tex`\R`, 'ℚ'],
    [tex`\newcommand*\pair[2]{(#1;#2)}`, tex`\pair ab`, '(a;b)'],
    [tex`\newcommand{\pow}[2][2]{#2^{#1}}`, tex`\pow{x}+\pow[n]{y}`, 'x^2+y^n'],
    [tex`\renewcommand{\phi}{\varphi}`, tex`\phi`, 'φ'],
    [tex`\providecommand{\alpha}{b}`, tex`\alpha`, 'α'],
    [tex`\def\half#1{#1/2}`, tex`\half x`, 'x/2'],
    [tex`\let\e\varepsilon`, tex`\e`, 'ε'],
    [tex`\DeclareMathOperator{\rk}{rk}`, tex`\rk A`, 'rk A'],
    [tex`\DeclareMathOperator*{\best}{arg\,max}`, tex`\best_x f`, 'arg max_x f'],
    [tex`\DeclarePairedDelimiter{\fl}{\lfloor}{\rfloor}`, tex`\fl{x}\fl*{y}\fl[\big]{z}`, '⌊x⌋⌊y⌋⌊z⌋'],
  ])('%s lasts to later slides, and shows nothing', async (definition, use, text) => {
    const { slides, said } = await compile(`# A\n\n$$${definition}$$\n\n---\n\nwords\n\n---\n\n$${use}$`);
    expect(said).toEqual([]);
    expect(slides[0].html).toBe('<h2 class="slide-title">A</h2>');
    expect(slides[2].text).toBe(text);
  });

  test('come from the course, then the front matter, and never from another lecture', async () => {
    const { course, said } = await compile({
      'course.yaml': 'macros: macros.tex',
      'macros.tex': '% Ours\n\\usepackage{amsmath}\n\\newcommand{\\aa}{1} % one\n\\def\\bb{2}',
      'slides/a.md': '---\nmacros:\n  bb: 3\n  \\BB: "#1+4"\n---\n$\\aa+\\bb+\\BB{x}\\def\\aa{9}$',
      'slides/b.md': '---\nmacros: |\n  \\newcommand{\\cc}{5}\n---\n$\\aa+\\bb+\\cc$',
      'pages/p.md': '$\\def\\dd{6}$\n\n$\\aa+\\dd$',
    });
    expect(said).toEqual([]);
    const entries = [...course.lectures, ...course.pages];
    expect(entries.map(({ slides }) => slides[0].text)).toEqual(['1+3+x+4', '1+2+5', '1+6']);
  });

  test('name a mistake in the setting, and keep the rest', async () => {
    const { slide, said } = await compile('---\nmacros: |\n  \\newcommand{x}{1}\n  \\def\\y{2}\n---\n$\\y$');
    expect(slide.text).toBe('2');
    expect(said).toEqual([expect.stringMatching(/^warning 2: \\newcommand\{x\}\{1\} defines nothing/)]);
  });

  test('reach a widget on the same slide and the notes, but do not leave a note', async () => {
    const { slides, said, published } = await compile(
      '$\\def\\a{7}$\n\n<Poll>\n- $\\a$\n- b\n</Poll>\n\n<Notes>$\\a\\def\\a{8}$</Notes>\n\n<!-- $\\a^2$ -->\n\n---\n\n$\\a$',
    );
    expect(said).toEqual([]);
    expect(slides[0].widgets[0].settings.options[0].text).toBe('7');
    expect(slides[0].notes).toMatch(/<mn>7<\/mn>.*<msup>/s);
    expect(published).not.toContain('<mn>8');
  });

  test('are found where Quarto’s authors put them', async () => {
    const found = await texts({
      'slides/a.qmd':
        '\\newcommand{\\aa}{1}\n\n{{< include _m.qmd >}}\n\n## A\n\n::: {.hidden}\n$$\n\\def\\cc{3}\n$$\n:::\n\n$\\aa+\\bb+\\cc$',
      'slides/_m.qmd': '::: hidden\n$$\n\\newcommand{\\bb}{2}\n$$\n:::',
    });
    expect(found).toEqual(['A\n1+2+3']);
  });
});

describe('equations', () => {
  test('are numbered through the lecture, and cited from either side', async () => {
    const { slides, said } = await compile(
      [
        tex`See $\eqref{eq:β}$, \ref{c} and \eqref{star}.`,
        tex`$$\begin{align} a &= b \label{eq:α} \\ x \nonumber \\ c &= d \label{eq:β} \end{align}$$`,
        tex`$$e \tag{A.1} \label{star}$$ $$plain$$ $$f \label{c}$$`,
        tex`$$\begin{equation}\label{s}\begin{split} a \\ b \end{split}\end{equation}$$ $\eqref{s}\eqref{eq:α}$`,
        tex`$$f \tag{\ref{c}}$$`,
      ].join('\n\n---\n\n'),
    );
    expect(said).toEqual([]);
    expect(slides[0].text).toBe('See (2), 3 and (A.1).');
    expect(slides.map(({ html }) => tags(html))).toEqual([
      [],
      ['(1)', '(2)'],
      ['(A.1)', '(3)'],
      ['(4)'],
      ['(3)'],
    ]);
    expect(slides[3].text).toMatch(/\(4\)\(1\)$/);
    expect(slides.map(({ html }) => html).join('')).not.toMatch(/ id=|tml-eqn/);
  });

  test.each(['md', 'mdx', 'qmd'])('take Quarto’s labels in a .%s file', async (ending) => {
    const { slide, said } = await compile({
      [`slides/a.${ending}`]:
        '## A\n\n@eq-b, [-@eq-a], [@eq-c] and me@eq-a.org\n\nSo\n$$\na\n+ b\n$$ {#eq-a}\nand $$c$$ {#eq-b} too.\n\n$$\\begin{aligned}x\n- y\\end{aligned}$$ {#eq-c}',
    });
    expect(said).toEqual([]);
    expect(tags(slide.html)).toEqual(['(1)', '(2)', '(3)']);
    expect(slide.text).toContain('Equation\u00a02, 1, Equation\u00a03 and me@eq-a.org');
    expect(slide.html).not.toMatch(/\{#|<li>/);
  });

  test('need no dollars round an environment, even in a quotation', async () => {
    const { slide, said } = await compile(
      '> \\begin{eqnarray}\n> a &=& b \\\\\n> + c &=& d\n> \\end{eqnarray}\n\n$$\\begin{align*}x\\label{x}\\end{align*}$$',
    );
    expect(said).toEqual([]);
    expect(tags(slide.html)).toEqual(['(1)', '(2)', '(3)']);
    expect(slide.html).not.toContain('&gt;');
  });

  test('name an unknown label and a repeated one', async () => {
    const { slide, said } = await compile('$\\eqref{no}$\n\n$$a\\label{x}$$\n\n$$b\\label{x}$$');
    expect(slide.text).toMatch(/^\(\?\?\)/);
    expect(said).toEqual([
      expect.stringMatching(/^warning 1: No equation has the label "no"/),
      expect.stringMatching(/^warning 5: The equation on line 3 already has the label "x"/),
    ]);
  });
});

test('an edit to one slide reaches the others, though they are cached', async () => {
  const lecture = (middle) => `$\\ref{z}$\n\n---\n\n${middle}\n\n---\n\nwords\n\n---\n\n$$\\a\\label{z}$$`;
  const { dir } = await compile(lecture('$\\def\\a{x}$'));
  async function after(middle) {
    writeFileSync(join(dir, 'slides/one.mdx'), lecture(middle));
    const { slides } = await compileFolder(dir);
    return [slides[0].text, slides[3].text];
  }
  expect(await after('$\\def\\a{y}$')).toEqual(['1', 'y (1)']);
  expect(await after('$$\\def\\a{y}b\\label{b}$$')).toEqual(['2', 'y (2)']);
  expect(await after('none')).toEqual(['??', '\\a\\label{z}']);
});

test.each([
  [tex`\frac{1}{2}`, '1/2'],
  [tex`\frac{a+b}{2c}`, '(a+b)/(2c)'],
  [tex`\frac12 x`, '(1/2)x'],
  [tex`1\frac12`, '1(1/2)'],
  [tex`10^{-3}`, '10^−3'],
  [tex`x^{n+1}y_i`, 'x^(n+1) y_i'],
  [tex`\sqrt{x+1}`, '√(x+1)'],
  [tex`f''(x)`, 'f′′(x)'],
  [tex`O(n \log n)`, 'O(n log n)'],
  [tex`\sum_{i=1}^n i`, '∑_(i = 1)^n i'],
  [tex`\binom nk`, '(n choose k)'],
  [tex`\hat x \neq \overline{A}`, 'x̂ ≠ overline(A)'],
  [tex`\begin{pmatrix}1&2\\3&4\end{pmatrix}`, '(1, 2; 3, 4)'],
  [tex`\text{%CPU}`, '%CPU'],
  [tex`\text{R&D #1 a_b}`, 'R&D #1 a_b'],
  [tex`50% + x`, '50%+x'],
  ['a % a comment\n= 5% b', 'a = 5%b'],
])('%s reads as %s in plain text', async (formula, text) => {
  expect(await texts(`$${formula}$`)).toEqual([text]);
});

test('a title is plain text, with HTML to look up, and keeps its id', async () => {
  const { lecture, slides } = await compile(
    '---\ntitle: On $\\RR^n$ <b>\nmacros: \\def\\RR{\\mathbb{R}}\n---\n# Is $\\frac12$ \\$5?\n\n---\n\n# $5 or $6',
  );
  expect([lecture.title, ...slides.map(({ title }) => title)]).toEqual([
    'On ℝ^n <b>',
    'Is 1/2 $5?',
    '$5 or $6',
  ]);
  expect(slides[0].id).toBe('is-frac12-5');
  expect(lecture.markup).toEqual([
    ['On ℝ^n <b>', expect.stringMatching(/^On <math alttext="ℝ\^n">.*<\/math> &lt;b&gt;$/)],
    ['Is 1/2 $5?', expect.stringContaining('<mfrac>')],
  ]);
});

describe('a bar in a table', () => {
  const cells = (html) =>
    Array.from(html.matchAll(/<t[dh]>(.*?)<\/t[dh]>/g), ([, cell]) => cell.replace(/<[^>]*>/g, ''));

  test('stays in its formula, escaped or not', async () => {
    const { slide, said } = await compile('| $|x|$ | b |\n|---|---|\n| $P(A|B)$ | c |\n| $P(A\\|B)$ | d |');
    expect(said).toEqual([]);
    expect(cells(slide.html)).toEqual(['|x|', 'b', 'P(A|B)', 'c', 'P(A|B)', 'd']);
  });

  test('still parts prices', async () => {
    expect(cells((await compile('|a|b|\n|-|-|\n|$5|6$|')).slide.html)).toEqual(['a', 'b', '$5', '6$']);
  });

  test('is a norm in Quarto, and elsewhere has a notice if it may be one', async () => {
    const table = '|a|\n|-|\n|$\\|x\\|$|';
    expect(cells((await compile({ 'slides/a.qmd': table })).slide.html)).toEqual(['a', '‖x‖']);
    expect((await compile(table)).said).toEqual([expect.stringMatching(/^notice 3: .*\\Vert/)]);
  });
});

test.each([
  ['braces', `${'{'.repeat(2000)}x${'}'.repeat(2000)}`],
  ['brackets', `${tex`\left(`.repeat(500)}x${tex`\right)`.repeat(500)}`],
  ['plain brackets', `${'('.repeat(5000)}x${')'.repeat(5000)}`],
  ['a loop', tex`\def\a{\a}\a`],
  ['a doubling argument', tex`\def\a#1{\a{#1#1}}\a x`],
  ['a doubling chain', tex`\def\a#1{#1#1#1#1}\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{x}}}}}}}}}}}}`],
  ['a doubling definition', tex`\def\a{x}` + tex`\edef\a{\a\a}`.repeat(40)],
  ['nesting by a macro', tex`\def\a{{\a}}\a`],
  ['choices', tex`\def\a#1{\mathchoice{#1}{#1}{#1}{#1}}` + `${tex`\a{`.repeat(20)}x${'}'.repeat(20)}`],
])('maths with %s past the limit is refused', async (_, formula) => {
  const { said } = await compile(`# A\n\n$$${formula}$$`);
  expect(said).toEqual([expect.stringMatching(/^error 3: This maths cannot be typeset/)]);
});

test('Quarto numbers only what has a label, and that once', async () => {
  const align = tex`$$\begin{align} a \\ b \end{align}$$`;
  const { slide } = await compile({ 'slides/a.qmd': `## A\n\n${align}\n\n${align} {#eq-a}\n\n<p>$x$</p>` });
  expect(tags(slide.html)).toEqual(['(1)']);
  expect(slide.html.match(/<math/g)).toHaveLength(3);
});

test.each([
  ['a.md', 'So $ x^2 $ is', 'This maths shows as text'],
  ['a.qmd', 'As @knuth1984 says', 'This citation shows'],
  ['a.qmd', tex`\textbf{a}`, 'This LaTeX shows'],
  ['a.md', '---\ntheme: default\n---\n::code-group\n\na\n\n::', 'Slidev’s ::code-group shows'],
])('in %s, %j is named by check', async (name, text, cause) => {
  expect((await compile({ [`slides/${name}`]: text })).said).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['a.mdx', '$$a\n<Notes>SECRET</Notes>\nb$$'],
  ['a.md', '\\begin{align}\na\n<!-- SECRET -->\n\\end{align}'],
  ['a.md', '---\nrevealOptions: {}\n---\n$$a\nNote: SECRET\nb$$'],
  ['a.qmd', '$$\na\n::: notes\nSECRET\n:::\n$$ {#eq-a}'],
  ['a.md', '\\newcommand{\\a}{b}\n  <!-- SECRET -->\n  {c}'],
])('in %s, the note within %j is not published', async (name, text) => {
  const { published, said } = await compile({ [`slides/${name}`]: text });
  expect(
    said.some((problem) => problem.startsWith('error')) || !/S(<[^>]*>)*E(<[^>]*>)*C/.test(published),
  ).toBe(true);
});

test.each([
  [tex`\qty{230}{V}`, '230 V'],
  [tex`\SI[mode=text]{9,81}{\kilo\metre\per\second\squared}`, '9,81 km s^−2'],
  [tex`\qty{4.7}{\kilo\ohm}`, '4.7 kΩ'],
  [tex`\num{6.02e23}`, '6.02×10^23'],
  [tex`\si{kg.m/s^2}`, 'kg m/s^2'],
  [tex`\unit{\micro\mole\per\cubic\centi\metre}`, 'µmol cm^−3'],
  [tex`\qty{5}{\percent}`, '5 %'],
  [tex`\ang{12;30;15}`, '12°30′15″'],
  [tex`\qty[mode=text]{3} {m^{0.5}}`, '3 m^0.5'],
  [tex`\si{\metre\per\second^2}`, 'm s^−2'],
  [tex`\qty{a+b}`, '{a+b}'],
  [tex`\ce{A -> B}`, 'A → B'],
])('%s reads as %s', async (formula, text) => {
  expect(await texts(`$${formula}$`)).toEqual([text]);
});

test('every number of an align is in its last column', async () => {
  const { slide } = await compile(tex`$$\begin{align} a &= b \\ c &= d && \text{why} \end{align}$$`);
  const [first, second] = slide.html
    .split('<mtr')
    .slice(1)
    .map((row) => row.split('<mtd').length);
  expect(first).toBe(second);
});

test('a formula in a list or a caption stays in its sentence in the Markdown copy, as does an exponent', async () => {
  const { slide, said } = await compile({
    'slides/one.mdx': tex`- So $x$, in 10<sup>-3</sup> mol${'\n\n'}$$a\label{a}$$${'\n\n'}![A](a.svg "By \eqref{a}, twice")`,
    'slides/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  expect(said).toEqual([]);
  expect(slide.markdown).toContain('- So $x$, in 10<sup>-3</sup> mol');
  expect(slide.text).toContain('By (1), twice');
});
