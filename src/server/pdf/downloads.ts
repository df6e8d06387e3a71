import type { Site } from '../../site/build/index.ts';
import { PageCache } from './page-cache.ts';
import { printLecture } from './print.ts';

/** Puts each lecture's slides beside it as a PDF, in a site that was built with `pdf`. */
export async function addPdfs(site: Site): Promise<void> {
  const { course, base, files } = site;
  const pages = new PageCache(site);
  try {
    for (const { id, title } of course.lectures) {
      const job = { lecture: id, base, handout: false, notes: [], siteUrl: course.url };
      const pdf = await pages.resultOf(`print ${id}`, (page, origin) => {
        console.error(`Printing ${title}…`);
        return printLecture(page, { ...job, origin });
      });
      files.set(`${id}.pdf`, pdf);
    }
  } finally {
    await pages.close();
  }
}
