// What the loop and the tools may use of an agent and of the runtime. They depend on these two interfaces,
// not on the classes, so imports run one way: runtime.ts, agent.ts, loop.ts, then the tools.
import type { ModelMessage } from 'ai';
import type { AgentDefinition } from './definition.ts';
import type { Access, AgentEvent, EventData, Outcome, Speaker } from './events.ts';
import type { Model, Models } from './models.ts';
import type { Spawn, Start } from './options.ts';
import type { PresetChoices } from './presets.ts';
import type { Requester, Requests } from './requests.ts';
import type { Secrets } from './secrets.ts';
import type { Paging } from './transcript.ts';
import type { Tree } from './tree.ts';
import type { Workspace } from './workspace.ts';

export interface AgentApi extends Requester {
  readonly runtime: RuntimeApi;
  readonly definition: AgentDefinition;
  readonly model: Model;
  readonly access: Access;
  readonly workspace: Workspace;
  readonly parent: AgentApi | undefined;
  readonly children: readonly AgentApi[];
  /** Nobody waits for it: it reports through events, and may start no agents of its own. */
  readonly background: boolean;
  /** The context. It starts empty, and nothing is ever copied into it from another agent's. */
  readonly messages: ModelMessage[];
  /** What has been said to the agent since its model was last called. */
  readonly inbox: string[];
  /** Its task and any later messages, against which its actions are vetted. */
  readonly brief: readonly string[];
  /** Its system prompt, which is written once: Claude refuses a conversation whose beginning has changed. */
  instructions?: string;
  /** The end of the latest turn. It never rejects: a failure is an outcome too. */
  readonly outcome: Promise<Outcome>;
}

/** The tool call from which an agent starts a child. */
export interface Origin {
  agent: AgentApi;
  call: string;
}

/** The class `Runtime` says what each member does. */
export interface RuntimeApi {
  readonly models: Models;
  readonly definitions: ReadonlyMap<string, AgentDefinition>;
  readonly secrets: Secrets;
  readonly requests: Requests;
  start(start: Start, origin?: Origin): { id: string; model: string };
  spawn(spawn: Spawn, origin?: Origin): { id: string; model: string };
  presets(parent?: Model): PresetChoices[];
  message(id: string, text: string, by?: Speaker): void;
  decide(request: string, allow: boolean, by?: Speaker): void;
  interrupt(id: string): void;
  list(): Tree;
  transcript(paging?: Paging): AgentEvent[];
  agent(id: string): AgentApi;
  record(agent: string, data: EventData): void;
  nextCallId(): string;
  isOverBudget(agent: AgentApi): boolean;
  checkBackgroundLimit(): void;
}
