/** Builds a course again at each edit, and keeps a class and its open pages up to date with it. */
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { CourseError, describeProblem, type Problem } from '../../lecture/problem.ts';
import {
  type BuildCache,
  type BuildOptions,
  buildSite,
  searchIndexOf,
  type Site,
} from '../../site/build/index.ts';
import { finishBuild } from '../built.ts';
import { createDataFolder, devFolder } from '../data-folder.ts';
import type { HostedClass, HostOptions } from '../host.ts';
import { Channel } from './channel.ts';
import type { Sources } from './sources.ts';

/** The room and the search index are renewed once the typing pauses. Pages do not wait for them. */
const PAUSE_MS = 600;

export interface DevelopOptions {
  build: Pick<BuildOptions, 'dir' | 'base' | 'preview' | 'openAnswers' | 'astro'> & { data: string };
  /** Closing these ends the work. */
  sources: Sources;
  /** Called once, after the first build that works. */
  host(options: Pick<HostOptions, 'built' | 'data' | 'intercept'>): Promise<HostedClass>;
  /** Called after each attempt, with the site if it built. */
  onBuild?(outcome: Site | Problem[]): void;
}

function problemsOf(error: unknown): Problem[] {
  if (error instanceof CourseError) return error.problems;
  const [cause = '', remedy = ''] = (error as Error).message.split('\n');
  return [{ severity: 'error', file: 'slides', line: 1, cause, remedy }];
}

/** Gives each build that works. It shows what is wrong with the others, and waits for a change. */
async function* goodBuilds(
  options: DevelopOptions,
  channel: Channel,
): AsyncGenerator<[Site, version: string]> {
  const { build, sources, onBuild } = options;
  let cache: BuildCache = {};
  let warned = new Set<string>();
  let drawLater = false;
  for (;;) {
    const version = randomUUID();
    let site: Site | undefined;
    try {
      const attempt = await buildSite({
        ...build,
        live: true,
        search: false,
        cache,
        devVersion: version,
        despiteErrors: true,
        drawLater,
      });
      sources.include(attempt.sources);
      const errors = attempt.warnings.filter(({ severity }) => severity === 'error');
      if (errors.length > 0) throw new CourseError(errors);
      const warnings = new Set(attempt.warnings.map(describeProblem));
      for (const warning of warnings.difference(warned)) console.error(warning);
      warned = warnings;
      site = attempt;
      drawLater = true;
    } catch (error) {
      const problems = problemsOf(error);
      console.error(`${problems.map(describeProblem).join('\n')}\nWaiting for a change…`);
      channel.tellOfProblems(problems);
      onBuild?.(problems);
    }
    if (site) yield [site, version];

    const change = await sources.nextChange();
    if (change === 'closed') return;
    if (change === 'widgets') cache = { astro: cache.astro };
  }
}

export async function develop(options: DevelopOptions): Promise<void> {
  const channel = new Channel();
  function report(error: unknown): undefined {
    const problems = problemsOf(error);
    console.error(problems.map(describeProblem).join('\n'));
    channel.tellOfProblems(problems);
    return undefined;
  }
  const builds = goodBuilds(options, channel);
  const { value: first } = await builds.next();
  if (!first) return;

  let site: Site = first[0];
  let built = await finishBuild(site);
  let search: [string, Uint8Array][] = [];
  createDataFolder(options.build.data);
  const hosted = await options.host({
    built,
    data: devFolder(options.build.data),
    intercept: channel.intercept,
  });
  const serve = (): Promise<void> =>
    hosted
      .update({ ...built, undrawn: site.undrawn, files: new Map([...site.files, ...search]) })
      .catch(report);

  async function renewRoomAndSearch(): Promise<void> {
    [built, search] = await Promise.all([finishBuild(site), searchIndexOf(site)]);
    await serve();
  }

  /** Shows what a widget throws as it is drawn, whether or not its page is open. */
  async function checkPages({ undrawn }: Site): Promise<void> {
    for (const draw of undrawn.values()) {
      // A newer edit must not wait for the rest of the course.
      await setImmediate();
      if (site.undrawn !== undrawn) return;
      await draw();
    }
  }

  let renewed = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  function announce(version: string): void {
    options.onBuild?.(site);
    channel.tellOfBuild(version, site);
    clearTimeout(timer);
    timer = setTimeout(
      () =>
        (renewed = renewed
          .then(renewRoomAndSearch)
          .then(() => checkPages(site))
          .catch(report)),
      PAUSE_MS,
    );
  }

  announce(first[1]);
  for await (const [newer, version] of builds) {
    // The room turns away a page whose code is not of its own build, so those two must change together.
    if (newer.manifest.build !== site.manifest.build) {
      clearTimeout(timer);
      await renewed;
      built = (await finishBuild(newer).catch(report)) ?? built;
    }
    site = newer;
    void serve();
    announce(version);
  }
  clearTimeout(timer);
  await renewed;
  await hosted.stop();
}
