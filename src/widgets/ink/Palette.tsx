import type { ComponentChildren, JSX } from 'preact';
import './palette.css';
import { COLOURS, MOST_BOARDS } from './stroke.ts';
import type { Controls } from './use-controls.ts';

/** Outlines on a grid of 24. */
const ICONS = {
  pen: 'M4 20l1.2-4.8L16 4.4a2 2 0 0 1 2.8 0l.8.8a2 2 0 0 1 0 2.8L8.8 18.8zM14 6.5l3.5 3.5',
  highlighter: 'M8 11l7.5-7.5 5 5L13 16zM8 11l-1 4 2 2 4-1M7 15l-3 3h4l1-1M4 21.5h16',
  eraser: 'M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11',
  pointer:
    'M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4',
  zoom: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20.5 20.5M8 10.5h5M10.5 8v5',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  board: 'M3 4h18v12H3zM8 21l2-5M16 21l-2-5',
  close: 'M6 6l12 12M18 6L6 18',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
};

const TOOLS = [
  ['pen', 'Pen', 'D'],
  ['highlighter', 'Highlighter', 'M'],
  ['eraser', 'Eraser', 'E'],
  ['pointer', 'Pointer', 'L'],
] as const;

const COLOUR_NAMES = { red: 'Red', blue: 'Blue', green: 'Green', yellow: 'Yellow', plain: 'Black or white' };

interface ButtonProps {
  label: string;
  shortcut?: string;
  icon?: keyof typeof ICONS;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

function Button({ label, shortcut, icon, pressed, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      aria-disabled={disabled}
      title={shortcut ? `${label} (${shortcut})` : label}
      // A click leaves the focus where it was, so that Space still turns the slides.
      onMouseDown={(event) => event.preventDefault()}
      onClick={disabled ? undefined : onClick}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}

export function Palette({ controls, canClose }: { controls: Controls; canClose: boolean }): JSX.Element {
  const { tool, colour, ink, framing, take } = controls;
  return (
    <div class="ink-palette" role="group" aria-label="Drawing tools">
      <div>
        {TOOLS.map(([name, label, shortcut]) => (
          <Button
            key={name}
            label={label}
            shortcut={shortcut}
            icon={name}
            pressed={tool === name}
            onClick={() => take(name)}
          />
        ))}
        <Button
          label="Zoom"
          shortcut="Z"
          icon="zoom"
          pressed={framing.zoom !== null}
          onClick={() => controls.toggleZoom()}
        />
      </div>
      <div class="ink-colours">
        {COLOURS.map((each, index) => (
          <Button
            key={each}
            label={COLOUR_NAMES[each]}
            shortcut={String(index + 1)}
            pressed={each === colour}
            onClick={() => controls.pickColour(each)}
          >
            <span data-colour={each} />
          </Button>
        ))}
      </div>
      <div>
        <Button label="Undo" shortcut="U" icon="undo" disabled={!ink.canUndo} onClick={ink.undo} />
        <Button
          label="Clear"
          shortcut="C"
          icon="clear"
          disabled={ink.strokes.length === 0}
          onClick={controls.clear}
        />
        <Button
          label="Blank board"
          shortcut="W"
          icon="board"
          pressed={framing.page > 0}
          onClick={controls.toggleBoard}
        />
        {canClose && (
          <Button label="Put the pen down" shortcut="Escape" icon="close" onClick={controls.putAway} />
        )}
      </div>
    </div>
  );
}

export function BoardPager({ controls: { framing, ink, turnTo } }: { controls: Controls }): JSX.Element {
  const { page } = framing;
  // One empty board at the end is enough.
  const hasMore = page < MOST_BOARDS && ink.onSlide.some((stroke) => stroke.page >= page);
  return (
    <div class="ink-palette ink-pager" role="group" aria-label="Boards">
      <Button label="Previous board" icon="previous" disabled={page === 1} onClick={() => turnTo(page - 1)} />
      <span role="status">Board {page}</span>
      <Button label="Next board" icon="next" disabled={!hasMore} onClick={() => turnTo(page + 1)} />
    </div>
  );
}
