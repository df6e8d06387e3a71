import type { ToolResultPart } from 'ai';
import * as z from 'zod/mini';
import type { AgentApi } from './api.ts';
import { LONGEST_OUTPUT } from './limits.ts';
import type { Call } from './reply.ts';
import { clip, messageOf, oneLine } from './text.ts';
import type { AnyTool } from './tools/tool.ts';

/** Children run side by side. Other calls go in order, since one edit may depend on the last. */
export async function runCalls(
  agent: AgentApi,
  calls: Call[],
  tools: Map<string, AnyTool>,
  signal: AbortSignal,
): Promise<ToolResultPart[]> {
  const results: Promise<ToolResultPart>[] = [];
  for (const call of calls) {
    const tool = tools.get(call.tool);
    const result = runCall(agent, call, tool, signal);
    results.push(result);
    if (!tool?.parallel) await result;
  }
  return Promise.all(results);
}

/** Never throws: a model needs a result for every call, even in a turn that was interrupted. */
async function runCall(
  agent: AgentApi,
  { id, tool: name, input }: Call,
  tool: AnyTool | undefined,
  signal: AbortSignal,
): Promise<ToolResultPart> {
  const { secrets } = agent.runtime;
  // Providers' own ids can repeat from one reply to the next.
  const call = agent.runtime.nextCallId();
  const parsed = tool?.input.safeParse(input);
  const summary = tool && parsed?.success ? tool.summary(parsed.data) : '';
  agent.emit({ type: 'call', call, tool: name, summary: clip(oneLine(secrets.mask(summary)), 200) });

  let ok = true;
  let output: string;
  try {
    signal.throwIfAborted();
    if (!tool || !parsed) throw new Error(`You have no tool named ${name}.`);
    if (!parsed.success) throw new Error(`The input is not valid.\n${z.prettifyError(parsed.error)}`);
    output = await tool.run(parsed.data, { agent, call, signal });
  } catch (error) {
    ok = false;
    output = signal.aborted ? 'Interrupted.' : messageOf(error);
  }
  output = secrets.mask(output) || '(nothing)';
  if (output.length > LONGEST_OUTPUT) output = `${clip(output, LONGEST_OUTPUT)}\n(Cut short. Ask for less.)`;
  agent.emit({ type: 'result', call, ok, output });
  return {
    type: 'tool-result',
    toolCallId: id,
    toolName: name,
    output: { type: ok ? 'text' : 'error-text', value: output },
  };
}
