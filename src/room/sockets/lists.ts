/** An activity's long lists, a page at a time. A page is a channel, so its readers see edits and removals at once. */
import { lookUp } from '../host.ts';
import { LIST_PAGE, type ServerMessage } from '../protocol/messages.ts';
import type { ClassState } from '../state/class-state.ts';

interface ListTopic {
  name: string;
  page: number;
  activity: string;
}

/** `list:NAME:PAGE:ACTIVITY`. Three digits reach every item of a full round, and bound the number of channels. */
export function parseListTopic({ instances }: ClassState, topic: string): ListTopic | undefined {
  const [, name = '', page, activity = ''] = /^list:([^:]+):(0|[1-9]\d{0,2}):(.*)/s.exec(topic) ?? [];
  const exists = lookUp(instances.get(activity)?.rules.lists ?? {}, name);
  return exists && { name, page: Number(page), activity };
}

/** Makes each list once for all its pages, until `forget` is called. */
export class Lists {
  readonly #classState: ClassState;
  readonly #made = new Map<string, unknown[]>();

  constructor(classState: ClassState) {
    this.#classState = classState;
  }

  forget(): void {
    this.#made.clear();
  }

  message(topic: string): ServerMessage | undefined {
    const wanted = parseListTopic(this.#classState, topic);
    if (!wanted) return undefined;
    const { name, page, activity } = wanted;
    const instance = this.#classState.instances.get(activity);
    const key = `${name}:${activity}`;
    const list = this.#made.get(key) ?? instance?.rules.lists?.[name]?.(instance.context()) ?? [];
    this.#made.set(key, list);
    const entries = list.slice(page * LIST_PAGE, (page + 1) * LIST_PAGE);
    return { type: 'list', topic, entries, length: list.length };
  }
}
