import { decodeHTML } from 'entities';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const png = (width, height, background = '#fff') =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

test('an image beside the lecture is made smaller, sized and lazy', async () => {
  const files = {
    'slides/one.mdx': '![A café](<mon café.png>)',
    'slides/mon cafe\u0301.png': await png(3840, 1920),
  };
  const { slide, lecture, said } = await compile(files, '/sub/');
  const [[name, bytes]] = Object.entries(lecture.assets);
  expect(said).toEqual([]);
  expect(name).toMatch(/^_lectern\/media\/\w+\.webp$/);
  expect((await sharp(bytes).metadata()).width).toBe(1920);
  expect(slide.html).toContain(
    `<img src="/sub/${name}" alt="A café" width="1920" height="960" loading="lazy"`,
  );
  expect(slide.markdown).toBe(`![A café](/sub/${name})`);
});

test('a width that the author gives keeps the image’s shape', async () => {
  const { slide, said } = await compile({
    'slides/one.mdx': '<img src="a.png" alt="" width="100">',
    'slides/a.png': await png(400, 200),
  });
  expect(said).toEqual([]);
  expect(slide.html).toContain('width="100" height="50"');
});

test('an image in public/ keeps its address, under the base', async () => {
  const { slide, lecture } = await compile(
    { 'slides/one.md': '![h:50 x](/a.png)', 'public/a.png': await png(400, 200) },
    '/sub/',
  );
  expect(slide.html).toContain('<img src="/sub/a.png" alt="x" width="100" height="50"');
  expect(lecture.assets).toEqual({});
});

test.each(['walls & gates #2.png', 'the%27s seal.png', '100%.png'])(
  'a picture may be called %s',
  async (name) => {
    const { slide, said } = await compile({
      'slides/one.mdx': `![A](<${name}>)`,
      [`slides/${name}`]: await png(4, 4),
    });
    expect(said).toEqual([]);
    expect(slide.html).toContain('<img src="/_lectern/media/');
  },
);

test.each([
  ['<path d="M10 290L200 9L390 290Z" fill="none" stroke="black" stroke-width="2"/>', true],
  ['<path d="M10 290L200 9L390 290Z" fill="none" stroke="white" stroke-width="2"/>', false],
  ['<rect width="400" height="300" fill="white"/><path d="M10 290L200 9" stroke="black"/>', false],
])('only dark lines on nothing get a backing on a dark page: %s', async (shapes, isBacked) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${shapes}</svg>`;
  const { slide } = await compile({
    'slides/one.mdx': '![A](a.svg)\n\n![B](b.png)\n\n![C](/c.png)',
    'slides/a.svg': svg,
    'slides/b.png': await sharp(Buffer.from(svg)).toColourspace('b-w').png().toBuffer(),
    'public/c.png': await sharp(Buffer.from(svg)).png().toBuffer(),
  });
  expect(slide.html.match(/data-dark-lines/g) ?? []).toHaveLength(isBacked ? 3 : 0);
});

test('video is copied as it is', async () => {
  const { slide, lecture } = await compile({
    'slides/one.mdx': '![A run](a.mp4)\n\n<video src="a.mp4" loop />',
    'slides/a.mp4': 'film',
  });
  expect(Object.values(lecture.assets).map(String)).toEqual(['film']);
  expect(slide.html.match(/<video (?=[^>]*controls)[^>]*src="\/_lectern\/media\/\w+\.mp4"/g)).toHaveLength(2);
});

test('an image in a note or an answer is never published', async () => {
  const { slide, lecture } = await compile({
    'slides/one.mdx':
      '<Quiz>\n- [x] a\n- [ ] b\n\n![Why](a.png)\n</Quiz>\n<Notes>![](b.png)</Notes>\n<!-- ![](b.png) -->',
    'slides/a.png': await png(2, 2),
    'slides/b.png': await png(3, 3),
  });
  expect(lecture.assets).toEqual({});
  expect(slide.notes.match(/src="data:image\/webp;base64,/g)).toHaveLength(2);
  expect(slide.widgets[0].secrets.why).toContain('src="data:image/webp;base64,');
});

test('a background says what tone of text it needs', async () => {
  const text = ['#123', 'ivory', 'rgb(0, 0, 90)', 'night.png']
    .map((each) => `<Slide background="${each}" />`)
    .join('\n---\n');
  const { slides } = await compile({ 'slides/one.mdx': text, 'slides/night.png': await png(8, 8, '#001') });
  expect(slides.map(({ background }) => background.tone)).toEqual(['light', 'dark', 'light', 'light']);
  expect(slides[3].background.image).toMatch(/^\/_lectern\/media\//);
});

test.each([
  ['saddlebrown', 'light'],
  ['DarkGoldenrod', 'dark'],
  ['hsl(240 100% 50%)', 'light'],
  ['rgb(90% 90% 90%)', 'dark'],
  ['oklch(0.3 0.1 250)', 'light'],
  ['12141a', 'light'],
  ['#0001', undefined],
  ['var(--accent)', undefined],
])('text on the background %s is %s', async (colour, tone) => {
  const { slide, said } = await compile(`<Slide background="${colour}" />`);
  expect(said).toEqual([]);
  expect(slide.background).toEqual({ colour: expect.stringContaining(colour), tone });
});

test.each([
  ['<Slide background="ligthblue" />', /^warning 1: .*not a colour. Did you mean "lightblue"/],
  ['<Slide background="linear-gradient(red, blue), url(a.png)" />', /^warning 1: .*is not a colour/],
  ['![A bird](bird.heic)', /^warning 1: .*do not draw HEIC/],
  ['[The site](www.example.org)', /^warning 1: .*Write https:\/\/www.example.org/],
])('%s is left out, with a warning', async (text, message) => {
  const { slide, lecture, said } = await compile({ 'slides/one.mdx': text, 'slides/bird.heic': 'a photo' });
  expect(said).toEqual([expect.stringMatching(message)]);
  expect([slide.background, lecture.assets]).toEqual([undefined, {}]);
});

test('links work from every view, under a sub-path', async () => {
  const links = [
    '#end',
    '#/end',
    'Week%202.md#two',
    '/week-2/',
    '../week-2/slides/#/two',
    '/files/a.txt',
    'https://example.org/',
  ];
  const { slide, said } = await compile(
    {
      'slides/one.mdx': `${links.map((link) => `[x](${link})`).join(' ')}\n---\n# End`,
      'slides/Week 2.md': '# Two',
      'public/files/a.txt': 'a',
    },
    '/sub/',
  );
  expect(said).toEqual([]);
  expect(Array.from(slide.html.matchAll(/href="([^"]*)"/g), ([, href]) => href)).toEqual([
    '/sub/one/#end',
    '/sub/one/#end',
    '/sub/week-2/#two',
    '/sub/week-2/',
    '/sub/week-2/slides/#/two',
    '/sub/files/a.txt',
    'https://example.org/',
  ]);
});

