/** What a browser saw of one slide, in the slide's own pixels. */
export interface Measurement {
  id: string;
  /** How far the content runs past the room that it has. */
  overflow?: { pixels: number; edge: string; what: string };
  /** Content that a box within the slide cuts short, such as a long line of code. */
  clipped?: string;
  /** A widget's content does not fit the room that the slide leaves it, even at its smallest. */
  crammed?: boolean;
  /** The share of its size that it was shrunk to. */
  fit: number;
  smallest?: { pixels: number; what: string; within: 'code' | 'diagram' | 'text' };
  /** Each run of text that shows, with its size. */
  text: { words: string; pixels: number }[];
}

/** Runs in the page, so it can use nothing from outside its own body. It measures every slide, or `only` these. */
export function measureSlides(slideWidth: number, only?: string[]): Measurement[] {
  const TOLERANCE = 2;

  /** Each run of text and each picture, with the box that it fills. */
  function* inkOf(parent: Element): Generator<{ owner: Element; box: DOMRect; words: string }> {
    for (const node of parent.childNodes) {
      const words = node instanceof Text ? node.data.trim() : '';
      if (words) {
        const range = document.createRange();
        range.selectNodeContents(node);
        yield { owner: parent, box: range.getBoundingClientRect(), words };
      }
      if (!(node instanceof Element) || node.matches('.visually-hidden, .slide-footer, .slide-header'))
        continue;
      const { display, opacity, visibility } = getComputedStyle(node);
      if (display === 'none' || opacity === '0' || visibility === 'hidden') continue;
      // A closed <details> still lays out what it hides.
      if (parent.matches('details:not([open])') && !node.matches('summary')) continue;
      if (node.matches('textarea, input.field')) {
        yield { owner: node, box: node.getBoundingClientRect(), words: (node as HTMLInputElement).value };
        continue;
      }
      if (node.matches('img, video, canvas, iframe, svg')) {
        yield { owner: node, box: node.getBoundingClientRect(), words: '' };
      }
      yield* inkOf(node);
    }
  }

  function nameOf(owner: Element, words: string): string {
    const text = (owner.closest('.line, li, p, td, th') ?? { textContent: words }).textContent
      ?.trim()
      .replace(/\s+/g, ' ');
    return words && text ? `“${text.slice(0, 40)}${text.length > 40 ? '…' : ''}”` : 'a picture';
  }

  /** How much transforms, zoom and SVG view boxes have enlarged an element. */
  function scaleOf(element: Element): number {
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    if (matrix) return Math.hypot(matrix.a, matrix.b);
    let scale = element.currentCSSZoom;
    for (let each: Element | null = element; each; each = each.parentElement) {
      const style = getComputedStyle(each);
      const { a, b } = new DOMMatrix(style.transform);
      scale *= Math.hypot(a, b) * (parseFloat(style.scale) || 1);
    }
    return scale;
  }

  function measure(slide: HTMLElement): Measurement {
    const found: Measurement = {
      id: slide.dataset.slide ?? '',
      fit: Number(slide.style.getPropertyValue('--fit') || 1),
      text: [],
    };
    found.crammed = slide.querySelector('.widget :is([data-crammed], .option-too-wide)') !== null;
    const frame = slide.getBoundingClientRect();
    const unit = frame.width / slideWidth;
    const footer = slide.querySelector('.slide-footer')?.getBoundingClientRect();
    const floor = footer?.height ? footer.top : frame.bottom;

    for (const { owner, box, words } of inkOf(slide)) {
      let { top, right, bottom, left } = box;
      for (let each = owner.parentElement; each && each !== slide; each = each.parentElement) {
        if (each.parentElement === slide || getComputedStyle(each).overflow === 'visible') continue;
        const edge = each.getBoundingClientRect();
        // A widget may crop on purpose, and long code scrolls by itself. Nobody can scroll the rest from the back row.
        const isCut = Math.max(right - edge.right, bottom - edge.bottom) / unit > TOLERANCE;
        if (
          isCut &&
          !owner.closest('.widget') &&
          !(each.matches('[data-scrolls] *, [data-scrolls]') && right <= edge.right)
        )
          found.clipped ??= nameOf(owner, words);
        [top, left] = [Math.max(top, edge.top), Math.max(left, edge.left)];
        [bottom, right] = [Math.min(bottom, edge.bottom), Math.min(right, edge.right)];
      }
      if (bottom <= top || right <= left) continue;

      const past = {
        bottom: bottom - floor,
        right: right - frame.right,
        top: frame.top - top,
        left: frame.left - left,
      };
      for (const [edge, distance] of Object.entries(past)) {
        const pixels = Math.round(distance / unit);
        if (pixels > (found.overflow?.pixels ?? TOLERANCE))
          found.overflow = { pixels, edge, what: nameOf(owner, words) };
      }

      // Exponents and footnote marks are meant to be small, so they count at the size of their line.
      const sized = owner.closest('math') ?? owner.closest('sup, sub')?.parentElement ?? owner;
      const pixels =
        Math.round((parseFloat(getComputedStyle(sized).fontSize) * scaleOf(sized) * 10) / unit) / 10;
      if (words) found.text.push({ words, pixels });
      if (words && pixels < (found.smallest?.pixels ?? Infinity)) {
        const within = owner.closest('.code pre') ? 'code' : owner.closest('.diagram') ? 'diagram' : 'text';
        found.smallest = { pixels, what: nameOf(owner, words), within };
      }
    }
    return found;
  }

  const slides = [...document.querySelectorAll<HTMLElement>('section.slide[data-slide]')];
  return slides.filter(({ dataset }) => only?.includes(dataset.slide ?? '') ?? true).map(measure);
}
