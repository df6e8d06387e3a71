import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import type { ListedClass, Report, SharedResults } from '../../room/api/types.ts';
import { type Access, callApi } from '../../server/api.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { describeDamage, type StoredClass } from '../../server/repair.ts';
import { remoteAccess } from '../../server/running.ts';
import { withStoredClasses } from '../../server/stored-classes.ts';
import { TALLIES_FILE, writeTallies } from '../../server/tallies.ts';
import { reportAsCsv } from '../../site/csv/report-csv.ts';

interface Flags {
  data?: string;
  class?: string;
  format: 'csv' | 'json';
  list?: boolean;
  url?: string;
  tallies?: boolean;
}

/** What to print, and any reason to distrust it. */
interface Exported {
  text: string;
  doubts: string[];
}

function describe({ id, lecture, startedAt, endedAt, damage }: ListedClass): string {
  const started = new Date(startedAt).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  const remark = damage ? '  (damaged)' : endedAt ? '' : '  (not ended)';
  return `${id}  ${started}  ${lecture}${remark}\n`;
}

const reportOn = (access: Access, { id }: ListedClass): Promise<Report> =>
  callApi(access, 'GET', `/api/classes/${id}`);

/** A class that nobody joined is passed over. A damaged one is not, since it may be the one that is wanted. */
async function latest(access: Access, classes: ListedClass[]): Promise<ListedClass> {
  for (const each of classes) {
    if (each.damage || (await reportOn(access, each)).joined > 0) return each;
  }
  throw new Error(
    classes.length === 0
      ? 'There is no class to export.\nHold one with "lectern start".'
      : 'Nobody has joined a class yet.\nTo export an empty one, find its id with --list and give it with --class.',
  );
}

async function exportFrom(access: Access, flags: Flags, damaged: StoredClass[] = []): Promise<Exported> {
  const classes = await callApi<ListedClass[]>(access, 'GET', '/api/classes');
  for (const each of classes) each.damage ??= damaged.find(({ id }) => id === each.id)?.damage;
  if (flags.list) return { text: classes.map(describe).join(''), doubts: [] };

  const chosen = flags.class ? classes.find(({ id }) => id === flags.class) : await latest(access, classes);
  if (!chosen)
    throw new Error(`There is no class "${flags.class}".\nSee them all with "lectern export --list".`);
  if (chosen.damage === 'lost') throw new Error(`${describeDamage(chosen)} See them with --list.`);
  const report = await reportOn(access, chosen);
  const doubts = (report.missing ?? []).map(
    (kind) =>
      `The rounds of the widget "${kind}" are left out, since the course no longer has it.\nUse it in a lecture again, run "lectern start" once, and export again.`,
  );
  if (chosen.damage) doubts.push(describeDamage(chosen));
  return {
    text: flags.format === 'json' ? `${JSON.stringify(report, null, 2)}\n` : reportAsCsv(report),
    doubts,
  };
}

async function exportTallies(access: Access, dir: string): Promise<Exported> {
  writeTallies(dir, await callApi<SharedResults>(access, 'GET', '/api/shared'));
  return { text: `Wrote ${resolve(dir, TALLIES_FILE)}\n`, doubts: [] };
}

export default new Command('export')
  .description('print a class’s results, whether or not its server is running')
  .argument('[dir]', 'the course folder', '.')
  .option('--data <path>', 'where the classes are kept (default: .lectern in the course)')
  .option('--class <id>', 'the class (default: the latest that anyone joined)')
  .addOption(new Option('--format <format>', 'what to print').choices(['csv', 'json']).default('csv'))
  .option('--list', 'list the classes and their ids instead')
  .option(
    '--tallies',
    `write what is published to ${TALLIES_FILE} in the course instead, for a build elsewhere`,
  )
  .option('--url <url>', 'the address of a deployed course, to export from there')
  .action(async (dir: string, flags: Flags) => {
    const data = dataFolder(dir, flags.data);
    const run = (access: Access, damaged?: StoredClass[]): Promise<Exported> =>
      flags.tallies ? exportTallies(access, dir) : exportFrom(access, flags, damaged);
    const { text, doubts } = await (flags.url
      ? run(remoteAccess(flags.url, data))
      : withStoredClasses(data, run));
    // console.log would keep quiet about a full disk, and leave half a file looking like a whole one.
    await pipeline([text], process.stdout).catch((cause: NodeJS.ErrnoException) => {
      if (cause.code === 'EPIPE') return;
      throw new Error(`The results could not be written (${cause.code}).\nSend them somewhere else.`, {
        cause,
      });
    });
    if (doubts.length > 0) throw new Error(doubts.join('\n'));
  });
