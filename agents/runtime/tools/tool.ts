import type { ZodMiniType } from 'zod/mini';
import type { AgentApi } from '../api.ts';

export interface CallContext {
  agent: AgentApi;
  call: string;
  signal: AbortSignal;
}

export interface Tool<Input> {
  /** For the model. */
  description: string;
  input: ZodMiniType<Input>;
  /** For the call's one line in a view. */
  summary: (input: Input) => string;
  /** Whatever it throws goes to the model as the result. Anything more than reading calls `permit` first. */
  run: (input: Input, context: CallContext) => Promise<string> | string;
  /** The calls after it need not wait for it. */
  parallel?: boolean;
}

export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- one table holds tools of many inputs
export type AnyTool = Tool<any>;
