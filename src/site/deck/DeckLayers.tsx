import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { transformOf, type Magnification } from '../../ui/layer/magnification.ts';
import { useLayerCode } from '../page/layer-code.ts';
import { wantedLayers } from '../page/layer-keys.ts';
import { page } from '../page/page.ts';
import { currentSlide, isPreview, link, position, revision, role } from './state.ts';

function magnify(magnification: Magnification | null): void {
  for (const box of document.querySelectorAll<HTMLElement>('.slides, .over-the-slide')) {
    box.style.setProperty('--magnify', magnification && transformOf(magnification));
  }
}

/** What widgets draw over every slide, such as the pen's ink. */
export function DeckLayers(): JSX.Element | null {
  const stage = link.value?.stage.value;
  const isUsed = useRef(false);
  isUsed.current ||= stage?.layers !== undefined || wantedLayers.value.length > 0;
  const Layers = useLayerCode(isUsed.current)?.Layers;
  const element = currentSlide();
  if (!Layers || !element) return null;
  const { slide, step } = position.value;
  return (
    <Layers
      {...{ slide, step, magnify }}
      place="deck"
      link={link.value}
      lecture={{ id: page.lecture.id, revision: revision.value }}
      scheme={getComputedStyle(element).colorScheme}
      covered={stage?.slide === slide && stage.popup !== undefined}
      presenting={role !== 'screen' && !isPreview}
      active
    />
  );
}
