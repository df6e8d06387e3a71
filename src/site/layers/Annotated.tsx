import type { ComponentChildren, JSX } from 'preact';
import type { Annotation } from '../../room/annotation.ts';
import type { FaceComponent } from '../page/faces.ts';
import './slide-frame.css';

/** What each widget has put on one slide, with the `Annotations.tsx` that draws it. */
export type OnSlide = { Face: FaceComponent; annotations: Annotation[] }[];

/** The pages that have anything on them, in order. */
export function pagesIn(onSlide: OnSlide): number[] {
  const pages = onSlide.flatMap(({ annotations }) => annotations.map(({ page }) => page));
  return [...new Set(pages)].sort((a, b) => a - b);
}

interface PageProps {
  onSlide: OnSlide;
  page: number;
  scheme?: string;
}

/** One page's annotations, filling the box that they are put in. */
export function PageAnnotations({ onSlide, page, scheme }: PageProps): JSX.Element {
  return (
    <div class="annotations" data-scheme={scheme}>
      {onSlide.map(({ Face, annotations }) => (
        <Face annotations={annotations.filter((each) => each.page === page)} />
      ))}
    </div>
  );
}

/** A slide with its annotations, and then its blank pages with theirs. `children` is the slide itself. */
export function Annotated(props: Omit<PageProps, 'page'> & { children: ComponentChildren }): JSX.Element {
  const { onSlide, scheme, children } = props;
  return (
    <>
      {pagesIn(onSlide).map((page) => (
        <div key={page} class="slide-box">
          {page === 0 && children}
          <PageAnnotations onSlide={onSlide} page={page} scheme={page === 0 ? scheme : undefined} />
        </div>
      ))}
    </>
  );
}
