import { effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import { STUDENT_VIEW_EVENT } from '../../ui/student-view.ts';
import { ignoreSecondTaps } from '../page/double-taps.ts';
import { preloadIslands, wakeIslands } from '../page/islands.ts';
import type { Place } from '../page/position.ts';
import { EDIT_EVENT, type Edit } from '../page/refresh.ts';
import { restoreTheme } from '../page/theme.ts';
import { keepUsedLayers } from '../page/used-layers.ts';
import { onRemoteClick } from '../page/remote-links.ts';
import { loadRemote } from '../page/remote-images.ts';
import { navigator } from './booted.ts';
import { DeckInterface } from './DeckInterface.tsx';
import { joinClass } from './class-sync.ts';
import { showWhatParentAsks } from './framed.ts';
import { keepFitted } from './keep-fitted.ts';
import { listenForShortcuts } from './keys.ts';
import { keepKeysFromPlayers, playMedia } from './media.ts';
import { layOutForPrint } from './print.ts';
import { startReveal } from './reveal.ts';
import {
  isBare,
  isPreview,
  isPrint,
  isProjector,
  overlay,
  position,
  revision,
  role,
  studentView,
} from './state.ts';
import { swapSlides } from './swap.ts';
import { isForClassOnly, mountWidgets, preloadWidgets } from './widgets.tsx';

const SLIDES_AHEAD = 2;

function takeSlidesFromConsole(): void {
  const wanted = signal<Place>();
  addEventListener('message', ({ origin, data }: MessageEvent<Place>) => {
    if (origin === location.origin) wanted.value = data;
  });
  // The console may name a slide that arrives only with the next revision.
  effect(() => {
    const place = wanted.value;
    if (place && revision.value) untracked(() => navigator.machine.show(place));
  });
}

/** A lecture must not depend on the server being there when a slide is reached. */
function fetchEverythingNow(): void {
  preloadWidgets(navigator.slides);
  preloadIslands();
  for (const image of document.images) image.loading = 'eager';
}

async function present(): Promise<void> {
  restoreTheme();
  ignoreSecondTaps();
  keepKeysFromPlayers();
  onRemoteClick(loadRemote);
  navigator.locked = role === 'screen' || isPreview;
  if (role === 'solo') navigator.passesOver = isForClassOnly;
  if (!isPreview) listenForShortcuts();
  else if (!isBare) takeSlidesFromConsole();
  if (!navigator.locked) keepUsedLayers(role === 'solo' ? 'sessionStorage' : 'localStorage');
  addEventListener(STUDENT_VIEW_EVENT, () => (studentView.value = !studentView.value));

  const slideshow = await startReveal(document.querySelector('.reveal') as HTMLElement);
  navigator.onChange = (now) => {
    const { index, slides } = navigator;
    const slide = slides[index] as HTMLElement;
    slideshow.follow();
    position.value = now;
    mountWidgets(slide);
    wakeIslands(slide);
    keepFitted(slide);
    playMedia(slide);
    if (isProjector) {
      for (const near of slides.slice(index, index + 2)) near.querySelectorAll('.remote').forEach(loadRemote);
    }
    preloadWidgets(slides.slice(index + 1, index + 1 + SLIDES_AHEAD));
  };
  navigator.onChange(navigator.machine.position);
  navigator.onAction = () => (overlay.value = undefined);
  addEventListener(EDIT_EVENT, (event) => {
    const edit = (event as CustomEvent<Edit>).detail;
    // A component's script runs once, so it takes a reload for it to find the new slides.
    if (edit.slides.some((html) => / data-scripted="/.test(html))) return;
    event.preventDefault();
    swapSlides(edit, slideshow);
  });

  render(<DeckInterface />, document.getElementById('app') as HTMLElement);
  if (role === 'solo') navigator.machine.stopWaiting();
  else joinClass();
  if (role !== 'solo' && !isPreview) fetchEverythingNow();
  if (isBare) showWhatParentAsks();
}

void (isPrint ? layOutForPrint() : present());
