import type { JSX } from 'preact';
import { Arrow, Box, Chip, Label, Page, Stopped, Toned, type Drawing } from '../../lib/drawing/shapes.tsx';

/** The main agent's window, with the turns of a conversation in it. */
export function MainAgent({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x})`}>
      <Box at={[0, 2]} size={[196, 296]} name="Main agent" />
      <Toned tone="hue-2">
        <rect class="drawing-wash" x={16} y={58} width={120} height={28} rx={14} />
        <rect class="drawing-wash" x={44} y={94} width={136} height={44} rx={14} />
        <rect class="drawing-wash" x={16} y={146} width={90} height={28} rx={14} />
        <rect class="drawing-wash" x={70} y={182} width={110} height={28} rx={14} />
      </Toned>
      <Label at={[112, 116]} tone="hue-2" text="your chat" />
    </g>
  );
}

function In(): JSX.Element {
  return (
    <>
      <MainAgent x={2} />
      <Arrow from={[150, 256]} to={[356, 256]} tone="accent" />
      <Chip at={[100, 256]} width={164} tone="accent" text="task" />
      <Stopped from={[210, 116]} at={290} />
    </>
  );
}

const PAGES = [0, 1, 2, 3, 4, 5];

function Inside(): JSX.Element {
  return (
    <>
      <Toned tone="hue-3">
        <Box at={[2, 2]} size={[356, 296]} name="Subagent" />
        <path class="drawing-line" stroke-width={7} d="M133 106a54 54 0 1 0 11 38m-13 -66l4 30l-30 -2" />
        <Label at={[90, 140]} tone="hue-3" text="loop" />
        {PAGES.map((page) => (
          <g
            transform={`translate(${186 + (page % 3) * 48} ${66 + (page >> 1) * 36}) rotate(${page * 7 - 16})`}
          >
            <Page />
          </g>
        ))}
      </Toned>
      <Chip at={[72, 256]} width={108} tone="accent" text="task" />
      <Label at={[250, 256]} tone="hue-3" text="logs and files" />
    </>
  );
}

function Out(): JSX.Element {
  return (
    <>
      <MainAgent x={162} />
      <Arrow from={[4, 256]} to={[152, 256]} tone="accent" />
      <Chip at={[260, 256]} width={164} tone="accent" text="summary" />
      <Stopped from={[4, 116]} at={84} />
    </>
  );
}

export const subagent: Drawing = {
  width: 360,
  panels: [
    { Art: In, alt: 'A task leaves the main agent’s window. The chat above it does not.' },
    {
      Art: Inside,
      alt: 'The subagent’s window holds the task, a loop and a growing pile of logs and files.',
    },
    { Art: Out, alt: 'A summary enters the main agent’s window. The pile does not.' },
  ],
};
