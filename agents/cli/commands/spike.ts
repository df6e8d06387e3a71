import { Command, Option } from 'commander';
import { repeatable, wholeNumber } from '../../../src/cli/option-parsers.ts';
import { dropBlankBaseUrls } from '../environment.ts';
import type { Flags } from '../spike/flags.ts';

const EXAMPLES = `
Examples:
  lectern spike --starter                   the prepared spike: scripted agents, no key needed
  lectern spike                             in class: the class's pick, on the starter board
  lectern spike "Show who is typing" --agent "claude -p --permission-mode acceptEdits" \\
    --approach "Polling: ask on a timer" --approach "SSE: push each change"`;

export default new Command('spike')
  .description('give one task to two agents in two worktrees, and compare the running apps')
  .argument('[task...]', 'what to build (default: the class’s pick)')
  .option('--repo <dir>', 'the project, in a git repository (default: the current folder, for a typed task)')
  .addOption(new Option('--starter', 'use the bundled starter board').conflicts('repo'))
  .option('--approach <text>', 'one side’s approach, as "Name: idea"; give it twice', repeatable)
  .option('--agent <command>', 'your own agent, which gets the brief on standard input')
  .addOption(new Option('--model <name>', 'the model for Lectern’s own agent').conflicts('agent'))
  .option('--setup <command>', 'prepares a worktree (default: install package.json’s dependencies)')
  .option('--start <command>', 'starts the app on $HOST and $PORT (default: its "start" or "dev" script)')
  .option('--port <number>', 'the first port to try', wholeNumber(1, 65_534), 4001)
  .option('--share', 'let the network reach the apps, so that phones can try them')
  .option('--timeout <seconds>', 'how long an agent or a set-up may take', wholeNumber(1, 86_400), 1800)
  .option('--data <path>', 'where the running class is kept (default: .lectern)')
  .option('--url <url>', 'the address of a deployed course, to report to its class')
  .option('--yes', 'do not ask first, unless the task is the class’s')
  .option('--json', 'print both reports as JSON, stop the apps and exit')
  .option('--clean', 'remove the worktrees of earlier spikes, and keep their branches')
  .addHelpText('after', EXAMPLES)
  .hook('preAction', dropBlankBaseUrls)
  .action(async (words: string[], flags: Flags) => {
    // The agents' libraries are slow to load, and --help needs none of them.
    if (flags.clean) return (await import('../spike/clean.ts')).clean(flags);
    await (await import('../spike/run.ts')).run(words.length > 0 ? words.join(' ') : undefined, flags);
  });
