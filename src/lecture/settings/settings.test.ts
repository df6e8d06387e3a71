import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { readMoment } from './dates.ts';

const withYaml = (yaml, files = {}) =>
  compile({ 'course.yaml': yaml, 'slides/one.mdx': '# One', ...files }, '/sub/');

describe('dates', () => {
  test.each([
    '2027-03-14',
    '2027/3/14',
    '20270314',
    '14/03/2027',
    '3/14/2027',
    '14.3.2027',
    '14 March 2027',
    '14-Mar-2027',
    'March 14th, 2027',
    'Sunday, 14 Mar 2027',
    '2027年3月14日',
  ])('%s is one day', (written) =>
    expect(readMoment(written, 'UTC')).toEqual({
      day: '2027-03-14',
      at: Date.UTC(2027, 2, 14),
      allDay: true,
    }),
  );

  test.each([
    ['2026-10-03 12:00', '2026-10-03T02:00Z'],
    ['2026-10-04 12:00', '2026-10-04T01:00Z'],
    ['4 October 2026 at 12:30 am', '2026-10-03T14:30Z'],
    ['2026-10-04 5pm', '2026-10-04T06:00Z'],
    ['2026-10-04T12:00:00Z', '2026-10-04T12:00Z'],
    ['2026-10-04T12:00-05:00', '2026-10-04T17:00Z'],
  ])('%s in Sydney, around a change of clocks, is %s', (written, instant) => {
    expect(readMoment(written, 'Australia/Sydney')).toMatchObject({ at: Date.parse(instant), allDay: false });
  });

  test.each([
    ['03/04/2027', 'could mean 2027-04-03 or 2027-03-04'],
    ['2027-02-30', 'not a date'],
    ['14/3/27', 'not a date'],
    ['2027-03-14 25:00', 'not a date'],
    ['next week', 'not a date'],
    ['2026-10-04 02:30', 'clocks go forward'],
  ])('%s is refused', (written, cause) =>
    expect(readMoment(written, 'Australia/Sydney').cause).toContain(cause),
  );
});

describe('course.yaml', () => {
  test('gives the course its settings, its files and its time zone', async () => {
    const { course, said, lecture } = await withYaml(
      'Title: Webs: an introduction\ntime_zone: australia/sydney\ncolor: #1D56B8\nlanguage: en_au\nlogo: logo.svg\nstylesheet: look/a.css\ndeadlines:\n  - title: Crit #9\n    at: 2026-11-09\n  - title: Some day',
      {
        'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        'look/a.css': '@font-face { src: url(a.woff2) }',
        'look/a.woff2': 'font',
        'slides/one.mdx': '---\ndate: 2026-11-09\n---\n# One',
      },
    );
    const midnight = Date.parse('2026-11-08T13:00Z');
    expect(said).toEqual([]);
    expect(course).toMatchObject({
      title: 'Webs: an introduction',
      timeZone: 'Australia/Sydney',
      colour: '#1d56b8',
      language: 'en-AU',
    });
    expect(course.deadlines).toEqual([
      { title: 'Crit #9', at: midnight, allDay: true },
      { title: 'Some day', allDay: false },
    ]);
    expect(lecture.startsAt).toBe(midnight);
    const [logo, font] = Object.keys(course.assets);
    expect(course.logo).toBe(`/sub/${logo}`);
    expect(course.stylesheet).toBe(`@font-face{src:url(/sub/${font})}\n`);
  });

  test.each([
    ['title: A\ntitel: B', /^warning 2: .*Did you mean "title"/],
    ['title: A\ntitle: B', /^error 2: .*not valid YAML/],
    ['\ntimeZone: Sydney', /^error 2: "Sydney" is not a time zone/],
    ['colour: "red; }"', /^error 1: .*not a hex colour/],
    ['stylesheet: gone.css', /^error 1: There is no file gone.css/],
    ['deadlines: soon', /^error 1: "deadlines" must be a list/],
    ['deadlines:\n  - at: 2027-01-01', /^error 2: This deadline has no title/],
    ['deadlines:\n  - title: A\n    at: 1/2/2027', /^error 3: .*could mean/],
    [
      'deadlines:\n  - title: A\n    at: 2027-01-02\n    until: 2027-01-01',
      /^error 4: .*ends before it starts/,
    ],
    [
      'deadlines:\n  - title: A\n    at: 2027-01-02 9:00\n    until: 2027-01-03',
      /^error 4: .*both a time, or neither/,
    ],
    ['timeZone: UTC\ntime_zone: Asia/Tokyo', /^warning 2: "time_zone" replaces "timeZone" on line 1/],
    ['timeZone: EST', /^warning 1: "EST" has no summer time/],
    ['---\ntitle: A\n---\n', /^error 3: A line of --- cannot follow/],
    ['deadlines:\n  - title: A\n    at: 2027-03-26 9:00-11:00', /^error 3: .*span of time.*"until"/],
    ['deadlines:\n  - title: A\n    at: Monday 26 March 2027', /^warning 3: .*falls on a Friday/],
    ['- a list', /^error 1: These are not named settings/],
  ])('%j is reported', async (yaml, message) => {
    expect((await withYaml(yaml)).said).toEqual([expect.stringMatching(message)]);
  });

  test.each(['2027-03-26 17:00-05:00', '2027-03-26T09:00-13:00', 'Fri 26 March 2027 22:00'])(
    '%s is a deadline',
    async (at) => {
      const { course, said } = await withYaml(`timeZone: UTC\ndeadlines:\n  - title: A\n    at: ${at}`);
      expect(said).toEqual([]);
      expect(course.deadlines[0].at).toBe(Date.parse('2027-03-26T22:00Z'));
    },
  );

  test.each(['course.yaml.txt', 'slides/course.yaml'])(
    'is missed aloud when it is saved as %s',
    async (name) => {
      const { problems } = await compile({ [name]: 'title: A', 'slides/one.mdx': '# One' });
      expect(problems).toMatchObject([{ severity: 'warning', file: name }]);
    },
  );
});

