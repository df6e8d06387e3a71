import * as z from 'zod/mini';
import type { AgentApi } from '../api.ts';
import { GENERAL_PURPOSE } from '../built-in.ts';
import { ACCESS_LEVELS } from '../events.ts';
import { describeChoices } from '../presets.ts';
import { clip, oneLine } from '../text.ts';
import { describeEvent } from '../transcript.ts';
import { openRequests } from '../tree.ts';
import { pathInside } from '../workspace.ts';
import { defineTool, type AnyTool } from './tool.ts';

const nonEmptyText = z.string().check(z.minLength(1));

/** The tool that starts a subagent. Its description lists the agents that this parent may choose from. */
export function agentTool(parent: AgentApi): AnyTool {
  const { runtime, definition } = parent;
  const allowed = [...runtime.definitions.values()].filter(
    ({ name }) => definition.mayStart?.includes(name) ?? true,
  );
  const menu = allowed.map(({ name, description }) => `- ${name}: ${clip(oneLine(description), 1000)}`);
  return defineTool({
    description: `Gives a task to a subagent, which sees nothing else and returns one report. Several calls run at once.\n${menu.join('\n')}`,
    input: z.object({ agent: z.optional(z.string()), task: nonEmptyText }),
    summary: ({ agent = GENERAL_PURPOSE.name, task }) => `${agent}: ${task}`,
    parallel: true,
    run({ agent: name = GENERAL_PURPOSE.name, task }, origin) {
      const chosen = allowed.find((each) => each.name === name);
      if (!chosen)
        throw new Error(
          `You may not start "${name}". Choose from: ${allowed.map((each) => each.name).join(', ')}.`,
        );
      // A subagent must report before it ends, so only the agent at the top can leave a child running.
      const background = chosen.background && !parent.parent;
      const { id } = runtime.start({ agent: chosen, task, background }, origin);
      if (background) return `${id} is at work in the background. Its events will come to you.`;
      return reportOf(runtime.agent(id));
    },
  });
}

/** A child's last message, which is all that its parent gets. The rest of its context stays with it. */
async function reportOf(child: AgentApi): Promise<string> {
  const { status, result } = await child.outcome;
  if (status !== 'done') throw new Error(`${child.id} did not finish (${status}). ${result}`);
  return result;
}

function ownChild(parent: AgentApi, id: string): string {
  if (!parent.children.some((child) => child.id === id))
    throw new Error(`You did not start an agent "${id}".`);
  return id;
}

/** How the agent at the top starts background agents and steers them. */
export const BACKGROUND_TOOLS: Record<string, AnyTool> = {
  spawn: defineTool({
    description:
      'Starts a background agent and returns at once. Presets: explore, implement, reason, review. Its ' +
      'messages, requests and result come to you as events, so end your turn instead of polling.',
    input: z.object({
      preset: z.string(),
      task: nonEmptyText,
      cwd: z.optional(z.string()),
      access: z.optional(z.enum(ACCESS_LEVELS)),
      model: z.optional(z.string()),
    }),
    summary: ({ preset, task }) => `${preset}: ${task}`,
    async run({ cwd = '.', access = 'auto', ...spawn }, origin) {
      const { runtime, workspace: own } = origin.agent;
      const workspace = pathInside(cwd) === '/' ? own : await own.within?.(pathInside(cwd));
      if (!workspace) throw new Error('An agent cannot be given another folder here.');
      origin.signal.throwIfAborted();
      return JSON.stringify(runtime.spawn({ ...spawn, access, workspace }, origin));
    },
  }),
  presets: defineTool({
    description: 'Lists the presets and their models.',
    input: z.object({}),
    summary: () => '',
    run: (_input, { agent }) => agent.runtime.presets(agent.model).map(describeChoices).join('\n'),
  }),
  message: defineTool({
    description: 'Answers or steers an agent that you started.',
    input: z.object({ id: z.string(), text: nonEmptyText }),
    summary: ({ id, text }) => `${id}: ${text}`,
    run({ id, text }, { agent }) {
      agent.runtime.message(ownChild(agent, id), text, 'parent');
      const child = agent.runtime.agent(id);
      return child.background ? 'Sent.' : reportOf(child);
    },
  }),
  decide: defineTool({
    description: 'Allows or denies a request. Leave it to the user unless they plainly asked for the action.',
    input: z.object({ request: z.string(), allow: z.boolean() }),
    summary: ({ request, allow }) => `${allow ? 'allow' : 'deny'} ${request}`,
    run({ request, allow }, { agent }) {
      ownChild(agent, agent.runtime.requests.requesterOf(request).id);
      agent.runtime.decide(request, allow, 'parent');
      return 'Decided.';
    },
  }),
  interrupt: defineTool({
    description: 'Ends the turn of an agent that you started.',
    input: z.object({ id: z.string() }),
    summary: ({ id }) => id,
    run({ id }, { agent }) {
      agent.runtime.interrupt(ownChild(agent, id));
      return 'Interrupted.';
    },
  }),
  list: defineTool({
    description: 'Lists your agents, with status, open requests and results.',
    input: z.object({}),
    summary: () => '',
    run(_input, { agent }) {
      const own = agent.runtime.list().filter(({ parent }) => parent === agent.id);
      return JSON.stringify(
        own.map((node) => ({
          id: node.id,
          status: node.status,
          requests: openRequests(node),
          result: node.result,
        })),
      );
    },
  }),
  transcript: defineTool({
    description: 'Reads a page of an agent’s events.',
    input: z.object({ id: z.string(), sinceSeq: z.optional(z.int()), limit: z.optional(z.int()) }),
    summary: ({ id }) => id,
    run({ id, sinceSeq, limit = 20 }, { agent }) {
      const page = agent.runtime.transcript({ agent: ownChild(agent, id), sinceSeq, limit });
      return page.map((event) => clip(describeEvent(event, agent.model.scripted ?? false), 500)).join('\n');
    },
  }),
};

export const ask = defineTool({
  description: 'Asks a question that you cannot go on without, and waits for the answer.',
  input: z.object({ question: nonEmptyText }),
  summary: ({ question }) => question,
  async run({ question }, { agent, signal }) {
    const request = { kind: 'question', text: question, reason: '', sandboxed: true } as const;
    const { text } = await agent.runtime.requests.ask(agent, request, signal);
    return text ?? 'Nobody is there to answer. Use your judgement, and say what you assumed.';
  },
});

export const tell = defineTool({
  description: 'Sends news to whoever started you, and goes on without waiting.',
  input: z.object({ text: nonEmptyText }),
  summary: ({ text }) => text,
  run({ text }, { agent }) {
    agent.emit({ type: 'message', text });
    return 'Sent.';
  },
});
