import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export default defineWidget({
  props: z.object({}),
  settings: (_props, { course, lecture }) => ({ course: course.title, lecture: lecture.title }),
  inWords: () => 'In class, this slide shows the time, a recording lamp, the join code and the head count.',
});
