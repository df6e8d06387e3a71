import type { JSX } from 'preact';
import type { Link } from '../client/link.ts';

interface Props {
  link: Link | undefined;
  /** Some of this page's actions are unanswered. */
  waiting: boolean;
  /** The room has stored a vote from this person. */
  stored: boolean;
  refusal: string | undefined;
  /** What to say when there is nothing to report. */
  otherwise: string;
  /** What to say once it is stored. */
  saved?: string;
}

/** Says where a vote stands. "Vote saved" means that the room has stored it. */
export function Saving({
  link,
  waiting,
  stored,
  refusal,
  otherwise,
  saved = 'Vote saved',
}: Props): JSX.Element {
  let [tone, text] = ['muted', otherwise];
  if (waiting) {
    const online = link?.status.value === 'online';
    [tone, text] = online
      ? ['muted', 'Sending…']
      : ['warn', 'Not sent yet. It goes when you are back online.'];
  } else if (refusal) [tone, text] = ['bad', refusal];
  else if (stored) [tone, text] = ['good', link?.mode === 'solo' ? 'Counted on this page only' : saved];
  return (
    <p class="saving" data-tone={tone} role="status">
      {text}
    </p>
  );
}
