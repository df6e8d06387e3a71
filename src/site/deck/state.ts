import { signal, type Signal } from '@preact/signals';
import type { Link } from '../../client/link.ts';
import { page } from '../page/page.ts';
import type { Position } from '../page/position.ts';
import { key, navigator, screenToken } from './booted.ts';

const query = new URLSearchParams(location.search);

/** In the console's frames, the console says which slide to show. */
export const isPreview: boolean = query.has('preview');
/** The page around the frame draws the layers. */
export const isBare: boolean = query.get('preview') === 'bare';
export const isPrint: boolean = query.has('print');
export const isMeasured: boolean = query.get('print') === 'check';

function roleOfThisDeck(): 'presenter' | 'screen' | 'solo' {
  if (!page.live || isPrint) return 'solo';
  if (key !== undefined && !isPreview) return 'presenter';
  return screenToken === undefined ? 'solo' : 'screen';
}

export const role: 'presenter' | 'screen' | 'solo' = roleOfThisDeck();

/** A static site has no key to tell by, so there every deck counts as one. */
export const isProjector: boolean = !isPreview && !isPrint && (role !== 'solo' || !page.live);

/** The position machine's, as a signal for components to read. */
export const position: Signal<Position> = signal(navigator.machine.position);
/** That of the slides in this page. */
export const revision: Signal<string> = signal(page.lecture.revision);
export const link: Signal<Link | undefined> = signal(undefined);
export const overlay: Signal<'keys' | 'overview' | 'join' | undefined> = signal(undefined);
export const studentView: Signal<boolean> = signal(false);

export function currentSlide(): HTMLElement | undefined {
  return navigator.slides[navigator.indexOf(position.value.slide)];
}

/** The presenter's buttons go when the class ends or the key is turned down, since they could do nothing. */
export function isPresenting(): boolean {
  return role === 'presenter' && link.value?.status.value !== 'closed';
}
