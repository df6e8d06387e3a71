import { leastAccess } from './access.ts';
import { Agent } from './agent.ts';
import type { AgentApi, Origin, RuntimeApi } from './api.ts';
import { BUILT_IN_AGENTS, MAIN } from './built-in.ts';
import type { AgentDefinition } from './definition.ts';
import type { AgentEvent, EventData, Order, Outcome, Speaker } from './events.ts';
import { MOST_AT_WORK, MOST_IN_BACKGROUND, DEFAULT_BUDGET, DEFAULT_MAX_DEPTH } from './limits.ts';
import { CLAUDE_FAMILIES, findModel, requireModel, type Model, type Models } from './models.ts';
import type { RuntimeOptions, Spawn, Start } from './options.ts';
import { choicesFor, describeChoices, PRESETS, type PresetChoices } from './presets.ts';
import { Requests } from './requests.ts';
import { Secrets } from './secrets.ts';
import { EventStream } from './stream.ts';
import { pageOf, type Paging } from './transcript.ts';
import { billOf, type Tree } from './tree.ts';
import { tokensIn } from './usage.ts';

/** Subagents stop at this share of the budget, which leaves the main agent enough to sum up. */
const SUBAGENTS_SHARE = 0.9;

/** Starts agents, steers them, and reports everything that happens as one stream of events. */
export class Runtime implements RuntimeApi {
  readonly models: Models;
  readonly definitions: ReadonlyMap<string, AgentDefinition>;
  readonly secrets: Secrets;
  readonly requests: Requests;
  readonly #options: RuntimeOptions;
  readonly #agents = new Map<string, Agent>();
  readonly #stream = new EventStream();
  #calls = 0;

  constructor(options: RuntimeOptions) {
    this.#options = options;
    this.models = options.models;
    this.definitions = new Map(
      [...BUILT_IN_AGENTS, ...(options.agents ?? [])].map((each) => [each.name, each]),
    );
    this.secrets = new Secrets(options.secrets ?? []);
    this.requests = new Requests(options.unattended ?? false);
  }

  /** Calls `listener` with each later event, once and in order. Returns a function that unsubscribes. */
  subscribe(listener: (event: AgentEvent) => void): () => void {
    return this.#stream.subscribe(listener);
  }

  /** Runs an agent until it and everything under it have finished. */
  async run(start: Start): Promise<Outcome> {
    return this.settled(this.start(start).id);
  }

  /** Starts an agent and returns at once. */
  start(start: Start, origin?: Origin): { id: string; model: string } {
    const { maxDepth = DEFAULT_MAX_DEPTH, access = 'auto', workspace } = this.#options;
    const parent = origin && this.agent(origin.agent.id);
    const definition =
      typeof start.agent === 'string' ? this.#definition(start.agent) : (start.agent ?? MAIN);
    const background = start.background ?? false;
    if (parent && parent.depth >= maxDepth) {
      throw new Error(`Agents may nest only ${maxDepth} deep.\nDo this part yourself.`);
    }
    if (this.#atWork().length >= MOST_AT_WORK) {
      throw new Error(`${MOST_AT_WORK} agents are already at work.\nWait for some to finish.`);
    }
    if (background) this.checkBackgroundLimit();

    const inherited = parent?.model ?? this.models.main;
    const agent = new Agent({
      id: this.#freshId(definition.name),
      runtime: this,
      definition: start.isolated ? { ...definition, isolation: 'worktree' } : definition,
      model: start.model ? requireModel(this.models, start.model) : this.#modelOf(definition, inherited),
      access: leastAccess(parent?.access ?? access, definition.access, start.access),
      workspace: start.workspace ?? parent?.workspace ?? workspace,
      parent,
      background,
    });
    this.#agents.set(agent.id, agent);
    parent?.children.push(agent);
    agent.brief.push(start.task);
    agent.receive(start.task);
    agent.emit({
      type: 'started',
      name: definition.name,
      task: start.task,
      parent: parent?.id,
      call: origin?.call,
      model: agent.model.id,
      window: agent.model.window,
      scripted: agent.model.scripted ?? false,
      access: agent.access,
      background,
    });
    return { id: agent.id, model: agent.model.id };
  }

