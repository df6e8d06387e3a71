import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import type { Credit, Enrolled, ListedClass, Report, SharedResults } from '../../room/api/types.ts';
import { type Access, callApi, listClasses } from '../../server/api.ts';
import { dataFolder } from '../../server/data-folder.ts';
import { describeDamage, type StoredClass } from '../../server/repair.ts';
import { loadRoster } from '../../server/roster.ts';
import { remoteAccess } from '../../server/running.ts';
import { withStoredClasses } from '../../server/stored-classes.ts';
import { rewriteTallies, TALLIES_FILE } from '../../server/tallies.ts';
import { reportAsCsv } from '../../site/csv/report-csv.ts';
import { countsForCredit, rosterOf, studentsAsCsv } from '../../site/csv/student-csv.ts';
import { totalsOf } from '../../site/csv/student-totals.ts';
import { print } from '../print.ts';

interface Flags {
  data?: string;
  class?: string;
  by?: 'student';
  format: 'csv' | 'json';
  list?: boolean;
  url?: string;
  tallies?: boolean;
}

/** What to print, and any reason to distrust it. */
interface Exported {
  text: string;
  warnings: string[];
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
    // The report is asked, since a server of format 1 does not list how many joined.
    if (each.damage || (await reportOn(access, each)).joined > 0) return each;
  }
  throw new Error(
    classes.length === 0
      ? 'There is no class to export.\nHold one with "lectern start".'
      : 'Nobody has joined a class yet.\nTo export an empty one, find its id with --list and give it with --class.',
  );
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function warningsAbout(listed: ListedClass, { missing = [] }: Pick<Report, 'missing'> = {}): string[] {
  const warnings = missing.map(
    (kind) =>
      `The rounds of the widget "${kind}" are left out, since the course no longer has it.\nUse it in a lecture again, run "lectern start" once, and export again.`,
  );
  return listed.damage ? [...warnings, describeDamage(listed)] : warnings;
}

/** `roster` is the term's. Without it, this is one class, with its own. */
async function exportByStudent(
  access: Access,
  listed: ListedClass[],
  { format }: Flags,
  roster?: Enrolled[],
): Promise<Exported> {
  const classes: Credit[] = [];
  const warnings: string[] = [];
  for (const each of listed.toReversed()) {
    const credit =
      each.damage === 'lost'
        ? undefined
        : await callApi<Credit>(access, 'GET', `/api/classes/${each.id}/credit`);
    if (credit && roster && !countsForCredit(credit) && !each.damage) continue;
    if (credit) classes.push(credit);
    warnings.push(...warningsAbout(each, credit));
  }
  const enrolled = roster ?? classes.flatMap(rosterOf);
  const students = totalsOf(enrolled, classes);
  if (students.length === 0) {
    throw new Error(
      `${roster ? 'The course has' : 'That class had'} no class list, so nothing was recorded by student.\nFor later classes, read one with "lectern roster FILE".`,
    );
  }
  return {
    text: format === 'json' ? asJson({ students, classes }) : studentsAsCsv(enrolled, classes),
    warnings,
  };
}

async function exportFrom(
  access: Access,
  flags: Flags,
  data: string,
  damaged: StoredClass[] = [],
): Promise<Exported> {
  const classes = await listClasses(access);
  for (const each of classes) each.damage ??= damaged.find(({ id }) => id === each.id)?.damage;
  if (flags.list) return { text: classes.map(describe).join(''), warnings: [] };
  if (flags.by && !flags.class) {
    const roster = await loadRoster({ data, url: flags.url });
    return exportByStudent(
      access,
      classes,
      flags,
      roster.filter(({ dropped }) => !dropped),
    );
  }

  const chosen = flags.class ? classes.find(({ id }) => id === flags.class) : await latest(access, classes);
  if (!chosen)
    throw new Error(`There is no class "${flags.class}".\nSee them all with "lectern export --list".`);
  if (chosen.damage === 'lost') throw new Error(`${describeDamage(chosen)} See them with --list.`);
  if (flags.by) return exportByStudent(access, [chosen], flags);
  const report = await reportOn(access, chosen);
  return {
    text: flags.format === 'json' ? asJson(report) : reportAsCsv(report),
    warnings: warningsAbout(chosen, report),
  };
}

async function exportTallies(access: Access, dir: string): Promise<Exported> {
  rewriteTallies(dir, await callApi<SharedResults>(access, 'GET', '/api/shared'));
  return { text: `Wrote ${resolve(dir, TALLIES_FILE)}\n`, warnings: [] };
}

export default new Command('export')
  .description('print a class’s results, whether or not its server is running')
  .argument('[dir]', 'the course folder', '.')
  .option('--data <path>', 'where the classes are kept (default: .lectern in the course)')
  .option('--class <id>', 'the class (default: the latest that anyone joined)')
  .addOption(new Option('--format <format>', 'what to print').choices(['csv', 'json']).default('csv'))
  .addOption(
    new Option('--by <what>', 'a row for each student on the class list, for the term or for --class')
      .choices(['student'])
      .conflicts(['list', 'tallies']),
  )
  .option('--list', 'list the classes and their ids instead')
  .option(
    '--tallies',
    `write what is published to ${TALLIES_FILE} in the course instead, for a build elsewhere`,
  )
  .option('--url <url>', 'the address of a deployed course, to export from there')
  .action(async (dir: string, flags: Flags) => {
    const data = dataFolder(dir, flags.data);
    const run = (access: Access, damaged?: StoredClass[]): Promise<Exported> =>
      flags.tallies ? exportTallies(access, dir) : exportFrom(access, flags, data, damaged);
    const { text, warnings } = await (flags.url
      ? run(remoteAccess(flags.url, data))
      : withStoredClasses(data, run));
    await print(text);
    if (warnings.length > 0) throw new Error(warnings.join('\n'));
  });
