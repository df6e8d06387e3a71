import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useCutOff } from '../sandbox/use-cut-off.ts';
import { useFrameMessages } from '../sandbox/use-frame.ts';
import type { Settings } from './widget.ts';

const ALLOWED = 'allow-scripts allow-forms allow-popups allow-pointer-lock';

/** A frame keeps its own origin only if that is not this page's, where the presenter's key is. */
function sandboxOf({ from, src }: Settings): string | undefined {
  // A browser's PDF viewer refuses a sandbox, and runs no script of the site's.
  if (from === 'document') return undefined;
  return new URL(src, location.href).origin === location.origin
    ? ALLOWED
    : `${ALLOWED} allow-same-origin allow-presentation`;
}

function statusOf({ from, host = '' }: Settings, inUse: boolean, isCutOff: boolean): string {
  if (inUse) return 'The page has the keys, so the clicker does nothing.';
  if (!isCutOff) return host;
  return from === 'machine' ? `Nothing answers at ${host}. Start its server.` : `${host} needs the internet.`;
}

interface Props {
  settings: Settings;
  /** It is in a deck, which needs the keys. */
  guardsKeys: boolean;
}

/** A page that passes the deck's keys on may be used freely. Any other gets them only when the lecturer says so. */
export function Frame({ settings, guardsKeys }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const isOwn = settings.from === 'course';
  const greeted = useRef(false);
  const [passesKeys, setPassesKeys] = useState(isOwn);
  const [inUse, setInUse] = useState(false);
  const [reloads, setReloads] = useState(0);
  const isGuarded = guardsKeys && !passesKeys;
  const isCutOff = useCutOff(guardsKeys && !isOwn ? settings.src : undefined);
  useFrameMessages(frame, ({ type }) => {
    if (!isOwn || type !== 'ready') return;
    greeted.current = true;
    setPassesKeys(true);
  });

  // The course's page may follow a link to one that does not greet.
  function onLoad(): void {
    setPassesKeys(greeted.current);
    greeted.current = false;
  }

  useEffect(() => {
    if (!isGuarded) return undefined;
    if (inUse) {
      frame.current?.focus();
      const giveBack = (): void => setInUse(false);
      addEventListener('pointerdown', giveBack);
      return () => removeEventListener('pointerdown', giveBack);
    }
    // A page can take the focus with a script, as a search box often does.
    function takeBack(): void {
      if (document.activeElement !== frame.current) return;
      frame.current?.blur();
      window.focus();
    }
    // The event comes before the browser has said where the focus went.
    const onBlur = (): void => void setTimeout(takeBack);
    takeBack();
    addEventListener('blur', onBlur);
    return () => removeEventListener('blur', onBlur);
  }, [isGuarded, inUse]);

  return (
    <>
      <div class="web-page-view" data-in-use={isGuarded && inUse}>
        <iframe
          key={`${reloads} ${isCutOff}`}
          ref={frame}
          src={settings.src}
          title={settings.title}
          sandbox={sandboxOf(settings)}
          allow={guardsKeys ? 'autoplay; fullscreen; encrypted-media' : 'fullscreen; encrypted-media'}
          // YouTube refuses to play for a page that does not say who it is.
          referrerpolicy="strict-origin"
          inert={isGuarded && !inUse}
          onLoad={onLoad}
        />
        {isGuarded && !inUse && <div class="web-page-cover" onClick={() => setInUse(true)} />}
      </div>
      {isGuarded && (
        <p class="web-page-bar">
          <button
            type="button"
            class={inUse ? 'button small primary' : 'button small'}
            onPointerDown={(event) => event.stopPropagation()}
            onClick={({ currentTarget }) => {
              setInUse(!inUse);
              currentTarget.blur();
            }}
          >
            {inUse ? 'Give the keys back' : 'Use this page'}
          </button>
          <button
            type="button"
            class="button small quiet"
            onClick={({ currentTarget }) => {
              setReloads(reloads + 1);
              currentTarget.blur();
            }}
          >
            Reload
          </button>
          <span role="status">{statusOf(settings, inUse, isCutOff)}</span>
        </p>
      )}
    </>
  );
}