  /** Starts a background agent in a role, on a model of another family than its parent's. */
  spawn({ preset: name, ...start }: Spawn, origin?: Origin): { id: string; model: string } {
    const all = this.presets(origin?.agent.model);
    const found = all.find(({ preset }) => preset.name === name);
    if (!found) {
      throw new Error(
        `There is no preset "${name}".\nChoose from ${all.map(({ preset }) => preset.name).join(', ')}.`,
      );
    }
    const { random = Math.random } = this.#options;
    const model = start.model ?? found.choices[Math.floor(random() * found.choices.length)]?.id;
    if (!model) {
      throw new Error(
        `No model of another family can take this role.\nName a model.\n${describeChoices(found)}`,
      );
    }
    return this.start({ ...start, agent: found.preset, model, background: true }, origin);
  }

  presets(parent = this.models.main): PresetChoices[] {
    return (this.#options.presets ?? PRESETS).map((preset) => choicesFor(preset, this.models, parent));
  }

  /** Answers an open question, else joins the running turn, else starts a new one. */
  message(id: string, text: string, by: Speaker = 'user'): void {
    const agent = this.agent(id);
    if (!this.requests.answer(agent, text, by)) agent.receive(text);
    agent.brief.push(text);
    agent.emit({ type: 'told', text, by });
  }

  /** Allows or denies a request. Allowing one that was refused lets its agent try again. */
  decide(request: string, allow: boolean, by: Speaker = 'user'): void {
    this.requests.decide(request, allow, by);
  }

  interrupt(id: string): void {
    this.agent(id).interrupt();
  }

  /** Carries out an order that came as data, from another terminal or from the room. */
  dispatch(order: Order, by: Speaker): void {
    if (order.kind === 'message') this.message(order.agent, order.text, by);
    else if (order.kind === 'decide') this.decide(order.request, order.allow, by);
    else this.interrupt(order.agent);
  }

  /** Every agent, with its status, requests and result. */
  list(): Tree {
    return this.#stream.tree;
  }

  transcript(paging: Paging = {}): AgentEvent[] {
    return pageOf(this.#stream.events, paging);
  }

  /** An agent's last outcome, once neither it nor anything under it is at work. */
  async settled(id: string): Promise<Outcome> {
    const agent = this.agent(id);
    while (agent.subtree.some(({ atWork }) => atWork))
      await Promise.all(agent.subtree.map(({ outcome }) => outcome));
    return agent.outcome;
  }

  /** Interrupts everything, and removes the worktrees. Branches stay, and so does a worktree with unsaved work. */
  async close(): Promise<void> {
    const agents = [...this.#agents.values()];
    for (const agent of agents) agent.interrupt();
    await Promise.all(agents.map(({ id }) => this.settled(id)));
    for (const agent of agents.toReversed()) {
      await agent.isolation?.release();
      agent.isolation = undefined;
    }
  }

  // What follows is for the runtime's own agents and tools.

  agent(id: string): Agent {
    const agent = this.#agents.get(id);
    if (!agent)
      throw new Error(`There is no agent "${id}".\nChoose from ${[...this.#agents.keys()].join(', ')}.`);
    return agent;
  }

  record(agent: string, data: EventData): void {
    this.#stream.add(agent, this.secrets.maskAll(data));
  }

  nextCallId(): string {
    return `c${++this.#calls}`;
  }

  isOverBudget({ parent }: AgentApi): boolean {
    const { budget = DEFAULT_BUDGET } = this.#options;
    return tokensIn(billOf(this.#stream.tree)) >= budget * (parent ? SUBAGENTS_SHARE : 1);
  }

  checkBackgroundLimit(): void {
    if (this.#atWork().filter(({ background }) => background).length < MOST_IN_BACKGROUND) return;
    throw new Error(
      `${MOST_IN_BACKGROUND} background agents are already at work, which is the most.\nWait for one to finish, or interrupt one.`,
    );
  }

  #atWork(): Agent[] {
    return [...this.#agents.values()].filter(({ atWork }) => atWork);
  }

  #definition(name: string): AgentDefinition {
    const definition = this.definitions.get(name);
    if (definition) return definition;
    throw new Error(
      `There is no agent named "${name}".\nChoose from ${[...this.definitions.keys()].join(', ')}.`,
    );
  }

  /** A file that asks for `haiku` should still run where there is only a local model. */
  #modelOf({ model }: AgentDefinition, inherited: Model): Model {
    if (!model) return inherited;
    const isSize = CLAUDE_FAMILIES.some((family) => family === model.toLowerCase());
    return isSize ? (findModel(this.models, model) ?? inherited) : requireModel(this.models, model);
  }

  #freshId(name: string): string {
    const hyphenated = name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    const stem = hyphenated.slice(0, 40).replace(/^-|-$/g, '') || 'agent';
    let id = stem;
    for (let count = 2; this.#agents.has(id); count++) id = `${stem}-${count}`;
    return id;
  }
}
