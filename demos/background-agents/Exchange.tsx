import type { JSX } from 'preact';
import { Arrow, Box, Label, Toned } from '../lib/drawing/shapes.tsx';

const ARROWS = [
  { name: 'It starts, and the parent carries on', words: 'spawn', back: false },
  { name: 'It talks back, and nobody polls', words: 'message · request · finished', back: true },
  { name: 'You steer', words: 'decide · message · interrupt', back: false },
];
const [LEFT, MIDDLE, RIGHT] = [210, 480, 750];

/** What passes between a parent and its background child. Phones have the same, in words. */
export function Exchange(): JSX.Element {
  const alt = ARROWS.map(({ name, words }) => `${name}: ${words}.`).join(' ');
  return (
    <svg class="drawing background-agents-exchange" viewBox="0 0 960 390" role="img" aria-label={alt}>
      <Toned tone="accent">
        <Box at={[2, 10]} size={[190, 370]} />
        <Label at={[97, 195]} tone="accent" text="Parent" />
      </Toned>
      <Toned tone="hue-2">
        <Box at={[768, 10]} size={[190, 370]} />
        <Label at={[863, 195]} tone="hue-2" text="Child" />
      </Toned>
      {ARROWS.map(({ name, words, back }, row) => {
        const y = 70 + row * 125;
        const tone = back ? 'hue-2' : 'accent';
        return (
          <>
            <Label at={[MIDDLE, y - 26]} tone="ink" text={name} />
            <Arrow from={[back ? RIGHT : LEFT, y]} to={[back ? LEFT : RIGHT, y]} tone={tone} />
            <Label at={[MIDDLE, y + 24]} tone={tone} text={words} />
          </>
        );
      })}
    </svg>
  );
}
