import { isThisMachine, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useCutOff } from '../sandbox/use-cut-off.ts';
import { Frame } from './Frame.tsx';
import './web-page.css';
import type { Settings } from './widget.ts';

type Props = WidgetProps<Settings>;

/** Another site learns who is reading, so only a projector loads one without being asked. */
function loadsByItself(props: Props): boolean {
  const { settings, place, isProjector } = props;
  if (settings.from === 'machine')
    return isProjector && (props.presenting || isThisMachine(location.hostname));
  if (settings.host || settings.from === 'document') return isProjector;
  return place !== 'deck' || isProjector || props.active;
}

function whereFrom({ from, host }: Settings): string {
  if (from === 'machine')
    return `This demo lives on the lecturer’s machine, at ${host}. It opens here only if you run your own copy.`;
  if (from === 'site') return `This is on another site, ${host}.`;
  return host ? `This demo uses another site, ${host}.` : 'This is one of the course’s files.';
}

export default function WebPage(props: Props): JSX.Element {
  const { settings, place, active, isShown } = props;
  const [asked, ask] = useState(false);
  // It starts when it is first in view. A reader who scrolls on does not lose it, but leaving a slide ends its sound.
  const [wasSeen, see] = useState(false);
  useEffect(() => see((before) => active || (before && (isShown || place === 'reader'))), [active, isShown]);
  const printsItself = place === 'print' && settings.from === 'course' && !settings.host;
  const isLoaded = printsItself || (wasSeen && (asked || loadsByItself(props)));
  const needsNetwork = isLoaded && place === 'reader' && settings.from !== 'machine';
  const isCutOff = useCutOff(needsNetwork ? settings.src : undefined);

  if (isCutOff) {
    return (
      <div class="web-page-card stack" role="status">
        <b class="user-text">{settings.title}</b>
        <p class="muted">This page needs the network. It loads once you are back online.</p>
      </div>
    );
  }
  return (
    <div class="web-page" style={{ '--ratio': settings.ratio }} data-loaded={isLoaded}>
      {isLoaded ? (
        <Frame settings={settings} guardsKeys={place === 'deck'} />
      ) : (
        <div class="web-page-card stack">
          <b class="user-text">{settings.title}</b>
          <p class="muted user-text">{whereFrom(settings)}</p>
          <p class="row">
            {place !== 'print' && (
              <button
                type="button"
                class={settings.from === 'machine' ? 'button' : 'button primary'}
                onClick={() => ask(true)}
              >
                {settings.from === 'machine' ? 'Try to load it' : 'Load it'}
              </button>
            )}
            <a class="user-text" href={settings.href} target="_blank" rel="noopener">
              {place === 'print' && settings.from !== 'course' && settings.from !== 'document'
                ? settings.href
                : 'Open it by itself'}
            </a>
          </p>
        </div>
      )}
    </div>
  );
}
