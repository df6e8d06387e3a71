import { randomUUID } from 'node:crypto';
import { Command } from 'commander';
import { CourseError, describeProblem, type Problem } from '../../lecture/problem.ts';
import { finishBuild } from '../../server/built.ts';
import { createDataFolder, devFolder, findFolders, howToMakeCourse } from '../../server/data-folder.ts';
import { type BuildCache, buildSite, searchIndexOf, type Site } from '../../site/build/index.ts';
import { Channel } from '../dev/channel.ts';
import { Sources } from '../dev/sources.ts';
import { holdClass, type HostingFlags, withHostingFlags } from '../hosting.ts';

/** The room and the search index are renewed once the typing pauses. Pages do not wait for them. */
const PAUSE_MS = 600;

function problemsOf(error: unknown): Problem[] {
  if (error instanceof CourseError) return error.problems;
  const [cause = '', remedy = ''] = (error as Error).message.split('\n');
  return [{ severity: 'error', file: 'slides', line: 1, cause, remedy }];
}

async function develop(dir: string, flags: HostingFlags): Promise<void> {
  const { host = '127.0.0.1' } = flags;
  if (flags.publicUrl || !/^(localhost|127\.[\d.]+|::1)$/.test(host)) {
    throw new Error(
      '"lectern dev" shows drafts and sources, so it serves this machine only.\nUse "lectern start" for a class.',
    );
  }
  const { course, data, bundled } = findFolders(dir, flags.data);
  if (bundled) throw new Error(`There is no slides folder in ${dir}.\n${howToMakeCourse(dir)}`);

  const sources = new Sources(course);
  const channel = new Channel();
  let cache: BuildCache = {};
  let warned = new Set<string>();

  async function afterNextChange(): Promise<void> {
    if ((await sources.nextChange()).widgetsChanged) cache = {};
  }

  /** Shows what is wrong, and tries again at each change, until the course builds. */
  async function nextGoodBuild(): Promise<[Site, version: string]> {
    for (;;) {
      const version = randomUUID();
      try {
        const site = await buildSite({
          dir: course,
          data,
          live: true,
          drafts: true,
          search: false,
          cache,
          devVersion: version,
          despiteErrors: true,
        });
        sources.include(site.sources);
        const errors = site.warnings.filter(({ severity }) => severity === 'error');
        if (errors.length > 0) throw new CourseError(errors);
        const warnings = new Set(site.warnings.map(describeProblem));
        for (const warning of warnings.difference(warned)) console.error(warning);
        warned = warnings;
        return [site, version];
      } catch (error) {
        const problems = problemsOf(error);
        console.error(`${problems.map(describeProblem).join('\n')}\nWaiting for a change…`);
        channel.tell({ problems });
      }
      await afterNextChange();
    }
  }

  let [site, version] = await nextGoodBuild();
  let built = await finishBuild(site);
  let search: [string, Uint8Array][] = [];
  createDataFolder(data);
  const hosted = await holdClass({
    ...flags,
    host,
    data: devFolder(data),
    built,
    intercept: channel.intercept,
  });
  const serve = (): Promise<void> =>
    hosted
      .update({ ...built, files: new Map([...site.files, ...search]) })
      .catch((error) => channel.tell({ problems: problemsOf(error) }));

  async function renewRoomAndSearch(): Promise<void> {
    [built, search] = await Promise.all([finishBuild(site), searchIndexOf(site.course)]);
    await serve();
  }

  let renewed = Promise.resolve();
  for (;;) {
    channel.tell({ version, problems: [] });
    const timer = setTimeout(() => {
      renewed = renewed
        .then(renewRoomAndSearch)
        .catch((error) => channel.tell({ problems: problemsOf(error) }));
    }, PAUSE_MS);
    await afterNextChange();
    clearTimeout(timer);
    [site, version] = await nextGoodBuild();
    void serve();
  }
}

export default withHostingFlags(new Command('dev'), { localOnly: true })
  .description('present a lecture on this machine, and show each edit as it is saved')
  .action(develop);
