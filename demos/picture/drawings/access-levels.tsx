import type { JSX } from 'preact';
import { Arrow, Box, Label, Stopped, Toned, type Drawing } from '../../lib/drawing/shapes.tsx';

const TONES = { runs: 'good', refused: 'bad', asks: 'warn' } as const;
type Fate = keyof typeof TONES;

const GATE = 170;

function Attempt({ action, fate, y }: { action: string; fate: Fate; y: number }): JSX.Element {
  return (
    <>
      <Label at={[54, y]} tone="ink" text={action} />
      {fate === 'runs' && <Arrow from={[102, y]} to={[248, y]} tone="good" />}
      {fate === 'refused' && <Stopped from={[102, y]} at={GATE} />}
      {fate === 'asks' && (
        <Toned tone="warn">
          <path class="drawing-line" d={`M102 ${y}H${GATE}`} />
          <circle class="drawing-solid" cx={GATE} cy={y} r={20} />
          <text x={GATE} y={y}>
            ?
          </text>
        </Toned>
      )}
      <Label at={[300, y]} tone={TONES[fate]} text={fate} />
    </>
  );
}

/** The same three actions meet whatever stands between the child and the project. */
function Level({ gate, fates }: { gate?: string; fates: Record<string, Fate> }): JSX.Element {
  return (
    <>
      <Box at={[2, 2]} size={[356, 296]} />
      {gate && (
        <Toned tone="hue-4">
          <rect class="drawing-wash" x={GATE - 28} y={62} width={56} height={222} rx={10} />
        </Toned>
      )}
      <Label at={[GATE, 34]} tone={gate ? 'hue-4' : 'muted'} text={gate ?? 'no check'} />
      {Object.entries(fates).map(([action, fate], row) => (
        <Attempt action={action} fate={fate} y={102 + row * 72} />
      ))}
    </>
  );
}

export const accessLevels: Drawing = {
  width: 360,
  panels: [
    {
      Art: () => <Level gate="a fixed rule" fates={{ read: 'runs', edit: 'refused', delete: 'refused' }} />,
      alt: 'A fixed rule lets a read run, and refuses an edit and a deletion.',
    },
    {
      Art: () => <Level gate="a second model" fates={{ read: 'runs', edit: 'runs', delete: 'asks' }} />,
      alt: 'A second model lets the read and the edit run, and asks about the deletion.',
    },
    {
      Art: () => <Level fates={{ read: 'runs', edit: 'runs', delete: 'runs' }} />,
      alt: 'With no check, all three run.',
    },
  ],
};
