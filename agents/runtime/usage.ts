import type { Usage } from './events.ts';

export const NO_USAGE: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, cost: 0, unpriced: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    cost: a.cost + b.cost,
    unpriced: a.unpriced + b.unpriced,
  };
}

export function tokensIn({ input, output, cacheRead, cacheWrite }: Omit<Usage, 'cost' | 'unpriced'>): number {
  return input + output + cacheRead + cacheWrite;
}

export function formatTokens(count: number): string {
  if (count < 1000) return String(count);
  if (count < 100_000) return `${(count / 1000).toFixed(1)}k`;
  return count < 1_000_000 ? `${Math.floor(count / 1000)}k` : `${(count / 1_000_000).toFixed(1)}M`;
}

export function formatCost({ cost, unpriced }: Usage): string {
  if (cost === 0) return unpriced > 0 ? 'cost unknown' : '$0';
  return `${unpriced > 0 ? 'over ' : ''}$${cost.toFixed(decimalPlaces(cost))}`;
}

function decimalPlaces(cost: number): number {
  if (cost >= 1) return 2;
  if (cost >= 0.01) return 3;
  // A small model's reply can cost less than four places would show.
  return Math.max(4, Math.ceil(-Math.log10(cost)));
}

/** The tokens in an agent's footer, as every view words them. */
export function describeTokens(usage: Usage, estimated: boolean): string {
  return [
    `${estimated ? 'est. ' : ''}${formatTokens(usage.input + usage.cacheRead + usage.cacheWrite)} in`,
    `${formatTokens(usage.output)} out`,
    `cache ${formatTokens(usage.cacheRead)} read, ${formatTokens(usage.cacheWrite)} written`,
  ].join(' · ');
}

export function describeUsage(usage: Usage, estimated: boolean): string {
  return `${describeTokens(usage, estimated)} · ${formatCost(usage)}`;
}
