import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import type { ClassSummary, Report } from '../../room/api/types.ts';
import { type Access, callApi } from '../../server/api.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { reportAsCsv } from '../../server/report-csv.ts';
import { remoteAccess } from '../../server/running.ts';
import { withStoredClasses } from '../../server/stored-classes.ts';

interface Flags {
  data?: string;
  class?: string;
  format: 'csv' | 'json';
  list?: boolean;
  url?: string;
}

function describe({ id, lecture, startedAt, endedAt }: ClassSummary): string {
  const started = new Date(startedAt).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  return `${id}  ${started}  ${lecture}${endedAt ? '' : '  (not ended)'}\n`;
}

async function exportFrom(access: Access, flags: Flags): Promise<string> {
  const classes = await callApi<ClassSummary[]>(access, 'GET', '/api/classes');
  if (flags.list) return classes.map(describe).join('');
  if (classes.length === 0) throw new Error('There is no class to export.\nHold one with "lectern start".');
  const chosen = flags.class ? classes.find(({ id }) => id === flags.class) : classes[0];
  if (!chosen)
    throw new Error(`There is no class "${flags.class}".\nSee them all with "lectern export --list".`);
  const report = await callApi<Report>(access, 'GET', `/api/classes/${chosen.id}`);
  return flags.format === 'json' ? `${JSON.stringify(report, null, 2)}\n` : reportAsCsv(report);
}

export default new Command('export')
  .description('print a class’s results, whether or not its server is running')
  .argument('[dir]', 'the course folder', '.')
  .option('--data <path>', 'where the classes are kept (default: .lectern in the course)')
  .option('--class <id>', 'the class (default: the latest)')
  .addOption(new Option('--format <format>', 'what to print').choices(['csv', 'json']).default('csv'))
  .option('--list', 'list the classes and their ids instead')
  .option('--url <url>', 'the address of a deployed course, to export from there')
  .action(async (dir: string, flags: Flags) => {
    const data = dataFolder(dir, flags.data);
    const text = flags.url
      ? await exportFrom(remoteAccess(flags.url, data), flags)
      : await withStoredClasses(data, (access) => exportFrom(access, flags));
    // console.log would keep quiet about a full disk, and leave half a file looking like a whole one.
    await pipeline([text], process.stdout).catch((cause: NodeJS.ErrnoException) => {
      if (cause.code === 'EPIPE') return;
      throw new Error(`The results could not be written (${cause.code}).\nSend them somewhere else.`, {
        cause,
      });
    });
  });
