import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { describeProblem } from '../../lecture/problem.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { type BuildOptions, buildSite } from '../../site/build/index.ts';
import { checkOutFolder, writeSite } from '../build/write-site.ts';

function parseBase(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (/[:?#\\]/.test(text) || parts.some((part) => /^\.+$/.test(part))) {
    throw new InvalidArgumentError('Give only the path that the site will be under, such as /courses/web/.');
  }
  return new URL(['', ...parts, ''].join('/'), 'http://localhost').pathname;
}

function publishedIn(data: string): BuildOptions['published'] {
  const file = join(data, 'published.json');
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as BuildOptions['published']) : {};
}

export default new Command('build')
  .description('make a static site for any web host, with its widgets in solo mode')
  .argument('[dir]', 'the course folder', '.')
  .requiredOption('--out <path>', 'a new or empty folder, or one that holds an earlier build')
  .option('--base <path>', 'the path that the site will be under', parseBase, '/')
  .option('--data <path>', 'where published results are kept (default: .lectern in the course)')
  .action(async (dir: string, flags: { out: string; base: string; data?: string }) => {
    const out = resolve(flags.out);
    checkOutFolder(out, resolve(dir));
    console.error('Building the course…');
    const data = dataFolder(dir, flags.data);
    const published = publishedIn(data);
    const { files, course, warnings } = await buildSite({
      dir,
      data,
      base: flags.base,
      live: false,
      published,
    });
    for (const warning of warnings) console.error(describeProblem(warning));
    writeSite(out, files);
    for (const { id, date, startsAt = 0, slides } of course.lectures) {
      const hasAnswers = slides.some(({ widgets }) =>
        widgets.some(({ secrets }) => Object.keys(secrets).length > 0),
      );
      if (hasAnswers && startsAt > Date.now())
        console.error(`${id}: answers are left out until a build on or after ${date}.`);
    }
    console.log(`Wrote ${files.size} files to ${out}`);
  });
