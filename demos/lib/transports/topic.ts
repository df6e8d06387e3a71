import { readPost, type Message, type Post } from './message.ts';

export const KEPT_MESSAGES = 100;

type Deliver = (message: Message) => void;

/** Subscribe, publish, deliver. It also keeps the latest messages, for whoever asks late. */
export class Topic {
  #subscribers = new Set<Deliver>();
  #kept: Message[] = [];

  get latestId(): number {
    return this.#kept.at(-1)?.id ?? 0;
  }

  /** Returns the way to unsubscribe. */
  subscribe(deliver: Deliver): () => void {
    this.#subscribers.add(deliver);
    return () => this.#subscribers.delete(deliver);
  }

  publish(post: Post): void {
    const message = { id: this.latestId + 1, ...post };
    this.#kept = [...this.#kept, message].slice(-KEPT_MESSAGES);
    for (const deliver of this.#subscribers) deliver(message);
  }

  /** Publishes a form that a browser sent, and says whether it was a proper post. */
  receive(form: string): boolean {
    const post = readPost(form);
    if (post) this.publish(post);
    return post !== undefined;
  }

  /** An id that was never issued dates from before a restart, so everything is new to its holder. */
  since(id: number): Message[] {
    return id <= this.latestId ? this.#kept.filter((message) => message.id > id) : this.#kept;
  }
}
