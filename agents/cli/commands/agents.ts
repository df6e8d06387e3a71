import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../../../src/cli/option-parsers.ts';
import { ACCESS_LEVELS } from '../../runtime/events.ts';
import { DEFAULT_BUDGET, DEFAULT_MAX_DEPTH } from '../../runtime/limits.ts';
import { choicesFor, describeChoices, PRESETS } from '../../runtime/presets.ts';
import { SCENARIO_NAMES } from '../../runtime/scenarios/names.ts';
import { messageOf } from '../../runtime/text.ts';
import { check } from '../agents/check.ts';
import { decide, detach, interrupt, list, message, show, stop, transcript } from '../agents/manage.ts';
import type { RunFlags } from '../agents/prepare.ts';
import { dropBlankBaseUrls } from '../environment.ts';

const ADDRESS = 'a run’s number, or one of its agents, such as 3/scout';

const count = wholeNumber(0, 1_000_000_000);

const agents = new Command('agents').description('run subagents in the terminal, and check agent files');

agents.hook('preAction', () => {
  dropBlankBaseUrls();
  // Its warnings are in the tree as notes. Printed too, they would break up the drawing.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 1;
  });
});

agents
  .command('run')
  .description('give an agent a task and watch its tree; with no task, play a scripted scenario')
  .argument('[task...]', 'what to do; needs ANTHROPIC_API_KEY, or OPENAI_BASE_URL and OPENAI_MODEL')
  .addOption(
    new Option('--scenario <name>', 'a prepared task on a sample repository').choices(SCENARIO_NAMES),
  )
  .option('--agent <name>', 'a built-in agent, or one from .claude/agents (default: the main agent)')
  .addOption(
    new Option('--preset <name>', 'a role, on a model of another family than the main one')
      .choices(PRESETS.map(({ name }) => name))
      .conflicts('agent'),
  )
  .option('--model <name>', 'a family or an exact id; with a scenario, plays it on that real model')
  .addOption(new Option('--access <level>', 'what agents may do').choices(ACCESS_LEVELS).default('auto'))
  .option('--cwd <path>', 'the folder to work in', '.')
  .option('--worktree', 'work on a new branch, in a worktree')
  .option('--max-depth <levels>', 'how deep subagents may nest', wholeNumber(0, 20), DEFAULT_MAX_DEPTH)
  .option('--budget <tokens>', 'tokens for the whole run', count, DEFAULT_BUDGET)
  .option('--background', 'return at once, and keep running without this terminal')
  .addOption(new Option('--detached').hideHelp())
  .option('--present [slide]', 'show the run to the class that is under way')
  .option('--course <dir>', 'with --present, the course folder', '.')
  .option('--data <path>', 'with --present, the course’s data folder')
  .option('--url <url>', 'with --present, the address of a deployed course')
  .option('--expand', 'show the start of each call’s output')
  .option('--json', 'print each event as a line of JSON')
  .action(async (words: string[], flags: RunFlags) => {
    if (flags.background && !flags.detached) return detach(flags.json);
    // The AI SDK and the shell take a while to load, and only a run needs them.
    const { sendToParent, run } = await import('../agents/run.ts');
    await run(words.join(' ').trim(), flags).catch((error: unknown) => {
      if (flags.detached) sendToParent({ error: messageOf(error) });
      throw error;
    });
  });

agents
  .command('list')
  .description('list recent runs, with each agent’s status, open requests and result')
  .option('--all', 'every run')
  .option('--json', 'print JSON')
  .action(list);

agents
  .command('show')
  .description('draw a run’s tree as it stands')
  .argument('<run>', 'a run’s number')
  .option('--expand', 'show the start of each call’s output')
  .action(show);

agents
  .command('transcript')
  .description('print a run’s events')
  .argument('<agent>', ADDRESS)
  .option('--since <seq>', 'only events after this one', count)
  .option('--limit <count>', 'at most this many', count)
  .option('--json', 'print each event as a line of JSON')
  .action(transcript);

agents
  .command('message')
  .description('answer an agent’s question, steer its turn, or start another turn')
  .argument('<agent>', ADDRESS)
  .argument('<text...>', 'what to say')
  .action(message);

agents
  .command('decide')
  .description('allow or deny a request')
  .argument('<run>', 'a run’s number')
  .argument('<request>', 'its id, such as r1')
  .addArgument(new Argument('<decision>').choices(['allow', 'deny']))
  .action(decide);

agents
  .command('interrupt')
  .description('end the turn of an agent and of all under it')
  .argument('<agent>', ADDRESS)
  .action(interrupt);

agents
  .command('stop')
  .description('end a run and its process')
  .argument('<run>', 'a run’s number')
  .action(stop);

agents
  .command('presets')
  .description('list the presets, the models that each may draw, and why others are ruled out')
  .action(async () => {
    const { modelsFromEnvironment } = await import('../../runtime/node/providers.ts');
    const { scriptedModels } = await import('../../runtime/scripted.ts');
    const models = modelsFromEnvironment() ?? scriptedModels([]);
    console.log(
      `The parent is ${models.main.scripted ? 'a scripted model, since no key is set' : models.main.id}.`,
    );
    for (const preset of PRESETS) console.log(describeChoices(choicesFor(preset, models, models.main)));
  });

agents
  .command('check')
  .description('report on agent files; exits 0 if all of them load')
  .argument('[path...]', 'files or folders (default: those that a run here would load)')
  .option('--json', 'print JSON')
  .action(check);

export default agents;
