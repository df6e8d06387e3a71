import { Command } from 'commander';
import { holdClass, type HostingFlags, openCourse, withHostingFlags } from '../hosting.ts';

export default withHostingFlags(new Command('start'))
  .description('present a lecture, with its class live on every phone')
  .action(async (dir: string, flags: HostingFlags) => {
    await holdClass({ ...flags, ...(await openCourse(dir, flags)) });
  });
