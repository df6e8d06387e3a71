import type { ModelMessage } from 'ai';
import type { AgentApi, RuntimeApi } from './api.ts';
import type { AgentDefinition } from './definition.ts';
import type { Access, EventData, Outcome } from './events.ts';
import { takeTurn } from './loop.ts';
import type { Model } from './models.ts';
import { messageOf } from './text.ts';
import type { Isolation, Workspace } from './workspace.ts';

export interface Setup {
  id: string;
  runtime: RuntimeApi;
  definition: AgentDefinition;
  model: Model;
  access: Access;
  workspace: Workspace;
  parent?: Agent;
  background: boolean;
}

/** One conversation with a model, taken a turn at a time. `AgentApi` explains the fields. */
export class Agent implements AgentApi {
  readonly id: string;
  readonly runtime: RuntimeApi;
  readonly definition: AgentDefinition;
  readonly model: Model;
  readonly access: Access;
  readonly parent: Agent | undefined;
  readonly background: boolean;
  readonly depth: number;
  readonly children: Agent[] = [];
  readonly messages: ModelMessage[] = [];
  readonly inbox: string[] = [];
  readonly brief: string[] = [];
  instructions?: string;
  workspace: Workspace;
  isolation?: Isolation;
  outcome: Promise<Outcome> = Promise.resolve({ status: 'done', result: '' });
  #turn?: AbortController;
  #hasBegun = false;
  #interrupted = false;

  constructor(setup: Setup) {
    this.id = setup.id;
    this.runtime = setup.runtime;
    this.definition = setup.definition;
    this.model = setup.model;
    this.access = setup.access;
    this.workspace = setup.workspace;
    this.parent = setup.parent;
    this.background = setup.background;
    this.depth = setup.parent ? setup.parent.depth + 1 : 0;
  }

  get atWork(): boolean {
    return this.#turn !== undefined;
  }

  /** This agent and everything under it. */
  get subtree(): Agent[] {
    return [this, ...this.children.flatMap((child) => child.subtree)];
  }

  emit(data: EventData): void {
    this.runtime.record(this.id, data);
    if (this.background && this.parent && ['message', 'request', 'finished'].includes(data.type)) {
      this.parent.#receiveFromChild(this, data);
    }
  }

  /** Joins the running turn, or else starts another with the context intact. */
  receive(text: string): void {
    if (!this.atWork && this.background) this.runtime.checkBackgroundLimit();
    this.inbox.push(this.runtime.secrets.mask(text));
    this.#interrupted = false;
    if (!this.atWork) this.#begin();
  }

  /** Ends the turn of this agent and of everything under it. */
  interrupt(): void {
    this.#interrupted = true;
    this.#turn?.abort();
    for (const child of this.children) child.interrupt();
  }

  #receiveFromChild(child: Agent, data: EventData): void {
    // Wrapped in JSON, so that the model cannot mistake a child's text for a message from the user.
    this.inbox.push(this.runtime.secrets.mask(JSON.stringify({ eventFrom: child.id, ...data })));
    if (!this.atWork && !this.#interrupted) this.#begin();
  }

  #begin(): void {
    const turn = new AbortController();
    const resumed = this.#hasBegun;
    this.#turn = turn;
    this.#hasBegun = true;
    // The turn starts a moment later, so that whoever started it has its id before its first event.
    this.outcome = Promise.resolve().then(async () => {
      if (resumed) this.emit({ type: 'resumed' });
      const outcome = this.runtime.secrets.maskAll(await this.#work(turn.signal));
      this.#turn = undefined;
      this.emit({ type: 'finished', ...outcome });
      // A message can arrive after the loop's last look at the inbox.
      const hasUnread =
        this.inbox.length > 0 && (outcome.status === 'done' || outcome.status === 'interrupted');
      if (hasUnread && !this.atWork && !this.#interrupted) this.#begin();
      return outcome;
    });
  }

  async #work(signal: AbortSignal): Promise<Outcome> {
    let outcome: Outcome;
    try {
      if (this.definition.isolation && !this.isolation) {
        this.isolation = await this.workspace.isolate(this.id);
        this.workspace = this.isolation.workspace;
        if (this.isolation.path) this.emit({ type: 'isolated', worktree: this.isolation.path });
      }
      outcome = await takeTurn(this, signal);
    } catch (error) {
      outcome = signal.aborted
        ? { status: 'interrupted', result: 'Interrupted before it finished.' }
        : { status: 'failed', result: messageOf(error) };
    }
    if (outcome.status === 'failed') this.emit({ type: 'notice', text: outcome.result });
    if (!this.isolation) return outcome;
    const whereSaved = await this.isolation.save(`Keep the work of ${this.id}`).catch(messageOf);
    this.emit({ type: 'notice', text: whereSaved });
    return { ...outcome, result: `${outcome.result}\n\n${whereSaved}` };
  }
}
