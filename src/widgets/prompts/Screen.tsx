import { CopyButton, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type { Settings } from './widget.ts';
import './prompts.css';

export default function Prompts({ settings, place }: WidgetProps<Settings>): JSX.Element {
  return (
    <ol class="prompts">
      {settings.prompts.map((prompt, index) => (
        <li key={index}>
          <span class="prompts-number" aria-hidden="true">
            {index + 1}
          </span>
          <span class="prompts-text">{prompt}</span>
          {place !== 'print' && <CopyButton text={prompt} label={`Copy prompt ${index + 1}`} />}
        </li>
      ))}
    </ol>
  );
}
