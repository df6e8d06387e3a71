/** `astro build`: Lectern's build starts first, waits for Astro's, and then adds its files to Astro's. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroIntegrationLogger } from 'astro';
import { problemsOf } from '../fragments/failure.ts';
import type { AstroJob, AstroResult } from '../fragments/job.ts';
import { takeOutput } from '../fragments/output.ts';
import { fragmentRoutes } from '../fragments/routes.ts';
import { FragmentModules } from '../fragments/vite-plugin.ts';
import { CourseError, type Problem } from '../lecture/problem.ts';
import { buildStaticSite } from '../server/static-site.ts';
import { writeSite } from '../server/write-site.ts';
import { publicFiles } from '../site/build/public-folder.ts';
import type { CourseInSite } from './course.ts';

/** Astro copies all of public/, so this takes back what Lectern's rule for files refuses. */
function removeRefused(out: string, { access }: AstroJob): void {
  const refused: Problem[] = [];
  publicFiles(access, refused);
  for (const { file } of refused) {
    if (file.startsWith('public/'))
      rmSync(join(out, file.slice('public/'.length)), { recursive: true, force: true });
  }
}

/** Astro prints the stack of whatever is thrown, and ours is no help with a mistake in a course. */
function throwWithoutStack(error: unknown): never {
  if (error instanceof CourseError) error.stack = '';
  throw error;
}

/** What to add to the site's config. */
export async function buildConfig(
  course: CourseInSite,
  logger: AstroIntegrationLogger,
): Promise<{ integrations: AstroIntegration[]; base?: string }> {
  const asked = Promise.withResolvers<AstroJob>();
  const answered = Promise.withResolvers<AstroResult>();
  const building = buildStaticSite({
    ...course,
    // As in `lectern build`, a site that names no base gets that of the course's `url`.
    base: course.base === '/' ? undefined : course.base,
    astro(job) {
      asked.resolve(job);
      return answered.promise;
    },
  }).catch(throwWithoutStack);
  building.catch(asked.reject);
  const job = await asked.promise;
  const modules = new FragmentModules();
  modules.putAll(job);

  // Astro's own report of a failure knows nothing of the lecture behind it.
  const reporter = {
    name: 'lectern:report',
    buildEnd(error?: Error) {
      const inLectures = error
        ? problemsOf(error, job.access.realDir, modules).filter(({ file }) =>
            job.lectures.some((each) => each.file === file),
          )
        : [];
      if (inLectures.length > 0) logger.error(new CourseError(inLectures).message);
    },
  };

  const writer: AstroIntegration = {
    name: 'lectern:build',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [reporter] } }),
      async 'astro:build:done'({ dir }) {
        const out = fileURLToPath(dir);
        removeRefused(out, job);
        const result = takeOutput(out, job, modules);
        answered.resolve(result);
        const { site, messages } = await building;
        writeSite(out, site.files, (path) => site.files.get(path) === result.files.get(path));
        for (const message of messages) logger.warn(message);
        const { url, lectures } = site.course;
        if (url && new URL(url).pathname !== site.base)
          logger.warn(
            `The site’s base is ${site.base}, but the course’s url is ${url}.\n  Make their paths the same, or links to the url will be dead.`,
          );
        logger.info(`Wrote ${lectures.map(({ id }) => `${site.base}${id}/`).join(', ')}`);
      },
    },
  };
  const integrations = [fragmentRoutes(modules, job.lectures.length), writer];
  if (job.base === course.base) return { integrations };
  logger.info(`Building under ${job.base}, the path of "url" in course.yaml.`);
  return { integrations, base: job.base };
}
