import { useLayoutEffect, useState } from 'preact/hooks';
import type { Link, Topic } from '../client/link.ts';
import { LIST_PAGE, type ServerMessage } from '../room/protocol/messages.ts';

type Page = Extract<ServerMessage, { type: 'list' }>;

export interface ListPart<Entry> {
  entries: Entry[];
  /** Of the whole list. */
  length: number;
}

/** The entries from `start` up to `end` of one of an activity's `lists`, kept up to date. Nothing until they have come. */
export function useList<Entry>(
  link: Link | undefined,
  activity: string,
  name: string,
  [start, end]: [start: number, end: number],
): ListPart<Entry> | undefined {
  const first = Math.floor(start / LIST_PAGE);
  const length = Math.max(1, Math.ceil(end / LIST_PAGE) - first);
  const topics = Array.from({ length }, (_, index): Topic => `list:${name}:${first + index}:${activity}`);
  const [received, setReceived] = useState<Record<string, Page>>({});

  useLayoutEffect(() => {
    function hear(message: ServerMessage): void {
      if (message.type === 'list') setReceived((before) => ({ ...before, [message.topic]: message }));
    }
    link?.listeners.add(hear);
    const stops = topics.map((topic) => link?.watch(topic));
    return () => {
      link?.listeners.delete(hear);
      for (const stop of stops) stop?.();
      // A page that nobody watches could keep something that has since been hidden.
      setReceived({});
    };
  }, [link, topics.join()]);

  const pages = topics.flatMap((topic) => received[topic] ?? []);
  if (pages.length < topics.length) return undefined;
  const skipped = first * LIST_PAGE;
  const entries = pages.flatMap((page) => page.entries as Entry[]).slice(start - skipped, end - skipped);
  return { entries, length: pages[0]?.length ?? 0 };
}
