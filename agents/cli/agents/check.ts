import type { AgentDefinition } from '../../runtime/definition.ts';
import type { Remark } from '../../runtime/front-matter.ts';
import { findAgentFiles, readAgentFiles } from '../../runtime/node/agent-folders.ts';
import { printable } from './draw.ts';

export function describeRemark(file: string, { severity, line, cause, remedy }: Remark): string {
  return `${file}:${line}: ${severity}: ${cause}\n  ${remedy}`;
}

function describeAgent({
  name,
  tools,
  model = 'inherit',
  mayStart,
  isolation,
  background,
}: AgentDefinition): string {
  return [
    `${name}: ${tools.join(', ') || 'no tools'}`,
    `model ${model}`,
    tools.includes('agent') && mayStart && `may start ${mayStart.join(', ') || 'nobody'}`,
    isolation && 'in a worktree',
    background && 'in the background',
  ]
    .filter(Boolean)
    .join('; ');
}

/** Reports on agent files, and fails unless all of them load. */
export async function check(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const files =
    paths.length > 0 ? (await Promise.all(paths.map(readAgentFiles))).flat() : await findAgentFiles('.');
  if (files.length === 0) {
    throw new Error(
      `There are no agent files in ${paths.join(', ') || '.claude/agents'}.\nName a .md file, or a folder of them.`,
    );
  }
  const failures = files.filter(({ agent }) => !agent).length;
  process.exitCode = failures > 0 ? 1 : 0;
  if (json) return console.log(JSON.stringify(files, null, 2));

  for (const { file, agent, remarks } of files) {
    if (agent) console.log(printable(`ok ${file}\n  ${describeAgent(agent)}`));
    for (const remark of remarks)
      (agent ? console.log : console.error)(printable(describeRemark(file, remark)));
  }
  console.log(`${files.length - failures} of ${files.length} loaded.`);
}
