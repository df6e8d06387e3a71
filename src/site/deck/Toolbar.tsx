import type { JSX } from 'preact';
import { LAYER_KEYS, pressLayerKey } from '../page/layer-keys.ts';
import { navigator } from './booted.ts';
import { currentSlide, overlay, role } from './state.ts';
import './toolbar.css';

export function Toolbar(): JSX.Element {
  const button = (label: string, sign: string, run: () => void): JSX.Element => (
    <button type="button" class="button small" aria-label={label} title={label} onClick={run}>
      {sign}
    </button>
  );
  const [tool] = LAYER_KEYS;
  return (
    <nav class="toolbar" aria-label="Slides">
      <p class="toolbar-hint">Turn sideways for larger slides.</p>
      {role !== 'screen' && button('Previous slide', '←', () => navigator.click(-1))}
      {role !== 'screen' && button('Next slide', '→', () => navigator.click(1))}
      {role !== 'screen' && button('Overview', 'Overview', () => (overlay.value = 'overview'))}
      {role !== 'screen' && tool && button(tool.does, tool.does, () => pressLayerKey(tool, false))}
      {role === 'solo' && (
        <a class="button small" href={`../#${currentSlide()?.dataset.slide}`}>
          Read about this
        </a>
      )}
      {button('Keys', 'Keys', () => (overlay.value = 'keys'))}
    </nav>
  );
}
