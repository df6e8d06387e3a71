import type { Link } from '../../client/link.ts';
import type { Stage } from '../../room/protocol/payloads.ts';
import type { PhoneSlide } from '../../room/manifest.ts';
import { afterClick, type Direction } from '../page/clicker.ts';
import { send } from './feedback.tsx';

type Place = Pick<Stage, 'slide' | 'step'>;

export interface Remote {
  /** Leaves a blackout as it is, so that a lecturer can look for a slide unseen. */
  goTo: (place: Place) => Promise<boolean>;
  /** One click of the clicker, forward or back. */
  click: (direction: Direction) => void;
  toggleBlackout: () => void;
  endBlackout: () => void;
}

export function remoteFor(link: Link, slides: readonly PhoneSlide[]): Remote {
  const steps = slides.map((slide) => slide.steps);
  // Quick clicks count on from the last one sent, since the room has not answered it yet.
  let heading: Place | undefined;
  let darkening: { on: boolean } | undefined;
  const isDark = (): boolean => darkening?.on ?? link.stage.peek()?.blackout ?? false;

  async function toggleBlackout(): Promise<void> {
    const asked = (darkening = { on: !isDark() });
    await send(link, { name: 'blackout', ...asked });
    if (darkening === asked) darkening = undefined;
  }

  function endBlackout(): void {
    if (isDark()) void toggleBlackout();
  }

  async function goTo(place: Place): Promise<boolean> {
    heading = place;
    const arrived = await send(link, { name: 'goto', ...place });
    if (heading === place) heading = undefined;
    return arrived;
  }

  function click(direction: Direction): void {
    const stage = link.stage.peek();
    if (!stage) return;
    if (stage.popup) return void send(link, { name: 'dismiss' });
    const { slide, step } = heading ?? stage;
    const to = afterClick(steps, { index: slides.findIndex(({ id }) => id === slide), step }, direction);
    if (to) void goTo({ slide: slides[to.index]?.id ?? slide, step: to.step });
    endBlackout();
  }

  return { goTo, click, toggleBlackout, endBlackout };
}
