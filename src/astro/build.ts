/** `astro build`: Lectern's build starts first, waits for Astro's, and then adds its files to Astro's. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroIntegrationLogger } from 'astro';
import { problemsOf } from '../fragments/failure.ts';
import type { AstroJob, AstroResult } from '../fragments/job.ts';
import { takeOutput } from '../fragments/output.ts';
import { fragmentRoutes } from '../fragments/routes.ts';
import { FragmentModules } from '../fragments/vite-plugin.ts';
import { CourseError, type Problem } from '../lecture/problem.ts';
import { buildStaticSite } from '../server/static-site.ts';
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

export async function buildIntegrations(
  course: CourseInSite,
  logger: AstroIntegrationLogger,
): Promise<AstroIntegration[]> {
  const asked = Promise.withResolvers<AstroJob>();
  const answered = Promise.withResolvers<AstroResult>();
  const building = buildStaticSite({
    ...course,
    astro(job) {
      asked.resolve(job);
      return answered.promise;
    },
  });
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
        // Without the last, GitHub Pages leaves out folders whose names start with an underscore.
        for (const [path, content] of [...site.files, ['.nojekyll', ''] as const]) {
          if (content === result.files.get(path)) continue;
          mkdirSync(dirname(join(out, path)), { recursive: true });
          writeFileSync(join(out, path), content);
        }
        for (const message of messages) logger.warn(message);
        logger.info(`Wrote ${site.course.lectures.map(({ id }) => `${course.base}${id}/`).join(', ')}`);
      },
    },
  };
  return [fragmentRoutes(modules, job.lectures.length), writer];
}
