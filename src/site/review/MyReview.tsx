import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { plural } from '../../ui/plural.ts';
import { page } from '../page/page.ts';
import { Typeset } from '../page/Typeset.tsx';
import { WithMarkup } from '../page/WithMarkup.tsx';
import { noteVerdictInClass } from '../practice/self-tests.ts';
import { whyWithheld } from '../solo/why-withheld.ts';
import { type Item, itemOf, markedIfReleased } from './items.ts';
import { HEADINGS, type LinkedReview } from './link.ts';
import { readFragment } from './read-link.ts';

const GROUPS = Object.entries({ ...HEADINGS, right: 'Marked since the class, and right' });
const BADGES: Partial<Record<Item['reason'], string>> = {
  wrong: 'You got this wrong',
  lost: 'You were lost here',
  bookmarked: 'Bookmarked',
};

/** The fragment holds the review, so this scrolls without changing it. Back still returns. */
function JumpLink({ to, children }: { to: HTMLElement; children: JSX.Element | string }): JSX.Element {
  function jump(event: MouseEvent): void {
    event.preventDefault();
    history.pushState(null, '');
    to.scrollIntoView();
    to.tabIndex = -1;
    to.focus({ preventScroll: true });
  }
  return (
    <a href={`#${to.id}`} onClick={jump}>
      {children}
    </a>
  );
}

/** Repeats each reason at its slide, with a way back. Returns the way to take that down. */
function markPassages(items: Item[], review: HTMLElement): () => void {
  const marked = items.filter(({ passage, reason }) => passage && BADGES[reason]);
  const holders = [...new Set(marked.map(({ passage }) => passage))].map((passage) => {
    const reasons = new Set(marked.filter((item) => item.passage === passage).map(({ reason }) => reason));
    const holder = Object.assign(document.createElement('p'), { className: 'row review-marks' });
    passage?.querySelector('.passage-heading')?.after(holder);
    render(
      <>
        {[...reasons].map((reason) => (
          <span class="badge" data-reason={reason}>
            {BADGES[reason]}
          </span>
        ))}
        <JumpLink to={review}>Back to my review</JumpLink>
      </>,
      holder,
    );
    return holder;
  });
  return () => holders.forEach((holder) => holder.remove());
}

function Group({ reason, heading, items }: { reason: string; heading: string; items: Item[] }): JSX.Element {
  return (
    <div class="review-group" data-reason={reason}>
      <h3>{heading}</h3>
      <ul>
        {items.map(({ title, passage, answer, remark }) => (
          <li class="user-text">
            {passage ? (
              <JumpLink to={passage}>
                <Typeset text={title} />
              </JumpLink>
            ) : (
              <b>
                <Typeset text={title} />
              </b>
            )}
            {answer && (
              <small>
                You answered:{' '}
                <bdi>
                  <Typeset text={answer} />
                </bdi>
              </small>
            )}
            {remark && <small>{remark}</small>}
          </li>
        ))}
      </ul>
      {items.some(({ unmarked }) => unmarked) && (
        <p class="muted">
          The class had not been shown the answer. {whyWithheld()} This link then marks yours.
        </p>
      )}
    </div>
  );
}

function MyReview({ review, holder }: { review: LinkedReview; holder: HTMLElement }): JSX.Element {
  const [items, setItems] = useState(() => review.entries.map(itemOf));
  useEffect(() => {
    const marking = items.map((item) => markedIfReleased(item).catch(() => [item]));
    void Promise.all(marking).then((marked) => setItems(marked.flat()));
  }, []);
  useEffect(() => {
    for (const { reason, widget } of items) {
      if (reason === 'wrong' && widget?.selfTest) noteVerdictInClass(widget.selfTest, review.at);
    }
    return markPassages(items, holder);
  }, [items]);

  const withReason = (reason: string): Item[] => items.filter((item) => item.reason === reason);
  const right = review.right + withReason('right').length;
  const marked = right + withReason('wrong').length;
  const day = new Date(review.at).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return (
    <section class="card stack review" aria-labelledby="page:review-title">
      <div>
        <h2 id="page:review-title">My review</h2>
        <p class="muted">
          From the class of {day}. {marked > 0 && `You got ${right} of ${plural(marked, 'question')} right.`}
        </p>
      </div>
      {GROUPS.filter(([reason]) => withReason(reason).length > 0).map(([reason, heading]) => (
        <Group key={reason} reason={reason} heading={heading} items={withReason(reason)} />
      ))}
      {items.length === 0 && <p>Nothing here needs another look.</p>}
      <div class="row review-keep">
        <small class="muted">
          All of this is in the link itself, and no server has been told. Keep it to come back.
        </small>
        <CopyButton text={location.href} label="Copy the link to my review" />
        {page.practice && (
          <a class="button small" href={page.practice}>
            Practice
          </a>
        )}
      </div>
    </section>
  );
}

export function showReview(holder: HTMLElement, fragment: string): void {
  const review = readFragment(fragment);
  render(
    review ? (
      <WithMarkup>
        <MyReview key={fragment} review={review} holder={holder} />
      </WithMarkup>
    ) : (
      <p class="card review" role="alert">
        This link’s review cannot be read, perhaps because the link was cut short. Copy it again from the
        phone that you used in class. The lecture itself is below.
      </p>
    ),
    holder,
  );
}
