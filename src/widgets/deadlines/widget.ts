import { deadlineInWords, defineWidget, type Deadline } from 'lectern/widget';
import { Temporal } from 'temporal-polyfill';
import * as z from 'zod/mini';

export interface Settings {
  deadlines: Deadline[];
  timeZone: string;
  lectures: { title: string; at: number }[];
}

export default defineWidget({
  props: z.object({}),
  settings(_props, { course: { deadlines, timeZone }, lecture: { title, date }, fail }): Settings {
    if (deadlines.length === 0) {
      fail('<Deadlines> has nothing to show.', 'List the deadlines in course.yaml, or remove the tag.');
    }
    const lectures = date
      ? [{ title, at: Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds }]
      : [];
    return { deadlines, timeZone, lectures };
  },
  inWords: ({ deadlines, timeZone }) =>
    `Deadlines, in the time zone ${timeZone}:\n\n${deadlines.map((deadline) => deadlineInWords(deadline, timeZone)).join('\n')}`,
});
