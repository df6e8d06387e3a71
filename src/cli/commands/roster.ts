import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Command, Option } from 'commander';
import type { RosterEntry } from '../../room/api/types.ts';
import { findFolders } from '../../server/data-folder.ts';
import { loadRoster, saveRoster } from '../../server/roster.ts';
import { toImportableCsv } from '../../site/csv/table.ts';
import { repeatable } from '../option-parsers.ts';
import { print } from '../print.ts';
import type { ColumnFlags } from '../roster/columns.ts';
import { mergeRoster, passcodeMaker } from '../roster/merge.ts';
import { type ClassList, readClassList } from '../roster/read-list.ts';

interface Flags extends ColumnFlags {
  data?: string;
  url?: string;
  reset?: string[];
  clear?: boolean;
}

const enrolledIn = (roster: RosterEntry[]): RosterEntry[] => roster.filter(({ dropped }) => !dropped);

function readListAt(file: string, dir: string, flags: Flags, before: RosterEntry[]): ClassList {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`${file} cannot be read (${code}).\nGive the path of the class list, as CSV.`, { cause });
  }
  try {
    if (statSync(file).isFile() && realpathSync(file).startsWith(join(realpathSync(dir), 'public', sep))) {
      throw new Error('It is in public/, where anyone could fetch it.\nMove it out of the course.');
    }
    return readClassList(
      bytes,
      flags,
      before.map(({ id }) => id),
    );
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

function withNewPasscodes(roster: RosterEntry[], ids: string[]): RosterEntry[] {
  const unknown = ids.find((id) => !enrolledIn(roster).some((entry) => entry.id === id));
  if (unknown !== undefined) {
    throw new Error(`Nobody on the list has the id ${unknown}.\nSee the list with "lectern roster".`);
  }
  const makePasscode = passcodeMaker(roster);
  return roster.map((entry) => (ids.includes(entry.id) ? { ...entry, passcode: makePasscode() } : entry));
}

function describeChange(before: RosterEntry[], after: RosterEntry[]): string {
  const idsIn = (roster: RosterEntry[]): Set<string> => new Set(enrolledIn(roster).map(({ id }) => id));
  const [then, now] = [idsIn(before), idsIn(after)];
  if (now.size === 0) return 'The course has no class list now, so anyone with the join code can take part.';
  const dropped = [...then.difference(now)];
  const counts = `The list has ${now.size}: ${now.difference(then).size} new, and ${dropped.length} dropped.`;
  if (then.size === 0) return `${counts} Classes now admit only them, so send each their passcode.`;
  return dropped.length > 0 ? `${counts} These passcodes no longer work: ${dropped.join(', ')}` : counts;
}

/** A sheet with only one column sorted would otherwise hand one student's passcode and credit to another, unseen. */
function describeRenaming(before: RosterEntry[], after: RosterEntry[]): string[] {
  const oldNames = new Map(before.map(({ id, name }) => [id, name]));
  return enrolledIn(after).flatMap(({ id, name }) => {
    const was = oldNames.get(id);
    return was && was !== name
      ? [`${id} was ${was} and is now ${name}, with the same passcode and credit.`]
      : [];
  });
}

export default new Command('roster')
  .description('read a class list, and print it with each student’s passcode for the term')
  .argument('[file]', 'the class list, as CSV or TSV (without it, the list as it stands is printed)')
  .argument('[dir]', 'the course folder', '.')
  .option('--data <path>', 'where the list is kept (default: .lectern in the course)')
  .option('--url <url>', 'the address of a deployed course, to keep the list there')
  .option('--id-column <column>', 'the heading or number of the column of ids')
  .option('--name-column <column>', 'the same for names; repeat it for a name in parts', repeatable)
  .option('--reset <id>', 'give this student a new passcode', repeatable)
  .addOption(new Option('--clear', 'drop everyone, so that classes are anonymous again').conflicts('reset'))
  .action(async (first: string | undefined, second: string, flags: Flags) => {
    const isFolder = first !== undefined && statSync(first, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && second !== '.') throw new Error(`${first} is a folder.\nName the class list first.`);
    const [file, dir] = isFolder ? [undefined, first] : [first, second];
    if (file && flags.clear) throw new Error('--clear reads no list.\nLeave out either it or the file.');
    const place = { data: findFolders(dir, flags.data).data, url: flags.url };

    const before = await loadRoster(place);
    if (!file && !flags.clear && enrolledIn(before).length === 0) {
      throw new Error('The course has no class list.\nRead one with "lectern roster FILE".');
    }
    const list = file === undefined ? undefined : readListAt(file, dir, flags, before);
    let roster = list || flags.clear ? mergeRoster(before, list?.students ?? []) : before;
    if (flags.reset) roster = withNewPasscodes(roster, flags.reset);
    if (roster !== before) {
      await saveRoster(place, roster);
      for (const notice of list?.notices ?? []) console.error(`${file}: ${notice}`);
      for (const line of describeRenaming(before, roster)) console.error(line);
      console.error(describeChange(before, roster));
    }
    const rows = enrolledIn(roster).map(({ id, name, passcode }) => [id, name, passcode]);
    await print(toImportableCsv([['id', 'name', 'passcode'], ...rows]));
  });
