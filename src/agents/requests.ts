import type { AgentRequest, Happening, Speaker } from './events.ts';

/** Anything more than reading. */
export interface Action {
  /** What would be done, in full, since this is what gets approved. */
  text: string;
  /** Whether it stays within the agent's folder. */
  sandboxed: boolean;
}

/** The agent that makes a request. */
export interface Requester {
  readonly id: string;
  emit(happening: Happening): void;
  hear(text: string): void;
}

interface Answer {
  allow: boolean;
  text?: string;
}

interface Asked extends AgentRequest {
  agent: Requester;
  state: 'open' | 'refused' | 'granted' | 'closed';
  by?: Speaker;
  resume: (answer: Answer) => void;
}

/** The approvals and questions that agents wait on. */
export class Requests {
  readonly #all = new Map<string, Asked>();
  readonly #unattended: boolean;

  constructor(unattended: boolean) {
    this.#unattended = unattended;
  }

  async ask(agent: Requester, about: Omit<AgentRequest, 'id'>, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const request = { ...about, id: `r${this.#all.size + 1}` };
    const { promise, resolve } = Promise.withResolvers<Answer>();
    const asked: Asked = { ...request, agent, state: 'open', resume: resolve };
    const lapse = (): void => {
      if (asked.state === 'open') this.#settle(asked, { allow: false });
    };
    this.#all.set(request.id, asked);
    signal.addEventListener('abort', lapse);
    agent.emit({ type: 'request', request });
    if (this.#unattended) lapse();

    const answer = await promise;
    signal.removeEventListener('abort', lapse);
    signal.throwIfAborted();
    return answer;
  }

  /** Answers the agent's open question. Returns whether it had one. */
  answer(agent: Requester, text: string, by: Speaker): boolean {
    const question = this.#find(agent, ({ kind, state }) => kind === 'question' && state === 'open');
    if (question) this.#settle(question, { allow: true, text }, by);
    return question !== undefined;
  }

  agentBehind(id: string): Requester {
    return this.#get(id).agent;
  }

  decide(id: string, allow: boolean, by: Speaker): void {
    const asked = this.#get(id);
    if (asked.kind === 'question') throw new Error(`${id} is a question.\nAnswer it with a message.`);
    if (allow && !asked.sandboxed && by !== 'user') {
      throw new Error(`${id} reaches outside the sandbox.\nOnly the user, in the terminal, can allow it.`);
    }
    if (asked.state === 'open') return this.#settle(asked, { allow }, by);
    // Neither a model nor someone far away may overrule a person who said no.
    const overrules = by !== 'user' && ![undefined, 'parent', by].includes(asked.by);
    if (asked.state !== 'refused' || !allow || overrules) {
      throw new Error(`${id} is already decided.\nNothing was changed.`);
    }

    asked.agent.hear(`Request ${id} is allowed after all. You may try this again: ${asked.text}`);
    asked.state = 'granted';
    asked.agent.emit({ type: 'decided', request: id, allow, by });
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

  #settle(asked: Asked, answer: Answer, by?: Speaker): void {
    asked.state = answer.allow ? 'closed' : 'refused';
    asked.by = by;
    asked.agent.emit({ type: 'decided', request: asked.id, allow: answer.allow, by });
    asked.resume(answer);
  }

  #find(agent: Requester, wanted: (asked: Asked) => boolean): Asked | undefined {
    return [...this.#all.values()].find((asked) => asked.agent === agent && wanted(asked));
  }

  #get(id: string): Asked {
    const asked = this.#all.get(id);
    if (!asked) throw new Error(`There is no request ${id}.\nList the agents to see their open requests.`);
    return asked;
  }
}
