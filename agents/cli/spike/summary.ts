import { formatTokens } from '../../runtime/usage.ts';
import type { SideReport, SpikeReport } from '../../spike/report.ts';

function quoteForShell(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  const escaped = word.replaceAll("'", "'\\''");
  return `'${escaped}'`;
}

/** To be printed. Nothing in Lectern runs it. */
export function mergeCommand(repository: string, { branch }: SideReport): string {
  return `git -C ${quoteForShell(repository)} merge ${branch}`;
}

export function describeSide(
  report: SpikeReport,
  side: SideReport,
  repository: string,
  host: string,
): string {
  const { diff, tokens } = side;
  const rows = {
    app: side.phase === 'running' && `http://${host}:${side.port}/`,
    problem: side.problem,
    branch: side.branch,
    worktree: side.worktree,
    also: side.elsewhere?.join(' '),
    diff: diff && `${diff.files} ${diff.files === 1 ? 'file' : 'files'}, +${diff.added} −${diff.removed}`,
    time: `${side.seconds} s`,
    tokens:
      tokens === undefined ? 'not known' : formatTokens(tokens) + (report.scripted ? ' (estimated)' : ''),
    'to keep': diff?.files && mergeCommand(repository, side),
  };
  return [
    `\n${side.name}${report.scripted ? ' (scripted agent)' : ''}: ${side.phase.replace('-', ' ')}`,
    ...side.account.map((line) => `  ${line}`),
    ...Object.entries(rows).flatMap(([name, value]) => (value ? [`  ${name.padEnd(10)}${value}`] : [])),
  ].join('\n');
}

/** What `--json` prints. `ok` means that the side's app answered. */
export function asJson({ task, scripted, sides }: SpikeReport, repository: string): object[] {
  return sides.map((side) => {
    const { files = 0, added = 0, removed = 0 } = side.diff ?? {};
    return {
      branch: side.branch,
      port: side.port,
      worktree: side.worktree,
      repository,
      task,
      approach: side.name,
      scripted,
      ok: side.phase === 'running',
      problem: side.problem ?? null,
      account: side.account,
      diff: { files, added, removed },
      elsewhere: side.elsewhere ?? [],
      seconds: side.seconds,
      tokens: side.tokens ?? null,
      merge: mergeCommand(repository, side),
    };
  });
}
