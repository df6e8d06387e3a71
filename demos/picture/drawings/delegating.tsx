import type { JSX } from 'preact';
import { Arrow, Chip, Label, Page, Toned, type Drawing } from '../../lib/drawing/shapes.tsx';
import { MainAgent } from './subagent.tsx';

function LongBrief(): JSX.Element {
  return (
    <>
      <MainAgent x={2} />
      <Arrow from={[210, 150]} to={[268, 150]} tone="accent" />
      <Toned tone="accent">
        <rect class="drawing-box" x={280} y={2} width={176} height={296} rx={5} />
        <Label at={[368, 28]} tone="accent" text="The brief" />
        {[140, 110, 132, 90, 140, 124, 100, 136, 140, 70].map((length, line) => (
          <path class="drawing-line" d={`M298 ${64 + line * 24}h${length}`} />
        ))}
      </Toned>
    </>
  );
}

function Misfit(): JSX.Element {
  return (
    <>
      <Toned tone="hue-2">
        <path class="drawing-solid" d="M30 50H180V112H236V188H180V250H30z" />
        <text x={105} y={150}>
          A’s part
        </text>
      </Toned>
      <Toned tone="hue-4">
        <path class="drawing-solid" d="M262 50H430V250H262V132L306 104L262 76z" />
        <text x={350} y={170}>
          B’s part
        </text>
      </Toned>
    </>
  );
}

export const hiddenCosts: Drawing = {
  width: 460,
  panels: [
    { Art: LongBrief, alt: 'The chat in the main agent’s window is written out again as a long brief.' },
    {
      Art: Misfit,
      alt: 'One agent’s part has a square peg, and the other’s has a pointed notch, higher up.',
    },
  ],
};

const THIRDS = [46, 136, 226];

function Funnel(): JSX.Element {
  return (
    <Toned tone="good">
      {[10, 76, 142, 208].map((x, index) => (
        <Page at={[x, 6 + (index % 2) * 14]} />
      ))}
      <path class="drawing-wash" d="M6 104H266L160 200V238H112V200z" />
      <Chip at={[136, 272]} width={130} tone="good" text="one line" />
    </Toned>
  );
}

function Parallel(): JSX.Element {
  return (
    <Toned tone="good">
      {THIRDS.map((x) => (
        <>
          <Chip at={[x, 40]} width={66} tone="good" text="?" fleeting />
          <Arrow from={[x, 74]} to={[x, 206]} tone="good" />
          <Page at={[x - 28, 222]} />
        </>
      ))}
    </Toned>
  );
}

function Review(): JSX.Element {
  return (
    <Toned tone="good">
      <g transform="translate(30 20) scale(3.2)" stroke-width={1}>
        <rect class="drawing-wash" width={56} height={76} rx={3} />
        <path
          class="drawing-line"
          stroke-width={1.3}
          d="M9 12h38m-38 10h28m-28 10h38m-38 10h20m-20 10h30m-30 10h16"
        />
      </g>
      <circle class="drawing-box" cx={170} cy={180} r={56} />
      <path class="drawing-line" stroke-width={14} d="M214 224l42 52" />
      <Label at={[170, 180]} tone="good" text="a bug" />
    </Toned>
  );
}

function Writers(): JSX.Element {
  return (
    <Toned tone="bad">
      {THIRDS.map((x) => (
        <>
          <Chip at={[x, 40]} width={78} tone="bad" text="edit" />
          <Arrow from={[x, 74]} to={[136 + (x - 136) / 3, 160]} tone="bad" />
        </>
      ))}
      <rect class="drawing-box" x={86} y={174} width={100} height={120} rx={5} />
      <path class="drawing-line" stroke-width={9} d="M112 210l48 48m0 -48l-48 48" />
    </Toned>
  );
}

export const whenToDelegate: Drawing = {
  width: 272,
  panels: [
    { Art: Funnel, alt: 'Many pages go into a funnel, and one line comes out.' },
    { Art: Parallel, alt: 'Three questions lead to three answers, along paths that never meet.' },
    { Art: Review, alt: 'A magnifying glass finds a bug in a page.' },
    { Art: Writers, alt: 'Three edits collide in one file.' },
  ],
};
