/** Sound and video in the deck. reveal.js pauses them as their slide is left. */
import { isPreview } from './state.ts';

/** Those that have been started since they last came into view, so that a later click leaves them as they are. */
const started = new Set<HTMLMediaElement>();

const playersOn = (slide: Element | undefined): HTMLMediaElement[] => [
  ...(slide?.querySelectorAll<HTMLMediaElement>('video, audio') ?? []),
];

/** Plays what is marked to play by itself once its step has come, and stops what is no longer in view. */
export function playMedia(slide: Element): void {
  const inView = playersOn(slide).filter((player) => !player.closest('.waiting'));
  for (const player of new Set([...started, ...playersOn(slide)])) {
    if (inView.includes(player)) continue;
    player.pause();
    started.delete(player);
  }
  if (document.fullscreenElement instanceof HTMLMediaElement && !inView.includes(document.fullscreenElement))
    void document.exitFullscreen();
  for (const player of inView) {
    if (isPreview || started.has(player) || !player.hasAttribute('data-plays')) continue;
    started.add(player);
    player.currentTime = 0;
    // A browser refuses until its page has been touched. The player's own button still works.
    player.play().catch(() => undefined);
  }
}

export function toggleMedia(slide: Element | undefined): void {
  const player = playersOn(slide).findLast((each) => !each.closest('.waiting'));
  if (player?.paused) player.play().catch(() => undefined);
  else player?.pause();
}

/** A player's controls swallow every key while they have the focus, so they never keep it. */
export function keepKeysFromPlayers(): void {
  for (const name of ['focusin', 'play', 'pause', 'seeked', 'volumechange']) {
    addEventListener(name, ({ target }) => target instanceof HTMLMediaElement && target.blur(), true);
  }
}
