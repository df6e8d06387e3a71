import { type Command, Option } from 'commander';
import { parseOrigin } from '../server/addresses.ts';
import type { Built } from '../server/built.ts';
import { findFolders, type Folders, howToMakeCourse } from '../server/data-folder.ts';
import { hostClass, type HostedClass, type HostOptions } from '../server/host.ts';
import { USUAL_PORT } from '../server/listen.ts';
import { earlyLecturesIn, LiveCourse } from '../server/live-course.ts';
import { announce, announceNewAddress } from './announce.ts';
import { lectureId, wholeNumber } from './option-parsers.ts';

export interface HostingFlags {
  lecture?: string;
  port?: number;
  host?: string;
  publicUrl?: string;
  data?: string;
  newKey?: boolean;
  json?: boolean;
}

/** Adds what every command that holds a class takes. The help of one that is `localOnly` offers no network. */
export function withHostingFlags(command: Command, { localOnly = false } = {}): Command {
  const usualHost = localOnly ? '127.0.0.1; loopback only' : 'the whole local network';
  return command
    .argument('[dir]', 'the course folder', '.')
    .option(
      '--lecture <id>',
      'the lecture to present (default: that of the class under way, or the nearest to today)',
      lectureId,
    )
    .option(
      '--port <n>',
      `the port, or 0 for any (default: the last one used, or ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option('--host <address>', `the address to listen on (default: ${usualHost})`)
    .addOption(
      new Option('--public-url <url>', 'the address of a tunnel or proxy in front')
        .argParser((url) => parseOrigin(url, '--public-url'))
        .hideHelp(localOnly),
    )
    .option('--data <path>', 'where the key and classes are kept (default: .lectern in the course)')
    .option('--new-key', 'replace the presenter’s key, so that links with the old one stop working')
    .option('--json', 'print the links as one line of JSON');
}

/** The folders of the course in `dir`, or of the bundled one if there is none. */
export function foldersOrBundled(dir: string, data?: string): Folders {
  const folders = findFolders(dir, data);
  if (folders.bundled) {
    console.error(`This folder holds no course, so here is the bundled week 9.\n${howToMakeCourse(dir)}`);
  }
  return folders;
}

/** Builds a course to be presented from this machine. */
export async function openCourse(
  dir: string,
  flags: HostingFlags,
): Promise<{ course: LiveCourse; built: Built; data: string }> {
  const folders = foldersOrBundled(dir, flags.data);
  const course = await LiveCourse.open(folders, { early: earlyLecturesIn(folders.data) }, flags.lecture);
  return { course, built: course.built, data: folders.data };
}

/** Starts a class, prints its links, and keeps it until a signal says to stop. */
export async function holdClass(options: HostingFlags & HostOptions): Promise<HostedClass> {
  const starting = hostClass({ ...options, onNewAddress: announceNewAddress });
  let stopping: Promise<void> | undefined;
  // npm passes on a Ctrl-C that we get from the terminal too, so a signal may come twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      stopping ??= starting.then((hosted) => hosted.stop()).finally(() => process.exit());
    });
  }
  // Whatever reads our output may leave, as `head` does. The class goes on.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  const hosted = await starting;
  // The class lives in workerd and on disk, so a fault in this process leaves nothing half changed.
  process.on('uncaughtException', (error) =>
    console.error('Lectern met a fault, and the class goes on.', error),
  );
  if (options.json) console.log(JSON.stringify(hosted.links));
  else announce(hosted, options.rehearsal);
  return hosted;
}
