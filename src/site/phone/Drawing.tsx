import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import { layerId } from '../../room/annotation.ts';
import type { ServerMessage } from '../../room/protocol/messages.ts';
import type { Projected } from '../../room/protocol/payloads.ts';
import { useAnnotations } from '../../ui/layer/annotations.ts';
import { Annotated, type OnSlide } from '../layers/Annotated.tsx';
import { SlideFrame } from '../layers/SlideFrame.tsx';
import { type FaceComponent, loadFace } from '../page/faces.ts';
import { page } from '../page/page.ts';

interface Props {
  link: Link;
  slide: string;
  /** The layers that have annotated it. */
  kinds: string[];
}

function useProjected(link: Link, slide: string): Projected | undefined {
  const [projected, setProjected] = useState<Projected>();
  useLayoutEffect(() => {
    function hear(message: ServerMessage): void {
      if (message.type === 'projected' && message.projected.slide === slide) setProjected(message.projected);
    }
    link.listeners.add(hear);
    const stop = link.watch(`projected:${slide}`);
    return () => {
      link.listeners.delete(hear);
      stop();
    };
  }, [link, slide]);
  return projected;
}

/** A slide as the projector has it, with its annotations. It takes a hook for each kind, so its key must name them. */
export function Drawing({ link, slide, kinds }: Props): JSX.Element {
  const projected = useProjected(link, slide);
  const stored = kinds.map((kind) => useAnnotations(link, layerId(kind), slide).get(slide) ?? []);
  const [faces, setFaces] = useState<FaceComponent[]>();
  const [scheme, setScheme] = useState<string>();
  useEffect(() => void Promise.all(kinds.map((kind) => loadFace(kind, 'Annotations'))).then(setFaces), []);
  if (!projected || !faces) {
    return (
      <p class="muted">
        {link.status.value === 'online' ? 'Loading…' : 'This appears once you are back online.'}
      </p>
    );
  }

  const onSlide: OnSlide = faces.map((Face, index) => ({ Face, annotations: stored[index] ?? [] }));
  const deck = projected.early?.deck ?? `${page.base}${link.classInfo.value?.lecture}/slides/`;
  const stage = link.stage.value;
  return (
    <div class="annotated">
      <Annotated onSlide={onSlide} scheme={scheme}>
        <SlideFrame
          {...projected}
          deck={deck}
          step={stage?.slide === slide ? stage.step : undefined}
          onShown={setScheme}
        />
      </Annotated>
    </div>
  );
}
