import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import type { Page } from 'puppeteer-core';
import { launchBrowser } from '../../server/browser.ts';
import { serveFiles } from '../../server/preview.ts';
import { newPrintPage } from '../../server/pdf/open.ts';
import { printLecture } from '../../server/pdf/print.ts';
import { lectureId } from '../option-parsers.ts';
import { checkInk, inkFrom, type InkFlags } from '../pdf/ink.ts';
import { printableFrom } from '../pdf/source.ts';

interface Flags extends InkFlags {
  out: string;
  ink?: boolean;
  handout?: boolean;
  notes?: boolean;
  siteUrl?: string;
}

async function makePdf(dir: string, flags: Flags, page: Promise<Page>): Promise<Uint8Array> {
  const { handout = false } = flags;
  const drawn = flags.ink || flags.class ? await inkFrom(dir, flags) : undefined;
  const asked = flags.lecture ?? drawn?.lecture;
  const { files, undrawn, lecture, notes, url, ink } = await printableFrom(
    dir,
    asked,
    flags.notes ?? false,
    drawn?.shared,
  );
  if (drawn) checkInk(lecture.title, ink);
  console.error(`Printing ${lecture.title}…`);
  const server = await serveFiles(files, '/', undrawn);
  try {
    return await printLecture(await page, {
      lecture: lecture.id,
      origin: server.origin,
      base: '/',
      handout,
      notes,
      siteUrl: flags.siteUrl ?? url,
    });
  } finally {
    await server.close();
  }
}

export default new Command('pdf')
  .description('print a lecture’s slides, or its reading text, as a PDF')
  .argument('[dir]', 'the course folder', '.')
  .requiredOption('--out <file>', 'the PDF to write')
  .option('--lecture <id>', 'the lecture to print (default: the one dated nearest to today)', lectureId)
  .option('--handout', 'print the reading text instead of the slides')
  .option('--notes', 'add the private speaker notes')
  .option('--ink', 'add what was drawn in the lecture’s latest class with any')
  .option('--class <id>', 'add what was drawn in this class instead')
  .option('--data <path>', 'where the classes are kept (default: .lectern in the course)')
  .option('--url <url>', 'the address of a deployed course, to take the ink from there')
  .option(
    '--site-url <url>',
    'where the site is published, so that links to its other pages work (default: the course’s url)',
  )
  .action(async (dir: string, flags: Flags) => {
    const out = resolve(flags.out);
    if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`${out} is a folder.\nGive --out a file's name, such as slides.pdf.`);
    }
    // The browser starts while the course builds.
    const browser = launchBrowser();
    const page = browser.then(newPrintPage);
    try {
      const [pdf] = await Promise.all([makePdf(dir, flags, page), page]);
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, pdf);
      console.log(`Wrote ${out}`);
    } finally {
      await (await browser).close();
    }
  });
