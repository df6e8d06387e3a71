import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { dataFolder } from '../../server/data-folder.ts';
import { buildStaticSite } from '../../server/static-site.ts';
import { checkOutFolder, writeSite } from '../../server/write-site.ts';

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
  .option(
    '--base <path>',
    'the path that the site will be under (default: that of the course’s url, or /)',
    parseBase,
  )
  .option('--pdf', 'put each lecture’s slides beside it as a PDF')
  .option(
    '--data <path>',
    'where the classes and their published results are kept (default: .lectern in the course)',
  )
  .action(async (dir: string, flags: { out: string; base?: string; data?: string; pdf?: boolean }) => {
    const out = resolve(flags.out);
    checkOutFolder(out, resolve(dir));
    console.error('Building the course…');
    const { site, messages } = await buildStaticSite({
      dir,
      data: dataFolder(dir, flags.data),
      base: flags.base,
      pdf: flags.pdf,
    });
    writeSite(out, site.files);
    for (const message of messages) console.error(message);
    console.log(`Wrote ${site.files.size} files to ${out}`);
  });
