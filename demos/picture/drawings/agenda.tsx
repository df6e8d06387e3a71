import type { JSX } from 'preact';
import { Arrow, Chip, Page, Toned, type Drawing } from '../../lib/drawing/shapes.tsx';
import { Machine } from './machines.tsx';

function Experiment(): JSX.Element {
  return (
    <>
      <Chip at={[180, 50]} width={150} tone="ink" text="your idea" />
      <Arrow from={[156, 84]} to={[96, 146]} tone="accent" />
      <Arrow from={[204, 84]} to={[264, 146]} tone="hue-2" />
      <Toned tone="accent">
        <Page at={[62, 164]} />
      </Toned>
      <Toned tone="hue-2">
        <Page at={[242, 164]} />
      </Toned>
      <Chip at={[90, 274]} width={140} tone="accent" text="design A" />
      <Chip at={[270, 274]} width={140} tone="hue-2" text="design B" />
    </>
  );
}

function Subagents(): JSX.Element {
  return (
    <>
      <path class="drawing-line" d="M180 70V254M62 254V160H298V254" />
      <Chip at={[180, 50]} width={150} tone="ink" text="your agent" />
      {['search', 'read', 'review'].map((job, index) => (
        <Chip at={[62 + index * 118, 274]} width={106} tone="hue-3" text={job} />
      ))}
    </>
  );
}

function LiveUpdates(): JSX.Element {
  return (
    <>
      <Chip at={[180, 50]} width={170} tone="ink" text="one change" />
      <Arrow from={[180, 80]} to={[180, 108]} tone="ink" />
      <Machine x={40} tabs={4} name="Server" />
    </>
  );
}

export const agenda: Drawing = {
  width: 360,
  panels: [
    { Art: Experiment, alt: 'One idea becomes two designs.' },
    { Art: Subagents, alt: 'One agent has three helpers under it.' },
    { Art: LiveUpdates, alt: 'One change goes through a server to four tabs.' },
  ],
};
