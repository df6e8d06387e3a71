import type { Mark } from 'lectern/activity';
import type { JSX } from 'preact';
import './question.css';

export function Countdown({ left }: { left: number | undefined }): JSX.Element | null {
  if (left === undefined) return null;
  return (
    <span class="question-clock" role="timer" data-urgent={left <= 10}>
      {left === 0 ? 'Time is up' : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`}
    </span>
  );
}

export function Explanation({ html }: { html: string }): JSX.Element | null {
  // The lecturer wrote this, and the build made it HTML.
  return html.trim() ? <div class="question-explanation" dangerouslySetInnerHTML={{ __html: html }} /> : null;
}

export function Verdict({ mark: { right } }: { mark: Mark }): JSX.Element {
  if (right === undefined) return <p class="muted">This has no right answer.</p>;
  return (
    <p class="question-verdict" data-right={right}>
      {right ? 'That’s right.' : 'Not quite.'}
    </p>
  );
}

export function RightBadge(): JSX.Element {
  return <span class="badge good">✓ Right</span>;
}
