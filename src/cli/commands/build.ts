import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import type { Lecture } from '../../lecture/model.ts';
import { describeProblem } from '../../lecture/problem.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { sharedResultsIn } from '../../server/stored-classes.ts';
import { buildSite } from '../../site/build/index.ts';
import { checkOutFolder, writeSite } from '../build/write-site.ts';

function parseBase(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (/[:?#\\]/.test(text) || parts.some((part) => /^\.+$/.test(part))) {
    throw new InvalidArgumentError('Give only the path that the site will be under, such as /courses/web/.');
  }
  return new URL(['', ...parts, ''].join('/'), 'http://localhost').pathname;
}

function describeWithheld({ id, file, answersFrom }: Lecture, count: number, timeZone: string): string {
  const when =
    answersFrom === undefined
      ? 'an ended class has answered them and seen them revealed'
      : new Date(answersFrom).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone });
  return `${id}: the answers to ${count} of its questions are left out, with any published results of them.\n  Build again after ${when}, or put "answers: open" in the front matter of ${file}.`;
}

export default new Command('build')
  .description('make a static site for any web host, with its widgets in solo mode')
  .argument('[dir]', 'the course folder', '.')
  .requiredOption('--out <path>', 'a new or empty folder, or one that holds an earlier build')
  .option('--base <path>', 'the path that the site will be under', parseBase, '/')
  .option(
    '--data <path>',
    'where the classes and their published results are kept (default: .lectern in the course)',
  )
  .action(async (dir: string, flags: { out: string; base: string; data?: string }) => {
    const out = resolve(flags.out);
    checkOutFolder(out, resolve(dir));
    console.error('Building the course…');
    const data = dataFolder(dir, flags.data);
    const shared = sharedResultsIn(data);
    // The stored classes are read while the course compiles.
    const [{ files, course, warnings, released }] = await Promise.all([
      buildSite({ dir, data, base: flags.base, live: false, shared }),
      shared,
    ]);
    for (const warning of warnings) console.error(describeProblem(warning));
    writeSite(out, files);
    for (const lecture of course.lectures) {
      const count = released.get(lecture.id)?.withheld.length;
      if (count) console.error(describeWithheld(lecture, count, course.timeZone));
    }
    console.log(`Wrote ${files.size} files to ${out}`);
  });
