import type { JSX } from 'preact';
import { useNow } from '../../ui/hooks.ts';
import { isDated, zoneInWords } from '../../ui/radar/dates.ts';
import { localeOf } from '../locale.ts';
import { Typeset } from '../page/Typeset.tsx';
import { Due } from './Due.tsx';
import {
  dateInWords,
  dueAround,
  isFolded,
  type Listed,
  releaseInWords,
  spanInWords,
  type TermProps,
  type Week,
  weekAt,
} from './term.ts';
import { ThisWeek } from './ThisWeek.tsx';

const COLUMNS = { lectures: 'Lecture', pages: 'To do', deadlines: 'Due' } as const;
type Column = keyof typeof COLUMNS;

interface ItemProps {
  item: Listed;
  locale: string;
  timeZone: string;
  now: number;
  inFull?: boolean;
  /** Its grey is enough to say that it is not released, since its week's lecture says the rest. */
  isQuiet?: boolean;
}

function Item({ item, locale, timeZone, now, inFull, isQuiet }: ItemProps): JSX.Element {
  const { title, description, date, href, slides, pdf, mark } = item;
  return (
    <li class="term-item" data-state={href ? undefined : 'waiting'}>
      <span class="term-title">
        {href ? (
          <a href={href}>
            <Typeset text={title} />
          </a>
        ) : (
          title
        )}{' '}
        {mark && <span class="badge warn">{mark}</span>}
      </span>
      {inFull && description && <span class="term-detail">{description}</span>}
      {!href && (
        <span class={isQuiet ? 'visually-hidden' : 'term-detail'}>{releaseInWords(item, timeZone, now)}</span>
      )}
      {slides && (
        <span class="term-detail term-links">
          {date && <time dateTime={date}>{dateInWords(date, locale)}</time>}
          <a href={slides} aria-label={`Slides: ${title}`}>
            Slides
          </a>
          {pdf && (
            <a href={pdf} aria-label={`PDF: ${title}`}>
              PDF
            </a>
          )}
        </span>
      )}
    </li>
  );
}

function WeekName({
  week: { number, start, deadlines },
  locale,
}: {
  week: Week;
  locale: string;
}): JSX.Element {
  return (
    <>
      {number !== undefined && <b>Week {number}</b>}
      {start ? (
        <span>{spanInWords(start, locale)}</span>
      ) : (
        number === undefined && <span>{deadlines.length > 0 ? 'No single date' : 'No date'}</span>
      )}
    </>
  );
}

/** Stands for a week's name on a narrow screen, where the styles hide the rest of its row until it is opened. */
function WeekFold({ week, locale }: { week: Week; locale: string }): JSX.Element {
  return (
    <details class="week-fold">
      <summary class="disclosure">
        <WeekName week={week} locale={locale} />
        <span class="week-topic">
          <Typeset text={week.lectures.map(({ title }) => title).join('; ')} />
        </span>
      </summary>
    </details>
  );
}

/** What to do this week, and then the whole term. A static site is old by the time it is read, so this runs in the page. */
export function Term({ weeks, timeZone, language, builtAt, feedUrl }: TermProps): JSX.Element {
  const now = useNow(60_000);
  const locale = localeOf(language);
  const current = weekAt(weeks, now || builtAt, timeZone);
  const columns = (Object.keys(COLUMNS) as Column[]).filter((column) =>
    weeks.some((week) => week[column].length > 0),
  );
  const hasWeeks = weeks.some(({ number, start }) => number !== undefined || start);
  const deadlines = weeks.flatMap((week) => week.deadlines);
  const undated = deadlines.filter((deadline) => !isDated(deadline)).map(({ title }) => title);
  const itemsIn = (week: Week, column: Column): JSX.Element[] =>
    column === 'deadlines'
      ? week.deadlines.map((deadline) => <Due deadline={deadline} timeZone={timeZone} now={now} />)
      : week[column].map((item) => (
          <Item
            item={item}
            locale={locale}
            timeZone={timeZone}
            now={now}
            inFull={columns.length === 1}
            isQuiet={column === 'pages' && item.releaseAt === week.lectures[0]?.releaseAt}
          />
        ));

  return (
    <>
      {current && (
        <ThisWeek
          {...current}
          now={now}
          timeZone={timeZone}
          locale={locale}
          pages={current.week.pages.map((page) => (
            <Item item={page} locale={locale} timeZone={timeZone} now={now} inFull />
          ))}
          deadlines={dueAround(current.week, weeks, now || builtAt, timeZone).map((deadline) => (
            <Due deadline={deadline} timeZone={timeZone} now={now} inFull />
          ))}
        />
      )}
      {!current && weeks.some(({ start }) => start) && (
        <p class="this-week muted">Nothing more is scheduled. All of the term is below.</p>
      )}
      {weeks.length > 0 && <h2 id="page:schedule">Schedule</h2>}
      {/* A phone stacks the cells, and some browsers then forget that it is a table unless each part says so. */}
      {weeks.length > 0 && (
        <table class="schedule" role="table" aria-label="Schedule">
          <thead role="rowgroup">
            <tr role="row">
              {[...(hasWeeks ? ['Week'] : []), ...columns.map((column) => COLUMNS[column])].map((name) => (
                <th role="columnheader" scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody role="rowgroup">
            {weeks.map((week) => (
              <tr
                role="row"
                aria-current={current?.isNow && week.start === current.week.start ? 'date' : undefined}
              >
                {hasWeeks && (
                  <th role="rowheader" scope="row">
                    <div class="week-name">
                      <WeekName week={week} locale={locale} />
                    </div>
                    {isFolded(week, current?.week) && <WeekFold week={week} locale={locale} />}
                  </th>
                )}
                {columns.map((column) => (
                  <td role="cell" data-label={columns.length > 1 ? COLUMNS[column] : undefined}>
                    {week[column].length > 0 && <ul class="term-items">{itemsIn(week, column)}</ul>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {deadlines.some(isDated) && (
        <p class="schedule-foot">
          Times are in {zoneInWords(timeZone)}.{' '}
          <a href={feedUrl}>Add the deadlines to your calendar (.ics)</a>
          {undated.length > 0 && `. That leaves out what has no single date: ${undated.join(', ')}.`}
        </p>
      )}
    </>
  );
}
