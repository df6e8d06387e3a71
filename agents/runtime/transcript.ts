import type { AgentEvent } from './events.ts';
import { describeUsage } from './usage.ts';

export interface Paging {
  /** By default, every agent's events. */
  agent?: string;
  /** The `seq` of the last event already seen. */
  sinceSeq?: number;
  limit?: number;
}

/** A page of a run's events. Prose that streamed in pieces is joined, under the `seq` of its last piece. */
export function pageOf(
  events: readonly AgentEvent[],
  { agent, sinceSeq = 0, limit = Infinity }: Paging,
): AgentEvent[] {
  const page: AgentEvent[] = [];
  for (const event of events) {
    if (event.seq <= sinceSeq || (agent !== undefined && event.agent !== agent)) continue;
    const last = page.at(-1);
    if (event.type === 'text' && !event.opens && last?.type === 'text' && last.agent === event.agent) {
      page[page.length - 1] = { ...last, seq: event.seq, text: last.text + event.text };
      continue;
    }
    if (page.length >= limit) break;
    page.push(event);
  }
  return page;
}

/** An event as a line of a transcript. `estimated` is for a scripted model's figures. */
export function describeEvent(event: AgentEvent, estimated: boolean): string {
  return `${event.seq} ${event.agent} ${inWords(event, estimated)}`;
}

function inWords(event: AgentEvent, estimated: boolean): string {
  switch (event.type) {
    case 'started':
      return `starts (${event.scripted ? 'scripted model' : event.model}, ${event.access}): ${event.task}`;
    case 'isolated':
      return `works in the worktree ${event.worktree}`;
    case 'text':
      return `says: ${event.text}`;
    case 'call':
      return `calls ${event.tool} ${event.summary}`;
    case 'result':
      return `${event.ok ? 'gets' : 'gets an error'}: ${event.output}`;
    case 'usage':
      return `uses ${describeUsage(event.usage, estimated)}`;
    case 'notice':
      return `note: ${event.text}`;
    case 'told':
      return `is told (${event.by}): ${event.text}`;
    case 'message':
      return `reports: ${event.text}`;
    case 'request':
      return `asks (${event.request.id}, ${event.request.kind}): ${event.request.text}`;
    case 'decided':
      return `${event.request} is ${event.allow ? 'allowed' : 'refused'} (${event.by ?? 'unanswered'})`;
    case 'resumed':
      return 'begins another turn';
    case 'finished':
      return `finishes (${event.status}): ${event.result}`;
  }
}
