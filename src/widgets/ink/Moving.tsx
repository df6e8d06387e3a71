import { SLIDE } from 'lectern/layer';
import type { JSX } from 'preact';
import type { Framing } from './framing.ts';
import type { Motion } from './motion.ts';
import { Line, Sheet } from './Strokes.tsx';

/** It has a sheet of its own, so that a moving pen never has the finished strokes drawn again. */
export function Moving({ motion, framing }: { motion: Motion; framing: Framing }): JSX.Element {
  const { slide, page, zoom } = framing;
  const drafts = motion.drafts.value.filter((draft) => draft.slide === slide && draft.page === page);
  const pointer = motion.pointer.value;
  const [x, y] = (pointer?.slide === slide && pointer.at) || [];
  return (
    <div class="ink-moving">
      <Sheet>
        {drafts.map(({ key, nib, points }) => (
          <Line key={key} nib={nib} points={points} />
        ))}
      </Sheet>
      {x !== undefined && y !== undefined && (
        <div
          class="ink-pointer-place"
          style={{ translate: `${(100 * x) / SLIDE.width}% ${(100 * y) / SLIDE.height}%` }}
        >
          <div class="ink-pointer" style={{ scale: String(1 / (zoom?.scale ?? 1)) }} />
        </div>
      )}
    </div>
  );
}
