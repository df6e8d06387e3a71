import type { JSX } from 'preact';
import type { Deadline } from '../../lecture/model.ts';
import { isDated, standing, whenForReader, whenInWords } from '../../ui/radar/dates.ts';

interface Props {
  deadline: Deadline;
  timeZone: string;
  /** It is 0 in a build, whose own time would go stale. */
  now: number;
  /** Also says how long is left, and the time on the reader's own clock. */
  inFull?: boolean;
}

export function Due({ deadline, timeZone, now, inFull }: Props): JSX.Element {
  const { title, href, detail } = deadline;
  const dated = isDated(deadline) ? deadline : undefined;
  const left = dated && now ? standing(dated, now, timeZone) : undefined;
  const readerZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const forReader = inFull && dated && now ? whenForReader(dated, timeZone, readerZone) : undefined;
  return (
    <li class="term-item" data-state={left?.state}>
      <span class="term-title">
        {href ? <a href={href}>{title}</a> : title}{' '}
        {inFull && left && <span class="badge">{left.words}</span>}
      </span>
      {dated && <time dateTime={new Date(dated.at).toISOString()}>{whenInWords(dated, timeZone)}</time>}
      {forReader && <span class="term-detail">Your time: {forReader}</span>}
      {detail && <span class="term-detail">{detail}</span>}
    </li>
  );
}
