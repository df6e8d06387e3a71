import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../../../client/link.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { readingUrlOf } from '../../page/page.ts';
import { fragmentOf, HEADINGS, type LinkedReview, linkedReviewOf, REASONS } from '../../review/link.ts';
import { Title } from '../Title.tsx';
import { catchUp, keptFor, type KeptReview, keptReviews } from './kept-reviews.ts';

const linkedOf = ({ startedAt, review, bookmarks }: KeptReview): LinkedReview =>
  linkedReviewOf(startedAt, review, bookmarks);

const urlOf = (kept: KeptReview): string =>
  new URL(readingUrlOf(kept.lecture) + fragmentOf(linkedOf(kept)), location.href).href;

function htmlOfTitle({ review, bookmarks }: KeptReview, title: string): string | undefined {
  const slides = [...review.answers.map(({ slide }) => slide), ...review.lost, ...bookmarks];
  return slides.find((slide) => slide?.title === title)?.titleHtml;
}

function KeepLink({ kept, newTab }: { kept: KeptReview; newTab?: boolean }): JSX.Element {
  return (
    <div class="review-link">
      <a class="button primary" href={urlOf(kept)} target={newTab ? '_blank' : undefined}>
        My review
      </a>
      <CopyButton text={urlOf(kept)} label="Copy the link to my review" />
      <p class="muted">
        Keep this link. It opens the lecture on what you should look at again, and tells nobody else.
      </p>
    </div>
  );
}

/** During the class, for whoever must leave before its end. */
export function ReviewTab({ link }: { link: Link }): JSX.Element {
  const kept = keptFor(link);
  const { entries = [], right = 0 } = kept ? linkedOf(kept) : {};
  return (
    <div class="stack phone-review">
      <h2>Your review so far</h2>
      {!kept && (
        <p class="muted">
          What you get wrong, where you say that you are lost, and the slides that you bookmark with ☆ are
          gathered here, as a link to take home.
        </p>
      )}
      {right > 0 && <p>Right answers: {right}</p>}
      {REASONS.map((reason) => {
        const some = entries.filter((entry) => entry.reason === reason);
        if (some.length === 0) return null;
        return (
          <section key={reason} data-reason={reason}>
            <h3>{HEADINGS[reason]}</h3>
            <ul>
              {some.map(({ title }) => (
                <li class="user-text">
                  <Title title={title} titleHtml={kept && htmlOfTitle(kept, title)} />
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {kept && <KeepLink kept={kept} newTab />}
    </div>
  );
}

/** Outside a class: the review of the one that this page was in, or else of the latest. */
export function LastReview({ classId }: { classId?: string }): JSX.Element | null {
  const wasIn = classId !== undefined;
  const kept = keptReviews.value.find(({ id }) => !wasIn || id === classId);
  useEffect(() => void (kept && catchUp(kept).catch(() => undefined)), [kept?.id]);
  if (!kept) return null;
  return (
    <section class="card stack door-review" data-earlier={!wasIn} aria-label="Your review">
      <p class="user-text">
        {!wasIn && 'Your last class: '}
        <b>
          <Title {...kept} />
        </b>
      </p>
      <KeepLink kept={kept} />
    </section>
  );
}
