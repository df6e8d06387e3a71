// Runs inline after the slides, so that they turn before any other script has been fetched.
import { belongsToControl, directionOf, hasModifier } from '../page/clicker.ts';
import { HAS_SECRET, remember, takeFromLink } from '../page/link-secrets.ts';
import { loadDeferred, loadDeferredAfterPaint } from './after-paint.ts';
import type { Booted } from './booted.ts';
import { Navigator } from './navigator.ts';

/** How long a presenter's first clicks wait for the room, before the deck goes on without it. */
const ROOM_PATIENCE_MS = 4000;

const navigator = new Navigator();
const { machine } = navigator;
// A screen link only follows, even in a tab that once had the key.
if (/[#?&]screen=/.test(location.hash)) remember('key', undefined);
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const followedLink = arrival?.type === 'navigate';
// Opening storage is slow on a phone. A bare link in a new tab has nothing there, so it is spared that.
const mayHaveSecrets = HAS_SECRET.test(location.hash) || !followedLink;
const secrets = mayHaveSecrets ? { key: takeFromLink('key'), screenToken: takeFromLink('screen') } : {};
const booted: Booted = { navigator, ...secrets };
Object.assign(window, { booted });

navigator.onEarlyChange = () => requestAnimationFrame(window.lecternFitSlide);

function showFirstSlide(): void {
  const linked = navigator.placeIn(location.hash, (history.state as { step?: number } | null)?.step);
  const start = linked ?? navigator.placeAt(0);
  navigator.coverQuestions();
  if (start) machine.show(start);
  if (booted.key !== undefined) {
    machine.awaitRoom();
    setTimeout(() => machine.stopWaiting(), ROOM_PATIENCE_MS);
    // Following a link is a fresh action. A reload, or a tab that the browser restores, is not.
    if (followedLink) navigator.goTo(linked);
  }
  document.documentElement.classList.remove('arriving', 'seeking');
  // A class, the console's previews and a print are waiting for the whole deck, and not for one slide.
  if (booted.key ?? booted.screenToken ?? location.search) loadDeferred();
  else loadDeferredAfterPaint();
}
document.addEventListener('readystatechange', showFirstSlide, { once: true });

// The event comes a moment after the change, and by then a move of the class may have rewritten the address.
addEventListener('hashchange', ({ newURL }) => {
  const { hash } = new URL(newURL);
  if (HAS_SECRET.test(hash)) location.reload();
  else navigator.goTo(navigator.placeIn(hash));
});

addEventListener('keydown', (event) => {
  if (hasModifier(event) || belongsToControl(event)) return;
  const direction = directionOf(event);
  if (direction) navigator.click(direction);
  else if (event.key === 'Home') navigator.goTo(navigator.placeAt(0));
  else if (event.key === 'End') navigator.goTo(navigator.placeAt(navigator.slides.length - 1));
  else return;
  event.preventDefault();
});
