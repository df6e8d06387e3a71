import type { JSX } from 'preact';
import { Box, Chip, Pipe, Toned, type Drawing } from '../../lib/drawing/shapes.tsx';

/** A machine, with a row of tabs connected to it. */
export function Machine({ x, tabs, name }: { x: number; tabs: number; name: string }): JSX.Element {
  return (
    <g transform={`translate(${x})`}>
      {Array.from({ length: tabs }, (_, tab) => (
        <>
          <Pipe x={35 + tab * 70} top={170} bottom={244} width={14} />
          <Box at={[8 + tab * 70, 244]} size={[54, 52]} name="tab" />
        </>
      ))}
      <Box at={[0, 118]} size={[tabs * 70, 54]} name={name} />
    </g>
  );
}

/** Two machines, joined along a path. */
function Pair({ path }: { path: string }): JSX.Element {
  return (
    <>
      <Toned tone="hue-4">
        <path class="drawing-line" stroke-width={8} d={path} />
      </Toned>
      <Machine x={16} tabs={2} name="Machine 1" />
      <Machine x={204} tabs={2} name="Machine 2" />
    </>
  );
}

function Brokered(): JSX.Element {
  return (
    <>
      <Pair path="M86 118V46H274V118" />
      <Chip at={[180, 46]} width={130} tone="hue-4" text="Broker" />
    </>
  );
}

export const machines: Drawing = {
  width: 360,
  panels: [
    { Art: () => <Pair path="M86 118C86 22 274 22 274 118" />, alt: 'Two machines, linked directly.' },
    { Art: Brokered, alt: 'Two machines, each linked to a broker.' },
    { Art: () => <Machine x={40} tabs={4} name="One machine" />, alt: 'Every tab is on one machine.' },
  ],
};
