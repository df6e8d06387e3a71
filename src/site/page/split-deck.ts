const SLIDE_START = '<section class="slide layout-';

/** Takes a deck's page apart as text, which is far quicker than parsing it. Any other page has no slides. */
export function splitDeck(html: string): { slides: string[]; rest: string } {
  const start = html.indexOf(SLIDE_START);
  if (start < 0) return { slides: [], rest: html };
  const end = html.lastIndexOf('</section>', html.lastIndexOf('</main>')) + '</section>'.length;
  const slides = html.slice(start, end).split(SLIDE_START).slice(1);
  return { slides: slides.map((text) => SLIDE_START + text), rest: html.slice(0, start) + html.slice(end) };
}
