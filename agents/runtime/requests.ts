import type { AgentRequest, EventData, Speaker } from './events.ts';

/** Something that an agent needs permission for: anything more than reading. */
export interface Action {
  /** What would be done, in full, since this is what gets approved. */
  text: string;
  /** Whether it stays within the agent's folder. */
  sandboxed: boolean;
}

/** The agent that makes a request. */
export interface Requester {
  readonly id: string;
  emit(data: EventData): void;
  receive(text: string): void;
}

interface Answer {
  allow: boolean;
  text?: string;
}

interface TrackedRequest extends AgentRequest {
  agent: Requester;
  /** `granted` means allowed after it was refused, and not yet tried again. */
  state: 'open' | 'refused' | 'granted' | 'closed';
  by?: Speaker;
  resume: (answer: Answer) => void;
}

/** The approvals and questions that agents wait on. */
export class Requests {
  readonly #all = new Map<string, TrackedRequest>();
  readonly #unattended: boolean;

  constructor(unattended: boolean) {
    this.#unattended = unattended;
  }

  async ask(agent: Requester, about: Omit<AgentRequest, 'id'>, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const request = { ...about, id: `r${this.#all.size + 1}` };
    // This runs on phones too, and the older ones lack `Promise.withResolvers`.
    let resume!: (answer: Answer) => void;
    const promise = new Promise<Answer>((resolve) => (resume = resolve));
    const tracked: TrackedRequest = { ...request, agent, state: 'open', resume };
    const expire = (): void => {
      if (tracked.state === 'open') this.#settle(tracked, { allow: false });
    };
    this.#all.set(request.id, tracked);
    signal.addEventListener('abort', expire);
    agent.emit({ type: 'request', request });
    if (this.#unattended) expire();

    const answer = await promise;
    signal.removeEventListener('abort', expire);
    signal.throwIfAborted();
    return answer;
  }

  /** Answers the agent's open question. Returns whether it had one. */
  answer(agent: Requester, text: string, by: Speaker): boolean {
    const question = this.#find(agent, ({ kind, state }) => kind === 'question' && state === 'open');
    if (question) this.#settle(question, { allow: true, text }, by);
    return question !== undefined;
  }

  requesterOf(id: string): Requester {
    return this.#get(id).agent;
  }

  decide(id: string, allow: boolean, by: Speaker): void {
    const tracked = this.#get(id);
    if (tracked.kind === 'question') throw new Error(`${id} is a question.\nAnswer it with a message.`);
    if (allow && !tracked.sandboxed && by !== 'user') {
      throw new Error(`${id} reaches outside the sandbox.\nOnly the user, in the terminal, can allow it.`);
    }
    if (tracked.state === 'open') return this.#settle(tracked, { allow }, by);
    // A person's refusal can be reversed only by that person, or by the user at this machine.
    const refusedByPerson = tracked.by === 'user' || tracked.by === 'remote';
    const overrules = refusedByPerson && by !== tracked.by && by !== 'user';
    if (tracked.state !== 'refused' || !allow || overrules) {
      throw new Error(`${id} is already decided.\nNothing was changed.`);
    }

    tracked.agent.receive(`Request ${id} is allowed after all. You may try this again: ${tracked.text}`);
    tracked.state = 'granted';
    tracked.agent.emit({ type: 'decided', request: id, allow, by });
  }

  /** Uses up a late approval of exactly this action, if there is one. */
  takeGrant(agent: Requester, action: Action): boolean {
    const grant = this.#find(
      agent,
      ({ state, text, sandboxed }) =>
        state === 'granted' && text === action.text && sandboxed === action.sandboxed,
    );
    if (grant) grant.state = 'closed';
    return grant !== undefined;
  }

  #settle(tracked: TrackedRequest, answer: Answer, by?: Speaker): void {
    tracked.state = answer.allow ? 'closed' : 'refused';
    tracked.by = by;
    tracked.agent.emit({ type: 'decided', request: tracked.id, allow: answer.allow, by });
    tracked.resume(answer);
  }

  #find(agent: Requester, wanted: (tracked: TrackedRequest) => boolean): TrackedRequest | undefined {
    return [...this.#all.values()].find((tracked) => tracked.agent === agent && wanted(tracked));
  }

  #get(id: string): TrackedRequest {
    const tracked = this.#all.get(id);
    if (!tracked) throw new Error(`There is no request ${id}.\nList the agents to see their open requests.`);
    return tracked;
  }
}
