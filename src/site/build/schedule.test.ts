import { expect, test } from 'vitest';
import { compileCourse } from '../../lecture/index.ts';
import { tempFolder } from '../../../tests/support/index.ts';
import { whenInWords } from '../../ui/radar/dates.ts';
import { releaseInWords } from '../home/term.ts';
import { weeksOf } from './schedule.ts';
import { isPublished, select } from './selection.ts';

async function weeksWith(settings) {
  const now = Date.parse('2027-01-01');
  const dir = tempFolder({
    'course.yaml': `timeZone: UTC\nrelease: 2 days before\n${settings}`,
    'slides/one.md': '---\nweek: 1\ndate: 2027-03-03\ndescription: Private\n---\n# One',
    'pages/essay.md': '---\nweek: 1\nrelease: 2027-03-04 09:00\ndue: 2027-03-05\n---\nText',
    'pages/idea.md': '---\nweek: 1\ndraft: true\ndue: 2027-03-05\n---\nText',
  });
  const compiled = await compileCourse({ dir, widgets: {}, isOut: (entry) => isPublished(entry, {}, now) });
  const { course, upcoming } = select(compiled.course, {}, now);
  return weeksOf(course, { base: '/', upcoming, pdf: false });
}

test('of what is held back, the schedule has only the title', async () => {
  expect(await weeksWith('')).toEqual([
    {
      number: 1,
      start: '2027-03-01',
      lectures: [{ title: 'One' }],
      pages: [{ title: 'Essay' }],
      deadlines: [],
    },
  ]);
});

test('a course that announces adds when each opens and is due, but no address and no draft', async () => {
  const [{ lectures, pages, deadlines }] = await weeksWith('announce: true');
  expect([...lectures, ...pages].map((item) => [Object.keys(item), releaseInWords(item, 'UTC', 0)])).toEqual([
    [['title', 'releaseAt'], 'Opens Mon 1 Mar 2027'],
    [['title', 'releaseAt'], 'Opens Thu 4 Mar 2027, 9\u00a0am'],
  ]);
  expect(releaseInWords(lectures[0], 'UTC', Date.parse('2027-03-02'))).toBe('Not yet released');
  expect(deadlines).toEqual([{ title: 'Essay', at: Date.parse('2027-03-05'), allDay: true }]);
});

test('noon can be written, and neither twelve o’clock is shown as a number', async () => {
  const [{ deadlines }] = await weeksWith(
    'deadlines: [{ title: A, at: 2027-03-04 00:00 }, { title: B, at: 2027-03-04 noon }]',
  );
  expect(deadlines.map((each) => whenInWords(each, 'UTC'))).toEqual([
    'Thu 4 Mar 2027, start of day',
    'Thu 4 Mar 2027, noon',
  ]);
});
