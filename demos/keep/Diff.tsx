import { useReducedMotion } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Side } from '../lib/spike-run/report.ts';
import './diff.css';
import { linesOf } from './patch.ts';

/** Most of a page, so that the eye keeps its place. */
const PAGE = 0.85;
const READ_PAGE_MS = 8000;

/** A side's changes. For someone who has only a clicker, `turning` pages through the rest of them. */
export function Diff({ side, turning }: { side: Side; turning?: boolean }): JSX.Element {
  const { patch = '', cut } = side.diff ?? {};
  const lines = useMemo(() => linesOf(patch), [patch]);
  const box = useRef<HTMLDivElement>(null);
  const behavior = useReducedMotion() ? 'instant' : 'smooth';
  useEffect(() => {
    const pane = box.current;
    if (!pane || !turning) return undefined;
    const turn = (): void => pane.scrollBy({ top: PAGE * pane.clientHeight, behavior });
    turn();
    // A pointer or the keyboard on it means that someone is scrolling for themselves.
    const timer = setInterval(() => pane.matches(':hover, :focus') || turn(), READ_PAGE_MS);
    return () => {
      clearInterval(timer);
      pane.scrollTo({ top: 0, behavior });
    };
  }, [turning]);
  return (
    <div class="keep-diff" ref={box} tabIndex={0} role="group" aria-label={`What ${side.name} changed`}>
      {lines.map(({ kind, text }) => (
        <div data-kind={kind}>{text}</div>
      ))}
      {(cut || lines.length === 0) && (
        <div data-kind="gap">
          {cut ? `The rest is on ${side.branch}.` : 'No changes have been committed.'}
        </div>
      )}
    </div>
  );
}
