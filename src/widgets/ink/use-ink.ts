import { applyChange, useAnnotations, type Annotation, type LayerProps } from 'lectern/layer';
import { storage } from 'lectern/ui';
import { useEffect, useMemo } from 'preact/hooks';
import type ink from './activity.ts';
import type { Stroke } from './stroke.ts';
import { Unsent, type InkChange } from './unsent.ts';

export type InkProps = LayerProps<typeof ink>;

type Edit = Pick<InkChange, 'put' | 'remove'>;

export interface Ink {
  /** The strokes of the slide and all its boards. */
  onSlide: Annotation<Stroke>[];
  /** Those of the page on show. */
  strokes: Annotation<Stroke>[];
  /** The room's, without this page's own changes. */
  stored: ReadonlyMap<string, Annotation<Stroke>[]>;
  add: (stroke: Annotation<Stroke>) => void;
  /** With `asLast`, one undo brings these back together with those before. */
  erase: (strokes: Annotation<Stroke>[], asLast?: boolean) => void;
  undo: () => void;
  canUndo: boolean;
  refusal: string | undefined;
}

function unsentFor({ link, act, lecture, presenting }: InkProps): Unsent {
  // With no class, the ink belongs to this tab alone.
  const kept = storage(link ? 'localStorage' : 'sessionStorage');
  const storageKey = `lectern:ink:${link ? lecture.id : location.pathname}`;
  return new Unsent({
    link,
    send: (change) => act('change', change),
    storage: presenting ? kept : undefined,
    storageKey,
  });
}

/** The ink on one page of the slide in view: what the room has, with this page's unsent changes over it. */
export function useInk(props: InkProps, page: number): Ink {
  const { link, id, slide } = props;
  const { revision } = props.lecture;
  const stored = useAnnotations<Stroke>(link, id);
  const unsent = useMemo(() => unsentFor(props), [link]);
  const isOnline = link?.status.value === 'online';
  useEffect(() => void unsent.send(), [unsent, isOnline]);

  const changes = unsent.changes.filter((change) => change.slide === slide);
  const onSlide = changes.reduce(applyChange<Stroke>, stored.get(slide) ?? []);
  const strokes = onSlide.filter((stroke) => stroke.page === page);

  /** For each page, the edits that would take back its latest ones, newest last. */
  const histories = useMemo(() => new Map<string, Edit[]>(), [link, revision]);
  const history = histories.get(`${page} ${slide}`) ?? [];
  histories.set(`${page} ${slide}`, history);
  const make = (edit: Edit): void => unsent.add({ slide, revision, ...edit });

  function undo(): void {
    // Another device may have taken back the same stroke already.
    const keys = new Set(strokes.map(({ key }) => key));
    const hasEffect = ({ put, remove }: Edit): boolean =>
      put.some(({ key }) => !keys.has(key)) || remove.some((key) => keys.has(key));
    const [edit] = history.splice(Math.max(0, history.findLastIndex(hasEffect))).filter(hasEffect);
    // After a reload there is no history, and the latest stroke is the best guess.
    make(edit ?? { put: [], remove: strokes.slice(-1).map(({ key }) => key) });
  }

  return {
    onSlide,
    strokes,
    stored,
    add(stroke) {
      history.push({ put: [], remove: [stroke.key] });
      make({ put: [stroke], remove: [] });
    },
    erase(erased, asLast = false) {
      if (erased.length === 0) return;
      const earlier = asLast ? (history.pop()?.put ?? []) : [];
      history.push({ put: [...earlier, ...erased], remove: [] });
      make({ put: [], remove: erased.map(({ key }) => key) });
    },
    undo,
    canUndo: strokes.length > 0 || history.length > 0,
    refusal: unsent.refusal.value,
  };
}
