import type { Site } from '../../site/build/index.ts';
import { launchBrowser } from '../browser.ts';
import { serveFiles } from '../preview.ts';
import { newPrintPage } from './open.ts';
import { printLecture } from './print.ts';

/** Puts each lecture's slides beside it as a PDF, in a site that was built with `pdf`. */
export async function addPdfs({ course, base, files }: Site): Promise<void> {
  const browser = await launchBrowser();
  const server = await serveFiles(files, base);
  try {
    for (const { id, title } of course.lectures) {
      console.error(`Printing ${title}…`);
      const page = await newPrintPage(browser);
      const job = {
        lecture: id,
        origin: server.origin,
        base,
        handout: false,
        notes: [],
        siteUrl: course.url,
      };
      files.set(`${id}.pdf`, await printLecture(page, job));
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
