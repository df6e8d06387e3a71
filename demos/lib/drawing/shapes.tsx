import type { ComponentChildren, JSX } from 'preact';
import './drawing.css';

export interface Drawing {
  /** Of each panel, in SVG units. All are 300 high. */
  width: number;
  panels: { alt: string; Art: () => JSX.Element }[];
}

/** The name of one of the theme's colours. */
export type Tone = 'ink' | 'muted' | 'accent' | 'good' | 'bad' | 'warn' | 'hue-2' | 'hue-3' | 'hue-4';

type Point = [x: number, y: number];

/** Gives a colour to the shapes and text inside it. */
export function Toned({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return <g style={{ '--tone': `var(--${tone})` }}>{children}</g>;
}

export function Label({ at: [x, y], tone, text }: { at: Point; tone: Tone; text: string }): JSX.Element {
  return (
    <text x={x} y={y} style={{ '--tone': `var(--${tone})` }}>
      {text}
    </text>
  );
}

interface BoxProps {
  /** Its top left corner. */
  at: Point;
  size: Point;
  name?: string;
}

/** An outline with its name along the top. */
export function Box({ at: [x, y], size: [width, height], name }: BoxProps): JSX.Element {
  return (
    <>
      <rect class="drawing-box" x={x} y={y} width={width} height={height} rx={14} />
      {name && <Label at={[x + width / 2, y + 26]} tone="ink" text={name} />}
    </>
  );
}

interface ChipProps {
  /** Its centre. */
  at: Point;
  width: number;
  tone: Tone;
  text: string;
  /** It is drawn as a broken outline, since it does not last. */
  fleeting?: boolean;
}

export function Chip({ at: [x, y], width, tone, text, fleeting }: ChipProps): JSX.Element {
  return (
    <Toned tone={tone}>
      <rect
        class={fleeting ? 'drawing-box' : 'drawing-solid'}
        stroke-dasharray={fleeting ? '6 8' : undefined}
        x={x - width / 2}
        y={y - 21}
        width={width}
        height={42}
        rx={10}
      />
      <text x={x} y={y}>
        {text}
      </text>
    </Toned>
  );
}

export function Arrow({ from, to, tone }: { from: Point; to: Point; tone: Tone }): JSX.Element {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <Toned tone={tone}>
      <path
        class="drawing-line"
        transform={`translate(${to}) rotate(${angle})`}
        d={`M${-Math.hypot(across, down)} 0H0M-11 -9L0 0L-11 9`}
      />
    </Toned>
  );
}

/** A connection that is held open, in the colour that the diagrams give to one. */
export function Pipe({
  x,
  top,
  bottom,
  width,
}: Record<'x' | 'top' | 'bottom' | 'width', number>): JSX.Element {
  const left = x - width / 2;
  return (
    <Toned tone="hue-3">
      <rect class="drawing-wash" x={left} y={top} width={width} height={bottom - top} />
      <path class="drawing-line" d={`M${left} ${top}V${bottom}m${width} 0V${top}`} />
    </Toned>
  );
}

/** A line to the right that ends in a cross. */
export function Stopped({ from: [x, y], at }: { from: Point; at: number }): JSX.Element {
  return (
    <Toned tone="bad">
      <path class="drawing-line" stroke-dasharray="2 10" d={`M${x} ${y}H${at - 24}`} />
      <path class="drawing-line" stroke-width={6} d={`M${at - 13} ${y - 13}l26 26m0 -26l-26 26`} />
    </Toned>
  );
}

/** A sheet of text, 56 wide and 70 high. */
export function Page({ at: [x, y] = [0, 0] }: { at?: Point }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect class="drawing-box" width={56} height={70} rx={5} />
      <path class="drawing-line" stroke-width={3} d="M11 16h34m-34 13h26m-26 13h34m-34 13h18" />
    </g>
  );
}
