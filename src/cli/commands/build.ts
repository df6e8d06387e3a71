import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { describeProblem } from '../../lecture/problem.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { sharedResultsIn } from '../../server/stored-classes.ts';
import { buildSite } from '../../site/build/index.ts';
import { withheldIn } from '../../site/build/withheld.ts';
import { checkOutFolder, writeSite } from '../build/write-site.ts';

function parseBase(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (/[:?#\\]/.test(text) || parts.some((part) => /^\.+$/.test(part))) {
    throw new InvalidArgumentError('Give only the path that the site will be under, such as /courses/web/.');
  }
  return new URL(['', ...parts, ''].join('/'), 'http://localhost').pathname;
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
    const [site] = await Promise.all([
      buildSite({ dir, data, base: flags.base, live: false, shared }),
      shared,
    ]);
    for (const warning of site.warnings) console.error(describeProblem(warning));
    writeSite(out, site.files);
    for (const notice of withheldIn(site)) console.error(notice);
    console.log(`Wrote ${site.files.size} files to ${out}`);
  });
