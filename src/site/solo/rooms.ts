import type { Link } from '../../client/link.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { Answers } from '../../room/api/types.ts';
import type { PageWidget } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';
import { page } from '../page/page.ts';

/** One activity running in this page, with the reader as both its presenter and its only student. */
export interface SoloRoom {
  deck: Link;
  student: Link;
}

const rooms = new Map<string, Promise<SoloRoom | 'withheld'>>();
/** Each room would name its student afresh, and a reader is one person. */
let readersName: string | undefined;

/** By address, the requests under way, which a page's many questions share. */
const asking = new Map<string, Promise<Answers>>();

/** Nothing if they are held back. */
export async function secretsOf(widget: PageWidget): Promise<Answers[string] | undefined> {
  if (!widget.hasSecrets) return {};
  const { id, answersUrl } = widget.source ?? { ...page.lecture, id: widget.id };
  const answers =
    asking.get(answersUrl) ??
    fetch(answersUrl)
      .then((response) => response.json() as Promise<Answers>)
      .finally(() => asking.delete(answersUrl));
  asking.set(answersUrl, answers);
  return (await answers)[id];
}

async function open(widget: PageWidget): Promise<SoloRoom | 'withheld'> {
  const rules = page.kinds[widget.kind]?.rules;
  if (!rules) throw new Error(`The widget ${widget.kind} has no activity.`);
  const [{ openSolo }, activity, secrets] = await Promise.all([
    import('../../client/solo.ts'),
    loadBundle<AnyActivity>(rules),
    secretsOf(widget),
  ]);
  if (!secrets) return 'withheld';

  const { id, kind, steps } = widget;
  const settings = { ...widget.settings, ...widget.solo?.settings };
  const widgets = [{ id, kind, settings, steps, firstStep: 0 }];
  const slides = [{ id, title: '', html: '', notes: '', text: '', prompt: '', steps, widgets }];
  const lecture = { ...page.lecture, slides, standing: [], secrets: { [id]: secrets } };
  const room = openSolo(lecture, { [kind]: activity });
  const student = room.join('student');
  if (readersName) await student.command({ name: 'rename', to: readersName });
  readersName ??= student.me.peek()?.name;
  return { deck: room.join('deck'), student };
}

/** The same room each time, unless it could not open. Its one slide has the widget's id. */
export function soloRoomFor(widget: PageWidget): Promise<SoloRoom | 'withheld'> {
  const key = JSON.stringify([widget.id, widget.settings]);
  const room = rooms.get(key) ?? open(widget);
  rooms.set(key, room);
  const forget = (): void => void rooms.delete(key);
  room.then((opened) => opened === 'withheld' && forget(), forget);
  return room;
}
