import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import * as z from 'zod/mini';
import {
  excerpt,
  isAtWork,
  messageOf,
  orderSchema,
  type Order,
  type Runtime,
  type Tree,
} from '../../runtime/index.ts';
import type { Link } from '../../../src/client/link.ts';
import { connectLive } from '../../../src/client/live.ts';
import { fetchLecture, findRunningClass } from '../../../src/server/index.ts';
import type { RunFlags } from './prepare.ts';
import type { Terminal } from './terminal.ts';

const BATCH_MS = 250;
/** How the widget tells a run that is waiting from one that was killed. */
const HEARTBEAT_MS = 5000;
const TIMEOUT_MS = 10_000;

/** What a widget's view says to the run that it shows: which run that is, and the presenter's orders. */
const viewSchema = z.object({
  run: z.object({ runner: z.string() }),
  orders: z.array(z.object({ number: z.int(), order: orderSchema })),
});

export interface RunWidget {
  link: Link;
  key: string;
  widget: string;
  slide: string;
}

/** Joins the class as its presenter, and finds a widget that says it can show a run. */
export async function findRunWidget({ present, course, data, url }: RunFlags): Promise<RunWidget> {
  const running = await findRunningClass({ dir: course, data, url });
  if (!running) {
    throw new Error(
      url
        ? `No class is under way at ${url}.\nOpen the lecture by its presenter’s link first.`
        : 'No class is under way.\nRun "lectern start" first, and name its folder with --course.',
    );
  }
  const { origin, key, lecture } = running;
  const { slides } = await fetchLecture(running, lecture);
  const places = slides.flatMap((slide) =>
    slide.widgets
      .filter(({ settings }) => settings.showsAgentRuns)
      .map(({ id }) => ({ widget: id, slide: slide.id })),
  );

  const link = connectLive({ origin, credentials: { as: 'console', lecture, key } });
  const deadline = Date.now() + TIMEOUT_MS;
  while (!link.stage.value && link.status.value !== 'closed' && Date.now() < deadline) await pause(20);
  const wanted = present === true ? link.stage.value?.slide : present;
  const place = places.find(({ slide }) => slide === wanted) ?? (present === true ? places[0] : undefined);
  if (place && link.status.value === 'online') return { link, key, ...place };

  link.close();
  if (place)
    throw new Error(
      `The class at ${origin} did not let this terminal in.\nCheck that it is still under way.`,
    );
  const remedy =
    places.length > 0
      ? `Choose from ${places.map(({ slide }) => slide).join(', ')}.`
      : 'Add a widget that can: see docs/week-9/subagents.md.';
  throw new Error(
    `${present === true ? 'No slide of this lecture can' : `The slide "${present}" cannot`} show a run.\n${remedy}`,
  );
}

/**
 * A message can give a real model any new task, and the presenter's key may have been overheard on open Wi-Fi.
 * So the user must confirm each message in the terminal.
 */
async function handleRoomOrder(
  order: Order,
  runtime: Runtime,
  terminal: Terminal | undefined,
): Promise<void> {
  if (order.kind === 'message' && !runtime.models.main.scripted) {
    const agent = runtime.agent(order.agent);
    // As a notice it reaches the projector, where the presenter is looking.
    const note = (text: string): void => agent.emit({ type: 'notice', text });
    if (!terminal)
      return note('A message from the room was dropped, since no terminal is here to confirm it.');
    note('A message from the room waits to be confirmed in the terminal.');
    if (!(await terminal.confirmMessage(agent.id, order.text))) return note('The message was not confirmed.');
  }
  runtime.dispatch(order, 'remote');
}

/** Sends the tree to the class a few times a second, and takes the presenter's orders. Returns a function that ends this. */
export function present(
  { link, widget }: RunWidget,
  runtime: Runtime,
  terminal: Terminal | undefined,
): () => Promise<void> {
  const runner = randomUUID();
  const say = (text: string): void => (terminal ? terminal.say(text) : console.error(text));
  let sent: Tree | undefined;
  let sentAt = 0;
  let sending: Promise<void> | undefined;
  // One at a time, and always the latest: a slow or absent room never builds up a queue.
  function send(): Promise<void> | undefined {
    const overdue = runtime.list().some(isAtWork) && Date.now() - sentAt > HEARTBEAT_MS;
    if (sending || (sent === runtime.list() && !overdue)) return sending;
    sentAt = Date.now();
    sent = runtime.list();
    const update = { runner, source: 'terminal', tree: excerpt(sent) };
    sending = link.act(widget, 'publish', update).then((outcome) => {
      // The room refuses an update that arrives just as a new round starts, so it must be sent again.
      if (!outcome.ok) sent = undefined;
      sending = undefined;
    });
    return sending;
  }
  const timer = setInterval(send, BATCH_MS);

  let lastHandled = 0;
  link.watch(`activity:${widget}`);
  link.activity(widget).subscribe((feed) => {
    const view = viewSchema.safeParse(feed?.view).data;
    if (view?.run.runner !== runner) return;
    const fresh = view.orders.filter(({ number }) => number > lastHandled);
    lastHandled = fresh.at(-1)?.number ?? lastHandled;
    for (const { order } of fresh)
      handleRoomOrder(order, runtime, terminal).catch((error: unknown) => say(messageOf(error)));
  });

  return async () => {
    clearInterval(timer);
    const lastUpdate = Promise.resolve(sending).then(send);
    await Promise.race([lastUpdate, pause(TIMEOUT_MS, undefined, { ref: false })]);
    link.close();
  };
}
