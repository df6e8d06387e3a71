import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

const COMMANDS = ['start', 'dev', 'build', 'check', 'pdf', 'roster', 'export', 'rehearse', 'init', 'deploy'];
const AGENT_COMMANDS = ['agents', 'spike'];
const ALL_COMMANDS = [...COMMANDS, ...AGENT_COMMANDS];

function load(name: string): Promise<{ default: Command }> {
  // eslint-disable-next-line no-restricted-syntax -- the one place where Lectern reaches into agents/
  if (AGENT_COMMANDS.includes(name)) return import(`../../agents/cli/commands/${name}.ts`);
  return import(`./commands/${name}.ts`);
}

const program = new Command('lectern').description(manifest.description).version(manifest.version);

// Only the command that was asked for is loaded, so that it starts sooner.
const asked = process.argv[2] ?? '';
for (const name of ALL_COMMANDS.includes(asked) ? [asked] : ALL_COMMANDS) {
  const { default: command } = await load(name);
  program.addCommand(command.showHelpAfterError(`Run "lectern ${name} --help" for its options.`));
}

try {
  await program.parseAsync();
} catch (error) {
  // Our own errors put the cause on their first line and the remedy on the next.
  console.error(error instanceof Error && !process.env.LECTERN_DEBUG ? error.message : error);
  process.exit(1);
}
