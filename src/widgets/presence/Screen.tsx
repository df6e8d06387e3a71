import { People, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import './presence.css';

const NAMES_ON_A_SLIDE = 20;

export default function Presence({ link, place, active }: WidgetProps<object>): JSX.Element {
  return (
    <div class="card presence">
      {link?.mode === 'live' ? (
        <People link={link} watching={active} most={place === 'deck' ? NAMES_ON_A_SLIDE : undefined} />
      ) : (
        <>
          <p class="people-count">Only you</p>
          <p class="muted">This copy is solo. In class, everyone who has the page open is listed here.</p>
        </>
      )}
    </div>
  );
}
