import type { FileTree } from './folders.ts';

const TOPICS =
  'Requests,Caching,Cookies,Forms,Routing,Databases,Sessions,Streams,Sockets,Testing,Security,Shipping'.split(
    ',',
  );
const DAY_MS = 86_400_000;

/** Noon on the Wednesday of week 4. */
export const TERM_NOW = Date.UTC(2026, 2, 25, 12);

/** A course of 12 lectures and 30 pages. Lectures come out a week ahead, so in week 4 those from 6 on are held back. */
export function termCourse(): FileTree {
  const monday = Math.floor(TERM_NOW / DAY_MS) - 2;
  const day = (week: number, weekday: number): string =>
    new Date((monday + (week - 4) * 7 + weekday) * DAY_MS).toISOString().slice(0, 10);
  const files: FileTree = {
    'course.yaml': `title: How the Web Works
description: Twelve weeks from one request to a shipped app.
timeZone: UTC
release: 7 days before
nav: [syllabus, lectures, labs, assignments]
deadlines:
  - { title: Exam, at: ${day(14, 0)} 09:00, page: syllabus }
`,
    'pages/index.md': 'Start with the [syllabus](syllabus.md).',
    'pages/syllabus.md': `# Syllabus\n\n## Topics\n\n${TOPICS.map((topic, index) => `1. [${topic}](../slides/week-${index + 1}.mdx)`).join('\n')}\n\n## Marks\n\n| Work | Share |\n|-|-|\n| Labs | 40% |\n| Exam | 60% |\n`,
    'pages/staff.md': '# Staff\n\nAsk in your lab.',
    'pages/labs/index.md': '# Labs\n\nThere is one a week, starting with [the first](<Lab 1.mdx>).',
  };
  for (const [index, topic] of TOPICS.entries()) {
    const week = index + 1;
    const question = `<Question>\n- [ ] Wrong\n- [x] Right\n\nBecause of ${topic}.\n</Question>`;
    files[`slides/week-${week}.mdx`] = [
      `---\ntitle: ${topic}\ndescription: What every web programmer should know of ${topic.toLowerCase()}.\nweek: ${week}\ndate: ${day(week, 0)}\n---\n\n# ${topic}`,
      `## The idea\n\nSlideword${week}x.\n\n<Reading>More on it, as in [the lab](<../pages/labs/Lab ${week}.mdx>).</Reading>`,
      `## Check\n\n${question}`,
    ].join('\n\n---\n\n');
    files[`pages/labs/Lab ${week}.mdx`] =
      `---\ntitle: "Lab ${week}: ${topic}"\ndescription: An hour of practice.\nweek: ${week}\ndue: ${day(week, 6)} 23:59\n---\n
## Before you start\n\nLabword${week}x. The wait is $t = hc + (1 - h)s$.\n\n<Notes>Lecturersonly</Notes>\n
## Try it\n\n\`\`\`js\nconst response = await fetch('/');\n\`\`\`\n\n---\n\n### Check yourself\n\n${question}\n\n## Hand in\n\nNote: one file is enough.\n`;
    if (week <= 10)
      files[`pages/readings/week-${week}.md`] =
        `---\ntitle: Reading on ${topic.toLowerCase()}\nweek: ${week}\n---\n\nTwenty pages.`;
    if (week % 3 === 0)
      files[`pages/assignments/a${week / 3}.md`] =
        `---\ntitle: Assignment ${week / 3}\nweek: ${week}\ndue: ${day(week + 2, 4)} 17:00\n---\n\nBuild it.`;
  }
  return files;
}