describe('front matter', () => {
  test.each([
    ['title: A', undefined],
    ['date: 2027-03-04', Date.UTC(2027, 2, 5)],
    ['date: 2027-03-04\nanswers: Open', 0],
    ['date: 2027-03-04\nanswers: 2027-04-01 9:00', Date.UTC(2027, 3, 1, 9)],
  ])('with %j gives lone readers the answers from %s', async (yaml, from) => {
    const { lecture, said } = await withYaml('timeZone: UTC', { 'slides/one.mdx': `---\n${yaml}\n---\n# A` });
    expect([said, lecture.answersFrom]).toEqual([[], from]);
  });

  test('is read as it was typed', async () => {
    const { lecture, said } = await compile(
      '\n---\ntitle: 1.10\ndescription: “No”\nweek: 09\ndraft: Yes\ncredit: [Ada](https://example.org) *wrote* it\n---\n# A',
    );
    expect(said).toEqual([]);
    expect(lecture).toMatchObject({ title: '1.10', description: 'No', week: 9, draft: true });
    expect(lecture.credit).toBe('<p><a href="https://example.org">Ada</a> <em>wrote</em> it</p>');
    expect(lecture.creditMarkdown).toBe('[Ada](https://example.org) *wrote* it');
  });

  test.each([
    ['---\ntitle: A\n\n# One\n\nText.\n\n---\n\n# Two', /^error 1: The front matter is never closed/],
    ['---\ntitle: A\n\n# One\n\n---\n\n# Two', /^error 1: The front matter is never closed/],
    ['---\ntitle: A\n', /^error 1: The front matter is never closed/],
    ['---\ntitle:A\n---\n# One', /^error 2: /],
    ['---\ndraft: maybe\n---\n# One', /^error 2: .*true or false/],
    ['---\nweek: nine\n---\n# One', /^error 2: .*whole number/],
    ['---\n\ndate: 04/03/2027\n---\n# One', /^error 3: .*could mean/],
    ['title: A\ndraft: true\n---\n# One', /^error 1: .*front matter has no opening/],
  ])('%j is reported', async (text, message) => {
    expect((await compile(text)).said).toEqual([expect.stringMatching(message)]);
  });
});

test.each([
  ['lang: he', 'he', 'rtl'],
  ['language: az-Arab', 'az-Arab', 'rtl'],
  ['lang: fa\ndir: ltr', 'fa', 'ltr'],
  ['theme: default\ndir: rtl', undefined, 'rtl'],
  ['theme: default\nhtmlAttrs:\n  lang: ur', 'ur', 'rtl'],
  ['revealOptions:\n  rtl: true', undefined, 'rtl'],
  ['marp: true\nlang: ja', 'ja', 'ltr'],
])('a lecture with %j has its own language or direction', async (settings, language, direction) => {
  const { lecture, said } = await compile({ 'slides/a.md': `---\n${settings}\n---\n\n# A` });
  expect([lecture.language, lecture.direction, said]).toEqual([language, direction, []]);
});
