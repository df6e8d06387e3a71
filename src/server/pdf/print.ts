import type { Page } from 'puppeteer-core';
import type { Slide } from '../../lecture/model.ts';
import { onPageError, openForPrint } from './open.ts';

export interface PrintJob {
  lecture: string;
  /** Where the built site is being served. */
  origin: string;
  base: string;
  handout: boolean;
  /** Empty unless they were asked for. */
  notes: Pick<Slide, 'id' | 'notes'>[];
  /** Where the site is published, for links that lead out of the PDF. */
  siteUrl?: string;
}

const NOTES_STYLES = `
  .notes { padding: 1em 1.2em; border-left: 4px solid var(--accent); background: var(--sunken); break-inside: avoid; }`;

/** A taller page, with room under each slide for its notes. */
const NOTES_UNDER_SLIDES = `
  @page { size: 1280px 1120px; }
  .print .slides > .slide { height: 1120px; padding-bottom: 460px !important; }
  .slide-pictures { height: 720px; }
  .slides > .slide > .notes { position: absolute; inset: 720px 64px 32px; width: auto; height: auto; scale: none;
    justify-content: start; align-items: stretch; padding-inline: 1.2em; font-size: 24px; text-align: start; }
  .slides > .slide > .content.notes > * { max-width: none; color: inherit; font-size: 1em !important; }
  .notes img { max-height: 160px; width: fit-content; }`;

/** Runs in the page. The site never holds notes, so they are put in only here. */
function addNotes(slides: PrintJob['notes']): void {
  for (const { id, notes: html } of slides) {
    const slide =
      document.querySelector(`.slide[data-slide="${CSS.escape(id)}"]`) ?? document.getElementById(id);
    slide?.insertAdjacentHTML('beforeend', `<div class="content notes" role="note">${html}</div>`);
    const added = slide?.lastElementChild as HTMLElement;
    for (let size = 23; added.scrollHeight > added.clientHeight && size > 6; size--)
      added.style.fontSize = `${size}px`;
  }
}

/** Runs in the page. The server that it came from is gone once the PDF is made, so no link may lead there. */
function mendLinks({ lecture, base, siteUrl }: Pick<PrintJob, 'lecture' | 'base' | 'siteUrl'>): void {
  for (const slide of document.querySelectorAll<HTMLElement>('.slide[data-slide]'))
    slide.id = slide.dataset.slide ?? '';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    if (link.origin !== location.origin) continue;
    const anchor = link.hash.replace(/^#\/?/, '');
    const inThisLecture =
      link.pathname.startsWith(`${base}${lecture}/`) && document.getElementById(decodeURIComponent(anchor));
    if (inThisLecture) link.setAttribute('href', `#${anchor}`);
    else if (siteUrl)
      link.href = siteUrl.replace(/\/$/, '') + link.pathname.slice(base.length - 1) + link.hash;
    else link.removeAttribute('href');
  }
}

export async function printLecture(
  page: Page,
  { lecture, origin, base, handout, notes, siteUrl }: PrintJob,
): Promise<Uint8Array> {
  const failed = new Promise<never>((_resolve, reject) => {
    onPageError(page, (message) =>
      reject(new Error(`A widget or component failed while printing: ${message}\nRun "lectern check".`)),
    );
  });
  await Promise.race([openForPrint(page, `${origin}${base}${lecture}/${handout ? '' : 'slides/'}`), failed]);
  if (notes.length > 0) {
    await page.addStyleTag({ content: NOTES_STYLES + (handout ? '' : NOTES_UNDER_SLIDES) });
    await page.evaluate(addNotes, notes);
  }
  await page.evaluate(mendLinks, { lecture, base, siteUrl });
  return page.pdf({
    format: 'A4',
    preferCSSPageSize: true,
    printBackground: true,
    tagged: true,
    outline: true,
    timeout: 0,
  });
}
