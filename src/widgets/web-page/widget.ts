import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';

export interface Settings {
  src: string;
  title: string;
  /** `course` is a page of the course's own, `document` a PDF of its own, and `machine` a server on localhost. */
  from: 'course' | 'document' | 'machine' | 'site';
  /** The other site that loading it would ask, if there is one. */
  host?: string;
  /** Where to open it by itself. */
  href: string;
  /** Its width over its height. */
  ratio?: number;
}

/** The compiler makes this widget from an `<iframe>` or a YouTube link, and gives it its settings. */
export default defineWidget({
  props: z.looseObject({}),
  settings: (_props, { fail }): Settings =>
    fail('<WebPage> cannot be written as a tag.', 'Write <iframe src="…" title="…" />.'),
  frames: ({ from, src }) => (from === 'site' || from === 'machine' ? [new URL(src).origin] : []),
  inWords: ({ title, href }) => `[${title.replace(/[[\]]/g, '\\$&')}](<${href}>)`,
});
