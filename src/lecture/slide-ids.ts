import { slug } from 'github-slugger';
import type { Outline } from './outline.ts';
import { createReporter, type Problem } from './problem.ts';

interface Unnamed {
  file: string;
  line: number;
  outline: Outline;
}

/** An id that the author set is kept. The rest come from headings, and are numbered where they repeat. */
export function slideIds(slides: Unnamed[], problems: Problem[]): string[] {
  const taken = new Map<string, Unnamed>();
  for (const slide of slides) {
    const { id, line = 0 } = slide.outline.settings;
    if (id === undefined) continue;
    const earlier = taken.get(id);
    if (earlier) {
      const cause = `The slide on line ${earlier.line} already has the id "${id}".`;
      createReporter(problems, slide.file).error(slide.line + line, cause, 'Give one of them another id.');
    } else {
      taken.set(id, slide);
    }
  }

  const repeats = new Map<string, number>();
  return slides.map((slide, index) => {
    const { id: ownId } = slide.outline.settings;
    if (ownId !== undefined && taken.get(ownId) === slide) return ownId;
    const stem = stemOf(slide.outline, index);
    let id = stem;
    while (taken.has(id)) {
      repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
      id = `${stem}-${repeats.get(stem)}`;
    }
    taken.set(id, slide);
    return id;
  });
}

function stemOf({ heading, settings }: Outline, index: number): string {
  const title = (heading ?? settings.title ?? '').normalize('NFC').replace(/\s/g, ' ');
  const words = slug(title)
    .slice(0, 72)
    .replace(/^-+|-+$/g, '');
  // The deck would take an id of digits alone for a slide's number.
  return /^\d*$/.test(words) ? `slide-${words || index + 1}` : words;
}
