import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { describeProblem } from '../../lecture/problem.ts';
import type { OpenClass } from '../../room/api/types.ts';
import { type Access, resumeOrOpen } from '../../server/api.ts';
import { buildAfresh } from '../../server/build-cache.ts';
import type { Built } from '../../server/built.ts';
import { chooseLecture, type Timetable } from '../../server/choose-lecture.ts';
import { writeWranglerProject } from '../../server/cloudflare.ts';
import { createDataFolder, type Folders, newKey, readKey, saveKey } from '../../server/data-folder.ts';
import { readIfThere, writeWhole } from '../../server/disk.ts';
import { describeLinks, linksTo } from '../../server/links.ts';
import { describeNextRelease } from '../../server/releases.ts';
import { findWrangler, runWrangler } from '../../server/wrangler.ts';
import { foldersOrBundled } from '../hosting.ts';
import { lectureId } from '../option-parsers.ts';

const OPENING_ATTEMPTS = 20;
const OPENING_PAUSE_MS = 3000;

interface Flags {
  dryRun?: boolean;
  name?: string;
  lecture?: string;
  data?: string;
  newKey?: boolean;
  pdf?: boolean;
}

function workerName(text: string): string {
  if (/^[a-z\d]([a-z\d-]{0,52}[a-z\d])?$/.test(text)) return text;
  throw new InvalidArgumentError('Use up to 54 small letters, digits and inner hyphens.');
}

function nameFromFolder(dir: string): string {
  const words = basename(resolve(dir))
    .slice(0, 40)
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return ['lectern', ...(words ?? [])].join('-');
}

/** Cloudflare gives a file to anyone, so a lecture is there early only if it is named. */
async function buildToDeploy(folders: Folders, { lecture, pdf }: Flags): Promise<Built> {
  createDataFolder(folders.data);
  const { built } = await buildAfresh(folders, { early: lecture ? [lecture] : [], pdf });
  for (const warning of built.warnings) console.error(describeProblem(warning));
  // A wrong name is refused before anything is sent.
  if (lecture) chooseLecture(built, lecture);
  if (built.earlyFiles.size > 0)
    console.error(
      `The slides of ${lecture} go up before their release, so that you can present them. Anyone who has their address can open them.`,
    );
  const next = describeNextRelease(built.upcoming, built.timeZone, 'Deploy');
  if (next) console.error(next);
  return { ...built, files: new Map([...built.files, ...built.earlyFiles]) };
}

/** A new address or secret takes a little while to reach all of Cloudflare. */
async function openOnceReady(access: Access, timetable: Timetable, lecture?: string): Promise<OpenClass> {
  console.error(`Waiting for ${access.origin} to answer…`);
  for (let attempt = 1; ; attempt++) {
    try {
      return await resumeOrOpen(access, timetable, lecture);
    } catch (error) {
      if (attempt === OPENING_ATTEMPTS) throw error;
      await sleep(OPENING_PAUSE_MS);
    }
  }
}

export default new Command('deploy')
  .description('put the site and its rooms on your Cloudflare account')
  .argument('[dir]', 'the course folder', '.')
  .option('--dry-run', 'prepare and check the upload, offline, and send nothing')
  .option('--name <name>', 'the Worker’s name (default: the last one used, or from the folder’s)', workerName)
  .option(
    '--lecture <id>',
    'the lecture to print links for (default: that of the class under way, or the nearest to today)',
    lectureId,
  )
  .option('--pdf', 'put each lecture’s slides beside it as a PDF')
  .option('--data <path>', 'where the key is kept (default: .lectern in the course)')
  .option('--new-key', 'replace the presenter’s key, so that links with the old one stop working')
  .action(async (dir: string, flags: Flags) => {
    const wrangler = findWrangler(resolve(dir));
    const folders = foldersOrBundled(dir, flags.data);
    const { data } = folders;
    const built = await buildToDeploy(folders, flags);
    // The classes belong to the Worker, so a renamed folder must not lead to a new one.
    const nameFile = join(data, 'worker-name');
    const name = flags.name ?? readIfThere(nameFile) ?? nameFromFolder(dir);
    const key = (!flags.newKey && readKey(data)) || newKey();
    const folder = join(data, 'deploy');

    writeWranglerProject(folder, name, built);
    const origin = await runWrangler(wrangler, folder, { key, dryRun: flags.dryRun });
    if (flags.dryRun) return console.log(`Nothing was sent. What would go up as "${name}" is in ${folder}`);

    saveKey(data, key);
    writeWhole(nameFile, name);
    if (!origin) {
      throw new Error(
        `"${name}" was uploaded but has no address.\nTurn on workers.dev in Cloudflare’s dashboard, then deploy again.`,
      );
    }
    if (built.lectures.length === 0) return console.log(`The site is at ${origin}/`);
    const open = await openOnceReady({ origin, key }, built, flags.lecture);
    console.log(`\n${describeLinks(linksTo(open, key, { presenter: origin, phones: [] }))}\n`);
  });
