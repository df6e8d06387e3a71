import { Choices, percent, type PhoneProps, Saving } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';

// The settings are not needed, so another widget with a vote's rules can use this too.
export default function VotePhone(props: Omit<PhoneProps<typeof vote>, 'settings'>): JSX.Element {
  const { id, view, own, pending, refusal, act, link } = props;
  const unsent = pending.at(-1)?.input as { option: number } | undefined;
  const chosen = unsent?.option ?? own;
  // The tally stays out of sight until a student has chosen, so that it does not choose for them.
  const showTally = own !== undefined || !view.open;
  const shares = view.options.map(({ count }) => count / Math.max(1, view.total));
  return (
    <div class="stack">
      <Choices
        name={`vote-${id}`}
        legend="Your vote"
        options={view.options.map(({ text }) => text)}
        chosen={chosen === undefined ? [] : [chosen]}
        disabled={!view.open}
        onChoose={(option) => void act('vote', { option })}
        shares={showTally ? shares : undefined}
        aside={showTally ? (option) => percent(view.options[option]?.count ?? 0, view.total) : undefined}
      />
      <div class="row">
        <Saving
          link={link}
          waiting={pending.length > 0}
          stored={own !== undefined}
          refusal={refusal}
          otherwise={view.open ? 'Tap to vote. You can change your mind.' : 'No vote of yours was counted.'}
        />
        <span class="saving" data-tone="warn" aria-live="polite">
          {!view.open && 'Voting has closed'}
        </span>
      </div>
    </div>
  );
}
