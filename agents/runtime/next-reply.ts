import type { ToolSet } from 'ai';
import type { AgentApi } from './api.ts';
import { TOOL_NAMES } from './definition.ts';
import type { Reply } from './reply.ts';
import type { AnyTool } from './tools/tool.ts';
import { NO_USAGE, tokensIn } from './usage.ts';

/** Sends an agent's context to its model, and emits the reply as events while it arrives. */
export async function nextReply(
  agent: AgentApi,
  instructions: string,
  tools: Map<string, AnyTool>,
  signal: AbortSignal,
  retries = 1,
): Promise<Reply> {
  const { model, definition, messages, runtime } = agent;
  const { askModel, CutStreamError } = await import('./reply.ts');
  const offered: ToolSet = {};
  for (const [name, { description, input }] of tools) offered[name] = { description, inputSchema: input };
  if (definition.tools.includes('search') && model.search) offered.web_search = model.search.tool;

  // Text that may be the start of a secret waits here until the next piece shows whether it is.
  let held = '';
  let opens = true;
  function say(text: string): void {
    if (!text) return;
    agent.emit(opens ? { type: 'text', text, opens } : { type: 'text', text });
    opens = false;
  }
  try {
    const reply = await askModel({
      model,
      instructions,
      messages,
      tools: offered,
      effort: definition.effort,
      signal,
      onText(text) {
        const [safe, rest] = runtime.secrets.split(held + text);
        held = rest;
        say(safe);
      },
      onSearch(query, ok, found) {
        const call = runtime.nextCallId();
        agent.emit({ type: 'call', call, tool: 'search', summary: JSON.stringify(query) });
        agent.emit({
          type: 'result',
          call,
          ok,
          output: JSON.stringify(found, ['title', 'url', 'errorCode']),
        });
      },
    });
    say(held);
    agent.emit({ type: 'usage', usage: reply.usage, context: tokensIn(reply.usage) });
    // Warnings are the same for every reply, so they are shown only with the first.
    const isFirstReply = messages.every(({ role }) => role === 'user');
    const notes = isFirstReply ? [...missingToolNotes(agent), ...reply.warnings] : [];
    for (const text of notes) agent.emit({ type: 'notice', text });
    return reply;
  } catch (error) {
    // A reply that broke off is charged for, but its count never arrived.
    if (!model.scripted && (error instanceof CutStreamError || signal.aborted))
      agent.emit({ type: 'usage', usage: { ...NO_USAGE, unpriced: 1 } });
    if (!(error instanceof CutStreamError) || retries === 0) throw error;
    agent.emit({ type: 'notice', text: `${error.message} Asking again.` });
    return nextReply(agent, instructions, tools, signal, retries - 1);
  }
}

/** Says so if an agent asked for web search and its model has none. One that has every tool did not ask. */
function missingToolNotes({ definition: { tools }, model }: AgentApi): string[] {
  const wanted = tools.includes('search') && tools.length < TOOL_NAMES.length;
  return wanted && !model.search ? [`${model.id} has no web search, so the agent goes without it.`] : [];
}
