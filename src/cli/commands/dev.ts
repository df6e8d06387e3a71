import { Command } from 'commander';
import { isLoopback } from '../../server/addresses.ts';
import { findFolders, howToMakeCourse } from '../../server/data-folder.ts';
import { develop } from '../../server/dev/develop.ts';
import { Sources } from '../../server/dev/sources.ts';
import { holdClass, type HostingFlags, withHostingFlags } from '../hosting.ts';

export default withHostingFlags(new Command('dev'), { localOnly: true })
  .description('present a lecture on this machine, and show each edit as it is saved')
  .action(async (dir: string, flags: HostingFlags) => {
    const { host = '127.0.0.1' } = flags;
    if (flags.publicUrl || !isLoopback(host)) {
      throw new Error(
        '"lectern dev" shows drafts and sources, so it serves this machine only.\nUse "lectern start" for a class.',
      );
    }
    const { course, data, bundled } = findFolders(dir, flags.data);
    if (bundled) throw new Error(`There is no slides folder in ${dir}.\n${howToMakeCourse(dir)}`);

    await develop({
      build: { dir: course, data, preview: true, openAnswers: true },
      sources: new Sources(course),
      host: (options) => holdClass({ ...flags, host, ...options }),
    });
  });
