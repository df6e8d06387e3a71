import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { unlinkerFor, withoutLinks } from './held-links.ts';

test('a link to a held-back page is only its words, in text, in a footer, and in a widget’s settings and secrets', async () => {
  const link = '[the lab](../pages/lab.md)';
  const { course, lecture, said } = await compile({
    'slides/one.mdx': [
      `---\nfooter: "${link}"\n---\n# One`,
      `${link}, <a class="big" href="/lab/#top">the lab</a> and [this](#one)`,
      `<Poll>\n- ${link}\n- No\n</Poll>`,
      `<Quiz id="q">\n- [x] Yes\n- [ ] No\n\nSee ${link}.\n</Quiz>`,
    ].join('\n\n'),
    'pages/lab.md': '## Top',
  });
  expect(said).toEqual([]);
  const { slides } = withoutLinks(lecture, unlinkerFor(lecture, course.pages, '/'));
  const [{ html, look, widgets }] = slides;
  expect(html).toContain('the lab, the lab and <a href="/one/#one">this</a>');
  expect([look.footer, widgets[0].settings.options[0].html, widgets[1].secrets.why].join()).not.toContain(
    'href',
  );
  expect(widgets[1].secrets.why).toBe('<p>See the lab.</p>');
});
