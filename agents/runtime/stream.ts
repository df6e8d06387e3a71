import type { AgentEvent, EventData } from './events.ts';
import { applyEvent, type Tree } from './tree.ts';

/** Numbers a run's events, keeps them, and hands each to every listener once and in order. */
export class EventStream {
  readonly events: AgentEvent[] = [];
  tree: Tree = [];
  readonly #listeners = new Set<(event: AgentEvent) => void>();

  subscribe(listener: (event: AgentEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  add(agent: string, data: EventData): void {
    const event = { seq: this.events.length + 1, at: Date.now(), agent, ...data };
    this.events.push(event);
    this.tree = applyEvent(this.tree, event);
    // Not called directly: a listener that answers a request, or throws, must not do so inside the agent's step.
    for (const listener of this.#listeners) queueMicrotask(() => listener(event));
  }
}
