import { hasModifier, isTyping } from '../page/clicker.ts';
import { LAYER_KEYS, pressLayerKey } from '../page/layer-keys.ts';
import { page } from '../page/page.ts';
import { key, navigator } from './booted.ts';
import { toggleMedia } from './media.ts';
import { currentSlide, link, overlay, position, role, studentView } from './state.ts';
import { switchTheme } from '../page/theme.ts';
import { widgetsOn } from './widgets.tsx';

export interface Shortcut {
  keys: string[];
  does: string;
  /** Absent for the keys that the inline script handles. */
  run?: () => void;
  presenterOnly?: boolean;
}

function toggleOverlay(name: typeof overlay.value): void {
  overlay.value = overlay.value === name ? undefined : name;
}

function setBlackout(on: boolean): void {
  if (!navigator.locked) navigator.machine.setBlackout(on);
}

function hideLatestPost(): void {
  const popup = link.value?.stage.value?.popup;
  const onShow = popup ? [popup] : widgetsOn(currentSlide()).map(([, widget]) => widget);
  for (const { id, kind } of onShow) {
    if (page.kinds[kind]?.hasActivity) void link.value?.command({ name: 'hideLatest', activity: id });
  }
}

const ALL: Shortcut[] = [
  { keys: ['→', 'Space', 'Page Down'], does: 'Next' },
  { keys: ['←', 'Page Up'], does: 'Back' },
  { keys: ['Home', 'End'], does: 'First or last slide' },
  { keys: ['O'], does: 'Overview', run: () => toggleOverlay('overview') },
  { keys: ['B', '.'], does: 'Blackout', run: () => setBlackout(!position.value.blackout) },
  ...(role === 'screen' ? [] : LAYER_KEYS).map((each) => ({
    keys: [each.key],
    does: each.does,
    run: () => pressLayerKey(each),
  })),
  // A clicker's "start" button sends F5, which would otherwise reload the page.
  {
    keys: ['F', 'F5'],
    does: 'Full screen',
    run: () => void document.documentElement.requestFullscreen().catch(() => undefined),
  },
  { keys: ['M'], does: 'Play or pause a recording', run: () => toggleMedia(currentSlide()) },
  { keys: ['T'], does: 'Light or dark', run: switchTheme },
  { keys: ['V'], does: 'A student’s view', run: () => (studentView.value = !studentView.value) },
  { keys: ['J'], does: 'The code to join by', run: () => toggleOverlay('join'), presenterOnly: true },
  { keys: ['H'], does: 'Hide the latest post', run: hideLatestPost, presenterOnly: true },
  {
    keys: ['S'],
    does: 'Open the console',
    run: () => open(`../console/#key=${key}`, 'console', 'popup'),
    presenterOnly: true,
  },
  {
    keys: ['R'],
    does: 'Read about this slide',
    // With an opener, the new tab would get a copy of this one's key.
    run: () => open(`../#${currentSlide()?.dataset.slide}`, '_blank', 'noopener'),
  },
  { keys: ['?'], does: 'This list', run: () => toggleOverlay('keys') },
];

export const SHORTCUTS: Shortcut[] = ALL.filter(
  ({ presenterOnly }) => role === 'presenter' || !presenterOnly,
);

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    if (hasModifier(event) || (isTyping(event) && event.key !== 'F5')) return;
    if (event.key === 'Escape') setBlackout(false);
    const run = SHORTCUTS.find(({ keys }) => keys.includes(event.key.toUpperCase()))?.run;
    if (!run) return;
    event.preventDefault();
    run();
  });
}
