import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type welcome from './activity.ts';
import { Lamp } from './Lamp.tsx';

export default function WelcomePhone({ view, link }: PhoneProps<typeof welcome>): JSX.Element {
  if (link?.mode !== 'live') {
    return (
      <p class="muted">In class, this slide shows the code to join by and counts people as they arrive.</p>
    );
  }
  return (
    <div class="stack">
      <p class="card welcome-pass">
        You are in, as <b class="user-text">{link.me.value?.name}</b>
      </p>
      <p>This page follows the slides, and votes appear here when they open.</p>
      <p class="muted">
        “I’m lost” reaches only the lecturer, as a count with no names. You can change your name under People.
      </p>
      <Lamp on={view.recording} />
    </div>
  );
}