test.each([
  ['![x](gone.png)', 'There is no file gone.png'],
  ['![x](/gone.png)', 'There is no file public/gone.png'],
  ['![](ok.png)', 'has no alt text'],
  ['<img src="ok.png" />', 'has no alt text'],
  ['![x](broken.png)', 'broken.png cannot be used'],
  ['<Notes>![x](https://example.org/a.png)</Notes>', 'is on another site'],
  ['<div style="background: url(https://example.org/a.png)">x</div>', 'is on another site'],
  ['[x](#titel)', 'Did you mean #title?'],
  ['[x](/three/)', 'leads to no lecture or file'],
  ['[x](two.md)', 'leads to a draft'],
  ['[x](gone.pdf)', 'There is no file gone.pdf'],
  ['<Notes>[x](parts/marks.csv)</Notes>', 'a note can hold only images'],
  ['[x](parts/private.md)', 'may hold notes'],
])('%j is a warning, and loads nothing from elsewhere', async (text, message) => {
  const { said, slide } = await compile({
    'slides/one.mdx': `# Title\n\n${text}`,
    'slides/two.md': '---\ndraft: true\n---\n# Two',
    'slides/parts/private.md': '<!-- a note -->',
    'slides/parts/marks.csv': 'a,1',
    'slides/ok.png': await png(2, 2),
    'slides/broken.png': 'not an image',
  });
  expect(said).toEqual([expect.stringMatching(/^warning 3: /)]);
  expect(said[0]).toContain(message);
  expect(slide.html).not.toMatch(/(?:src="|url\()[^>]*example\.org/);
});

test('images in one paragraph share a row if they would not fit on a line', async () => {
  const { slides } = await compile({
    'slides/one.mdx': '![a](a.svg) ![b](a.svg)\n\n---\n\n![a](a.svg) and ![b](a.svg)',
    'slides/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"/>',
  });
  expect(slides.map(({ html }) => html.match(/class="column"/g)?.length)).toEqual([2, undefined]);
});

test('a url() in a style attribute may hold quotes of either kind', async () => {
  const drawing = `url(&quot;data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E&quot;)`;
  const { slide, said } = await compile({
    'slides/one.md': `<p style="background: ${drawing}">a</p>\n<p style="background: url(&quot;/Bob's.png&quot;)">b</p>`,
    "public/Bob's.png": await png(2, 2),
  });
  const styles = [...slide.html.matchAll(/style="([^"]*)"/g)].map(([, style]) => decodeHTML(style));
  expect(said).toEqual([]);
  expect(styles).toEqual([`background: ${decodeHTML(drawing)}`, `background: url("/Bob's.png")`]);
});
