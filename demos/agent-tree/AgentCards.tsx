import { BUILT_IN_AGENTS, TOOL_NAMES } from 'lectern/agents';
import type { JSX } from 'preact';
import { Cards, type Card } from '../lib/agent-lab/Cards.tsx';

const SIZES: Record<string, string> = { haiku: 'small', sonnet: 'mid-size' };

/** Pi's three agents, straight from the definitions that the runtime uses. */
export function AgentCards(): JSX.Element {
  const agents = BUILT_IN_AGENTS.filter(({ name }) => ['scout', 'researcher', 'worker'].includes(name));
  const cards = agents.map(({ name, description, tools, model = '', mayStart }): Card => ({
    name,
    about: description,
    facts: [
      ['Tools', tools.length === TOOL_NAMES.length ? 'all, with a sandboxed shell' : tools.join(', ')],
      ['Model', `${model} (${SIZES[model]})`],
      ['May start', mayStart?.join(', ') ?? 'nobody'],
    ],
  }));
  return <Cards cards={cards} />;
}
