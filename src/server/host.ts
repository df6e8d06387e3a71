import { rmSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { OpenClass, SharedResults, Variables } from '../room/api/types.ts';
import { type Origins, originsOf } from './addresses.ts';
import { type Access, callApi, classesUnderWay, openClass, resumeOrOpen } from './api.ts';
import type { Built } from './built.ts';
import { chooseLecture } from './choose-lecture.ts';
import { answerForCourse, siteHandler } from './course-routes.ts';
import { createDataFolder, newKey, readKey, saveKey } from './data-folder.ts';
import { spaceWatcher } from './disk.ts';
import { isServed } from './files.ts';
import { createFront } from './front.ts';
import { keepResults, storeSnapshots } from './keep-results.ts';
import { type Links, linksTo } from './links.ts';
import { listen } from './listen.ts';
import type { LiveCourse } from './live-course.ts';
import { lockData } from './lock.ts';
import { writePublishedCopy } from './published-copy.ts';
import { describeDamage, repairData } from './repair.ts';
import { checkpoint } from './room-files.ts';
import { giveRosterTo } from './roster.ts';
import { readRecord, removeRecord, type RunningClass, writeRecord } from './running.ts';
import { Supervisor } from './supervisor.ts';
import { updateTallies } from './tallies.ts';
import { codeOf, ROOMS_FOLDER } from './worker-config.ts';
import type { Workerd } from './workerd.ts';

const CHECK_EVERY_MS = 3000;

export interface HostOptions {
  built: Built;
  /** The course that `built` is from, if the lecturer may have it built again. */
  course?: LiveCourse;
  data: string;
  lecture?: string;
  port?: number;
  host?: string;
  publicUrl?: string;
  newKey?: boolean;
  /** The students are simulated, and `data` is thrown away. */
  rehearsal?: boolean;
  /** Sees each request for a file first, and returns whether it has answered. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  /** The machine has moved to another network, so phones need another link. */
  onNewAddress?: (origin: string, joinLink?: string) => void;
}

export interface HostedClass extends RunningClass {
  /** The class as it was when the server started. */
  open: OpenClass;
  origins: Origins;
  links: Links;
  /** Another server can hand its requests to this one. */
  server: Server;
  /** Serves a newer build. Pages stay connected unless the server's own code differs. */
  update(built: Built): Promise<void>;
  stop(): Promise<void>;
}

/** Nothing that goes wrong beside the class may stop it. */
const report = (error: Error): void => console.error(error.message);

/** If this fails, as on a full disk, the -wal files stay, and nothing is lost. */
function finishFiles(data: string): void {
  try {
    checkpoint(data);
  } catch (error) {
    report(error as Error);
  }
}

function takeData(data: string): () => void {
  createDataFolder(data);
  const unlock = lockData(data);
  if (unlock) return unlock;
  const other = readRecord(data);
  const where = other ? `, at ${other.origin} (process ${other.pid})` : '';
  throw new Error(
    `Lectern is already running on the data in ${data}${where}.\nUse that one, stop it first, or give this one its own --data folder.`,
  );
}

/** Serves a course and its room on one port, and resumes or opens a class. */
export async function hostClass(options: HostOptions): Promise<HostedClass> {
  const { built, course, data, host, publicUrl, rehearsal } = options;
  // A wrong name is refused before anything is started.
  let lecture = chooseLecture(built, options.lecture).id;

  const undo: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const unlock = takeData(data);
    if (rehearsal) {
      // A rehearsal that was killed has left its class behind.
      rmSync(join(data, ROOMS_FOLDER), { recursive: true, force: true });
      undo.push(() => rmSync(data, { recursive: true, force: true }));
    }
    undo.push(unlock);
    const { classes, newlyDamaged } = repairData(data);
    for (const damaged of newlyDamaged) console.error(describeDamage(damaged));
    removeRecord(data);
    undo.push(
      () => finishFiles(data),
      () => removeRecord(data),
    );
    await keepResults(data, classes, built.bundle).catch(report);

    const key = (!options.newKey && readKey(data)) || newKey();
    let serveFile = siteHandler(built, key);
    let { files } = built;
    const started = Promise.withResolvers<Supervisor>();
    const roomPort = async (): Promise<number> => (await (await started.promise).current).port;
    const front = createFront({
      serveFile: (request, response) =>
        options.intercept?.(request, response) || serveFile(request, response),
      serveCourse: course && ((request, response) => answerForCourse(course, key, request, response)),
      hasFile: (url) => isServed(url, files),
      roomPort,
      onClassChange: () => noteClasses(),
    });
    undo.push(front.close);
    const port = await listen(front.server, data, options.port, host);

    if (key !== readKey(data)) saveKey(data, key);
    let origins = originsOf(port, host, publicUrl);
    const variables = (): Variables => ({
      PRESENTER_KEY: key,
      JOIN_ORIGINS: origins.phones.join(' '),
      ...(rehearsal && { REHEARSAL: '1' }),
    });
    const record = ({ pid }: Workerd): void =>
      writeRecord(data, { pid: process.pid, workerdPid: pid, origin: origins.local, lecture });
    const supervisor = new Supervisor(data, { bundle: built.bundle, variables: variables() }, record);
    undo.push(() => supervisor.stop());
    started.resolve(supervisor);

    const room = async (): Promise<Access> => ({ origin: `http://127.0.0.1:${await roomPort()}`, key });

    async function mirrorPublished(): Promise<void> {
      const shared = await callApi<SharedResults>(await room(), 'GET', '/api/shared');
      writePublishedCopy(data, shared.published);
      if (course && !rehearsal) updateTallies(course.dir, shared);
    }

    async function noteClasses(): Promise<void> {
      await Promise.all([mirrorPublished().catch(report), course?.noteClasses().catch(report)]);
    }

    let bundle = built.bundle;
    async function update(newer: Built): Promise<void> {
      const before = serveFile;
      serveFile = siteHandler(newer, key);
      try {
        if (codeOf(newer.bundle) !== codeOf(bundle)) await storeSnapshots(await room());
        await supervisor.change({ bundle: newer.bundle });
        ({ bundle, files } = newer);
      } catch (error) {
        serveFile = before;
        throw error;
      }
    }
    const underWay = async (): Promise<string[]> =>
      (await classesUnderWay(await room())).map((each) => each.lecture);
    course?.attach({ data, serve: update, underWay });

    // If this fails, the room still has the roster that it was last given.
    await giveRosterTo(await room(), data).catch(report);
    const open = await resumeOrOpen(await room(), built, options.lecture);
    lecture = open.lecture;
    await noteClasses();
    record(await supervisor.current);

    // A laptop is often started in an office, and then carried to the hall.
    async function followNetwork(): Promise<void> {
      const now = originsOf(port, host, publicUrl);
      if (!now.phones[0] || now.phones[0] === origins.phones[0]) return;
      origins = now;
      await supervisor.change({ variables: variables() });
      const [current] = await underWay();
      const links = current ? linksTo(await openClass(await room(), current), key, now) : undefined;
      options.onNewAddress?.(now.phones[0], links?.join);
    }
    const checks = [followNetwork, spaceWatcher(data), async () => course?.releaseWhatIsDue()];
    const timer = setInterval(() => checks.forEach((check) => check().catch(report)), CHECK_EVERY_MS);
    undo.push(() => clearInterval(timer));

    return {
      origin: origins.local,
      key,
      lecture,
      open,
      origins,
      links: linksTo(open, key, origins, built.base),
      server: front.server,
      update,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
