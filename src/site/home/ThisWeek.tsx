import type { ComponentChildren, JSX } from 'preact';
import { Typeset } from '../page/Typeset.tsx';
import { dateInWords, type Listed, releaseInWords, spanInWords, type Week } from './term.ts';

interface LectureProps {
  lecture: Listed;
  locale: string;
  timeZone: string;
  now: number;
}

function Lecture({ lecture, locale, timeZone, now }: LectureProps): JSX.Element {
  const { title, description, date, href, slides, pdf } = lecture;
  return (
    <div class="this-week-lecture">
      <p class="this-week-label">Lecture{date && ` · ${dateInWords(date, locale)}`}</p>
      <h3>
        {href ? (
          <a href={href}>
            <Typeset text={title} />
          </a>
        ) : (
          title
        )}
      </h3>
      <p class="muted">{href ? description : releaseInWords(lecture, timeZone, now)}</p>
      {href && (
        <p class="row">
          <a class="button primary small" href={href}>
            Read
          </a>
          <a class="button small" href={slides}>
            Slides
          </a>
          {pdf && (
            <a class="button small" href={pdf}>
              PDF
            </a>
          )}
        </p>
      )}
    </div>
  );
}

interface Props {
  week: Week;
  /** If not, it is the next week that has anything in it. */
  isNow: boolean;
  locale: string;
  timeZone: string;
  now: number;
  pages: ComponentChildren[];
  deadlines: ComponentChildren[];
}

export function ThisWeek({ week, isNow, locale, timeZone, now, pages, deadlines }: Props): JSX.Element {
  const name = [
    week.number !== undefined && `Week ${week.number}`,
    week.start && spanInWords(week.start, locale),
  ];
  const lists = Object.entries({ 'To do': pages, Due: deadlines }).filter(([, items]) => items.length > 0);
  return (
    <section class="this-week" aria-label={isNow ? 'This week' : 'Coming up'}>
      <div class="this-week-heading">
        <h2>{isNow ? 'This week' : 'Coming up'}</h2>
        <p class="eyebrow">{name.filter(Boolean).join(' · ')}</p>
      </div>
      {week.lectures.map((lecture) => (
        <Lecture lecture={lecture} locale={locale} timeZone={timeZone} now={now} />
      ))}
      {lists.length > 0 && (
        <div class="this-week-lists">
          {lists.map(([label, items]) => (
            <div>
              <h3 class="this-week-label">{label}</h3>
              <ul class="term-items">{items}</ul>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
