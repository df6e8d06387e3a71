import type { AnnotationsProps } from 'lectern/layer';
import type { JSX } from 'preact';
import type { Stroke } from './stroke.ts';
import { Sheet, storedLine } from './Strokes.tsx';

export default function Ink({ annotations }: AnnotationsProps<Stroke>): JSX.Element {
  return (
    <Sheet label={annotations.length > 0 ? 'The lecturer’s drawing' : undefined}>
      {annotations.map(({ key, value }) => storedLine(key, value))}
    </Sheet>
  );
}
