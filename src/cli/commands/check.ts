import { resolve } from 'node:path';
import { Command } from 'commander';
import { CourseError, describeProblem, type Problem } from '../../lecture/problem.ts';
import { withSavedWork } from '../../lecture/saved-work.ts';
import { readTallies } from '../../server/tallies.ts';
import { type BuildCache, buildSite } from '../../site/build/index.ts';
import { checkFit } from '../check/fit.ts';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function problemsInTallies(dir: string): Problem[] {
  try {
    readTallies(dir);
    return [];
  } catch (error) {
    if (error instanceof CourseError) return error.problems;
    throw error;
  }
}

async function check(dir: string, { browser }: { browser: boolean }): Promise<void> {
  const cache: BuildCache = {};
  const site = await withSavedWork(resolve(dir), () =>
    buildSite({
      dir,
      base: '/',
      live: false,
      preview: true,
      search: false,
      despiteErrors: true,
      cache,
    }),
  );
  const found: Problem[] = [];
  const show = (problems: Problem[]): void => {
    for (const problem of problems) {
      const cause = problem.severity === 'warning' ? problem.cause : `${problem.severity}: ${problem.cause}`;
      console.error(describeProblem({ ...problem, cause }));
    }
    found.push(...problems.filter(({ severity }) => severity !== 'notice'));
  };

  show(site.notices);
  show(site.warnings);
  show(problemsInTallies(dir));
  const { lectures, pages } = site.course;
  if (browser && lectures.length > 0) {
    show(
      await checkFit(site, cache.widgets?.activities ?? {}, ({ file, slides }) =>
        console.log(`Measuring ${counted(slides.length, 'slide')} of ${file}…`),
      ),
    );
  }
  if (found.length > 0) {
    const outlook = found.some(({ severity }) => severity === 'error')
      ? 'Those marked as errors stop a build, unless they are in a draft.'
      : 'None is an error, so the course can be presented as it is.';
    throw new Error(`Found ${counted(found.length, 'problem')}.\n${outlook}`);
  }
  const slides = counted(lectures.flatMap((lecture) => lecture.slides).length, 'slide');
  console.log(
    `No problems in ${slides} of ${counted(lectures.length, 'lecture')}${pages.length > 0 ? `, or in ${counted(pages.length, 'page')}` : ''}.${browser ? '' : ' They were not measured.'}`,
  );
}

export default new Command('check')
  .description('find what would go wrong in the hall, drafts included')
  .argument('[dir]', 'the course folder', '.')
  .option('--no-browser', 'do not measure slides for overflow and small text')
  .action(check);
