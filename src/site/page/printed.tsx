import type { Place } from '../../ui/props.ts';
import type { Face, PageWidget } from './data.ts';
import { loadFace } from './faces.ts';
import { LiveWidget } from './LiveWidget.tsx';
import { drawInto } from './slots.ts';

/** Draws a widget as paper needs it: at its last step, at rest, and with no class. */
export async function drawPrinted(
  slot: Element,
  widget: PageWidget,
  face: Face,
  place: Place = 'print',
): Promise<void> {
  await loadFace(widget.kind, face);
  drawInto(
    slot,
    <LiveWidget
      widget={widget}
      face={face}
      place={place}
      step={widget.steps}
      link={undefined}
      active={false}
    />,
  );
}
