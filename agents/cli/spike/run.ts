import { rankAddresses } from '../../../src/server/addresses.ts';
import { startSpike, type Plan, type Spike } from '../../spike/spike.ts';
import { reportForClass } from './class-report.ts';
import { ClassConnection } from './class-connection.ts';
import { confirm } from './confirm.ts';
import type { Flags } from './flags.ts';
import { planFrom } from './plan.ts';
import { asJson, describeSide, mergeCommand } from './summary.ts';

const INTERRUPTED = 130;
const EXIT_DELAY_MS = 1000;
const WATCH_VOTE_MS = 250;

export async function run(typed: string | undefined, flags: Flags): Promise<void> {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort());
  const connection = new ClassConnection(flags);
  let outcome = 'Nothing was run.';
  try {
    await connection.open();
    const plan = await planFrom(typed, flags, () => connection.pick(stopping.signal));
    if (!connection.connected)
      console.error(
        'No class with a spike’s slides was found, so this reports to the terminal. See --data.\n',
      );
    await confirm(plan, flags, stopping.signal);
    outcome = 'Whatever an agent had done is on its branch, or where its log says.';
    await runSpike(plan, flags, connection, stopping);
  } catch (error) {
    if (!stopping.signal.aborted || stopping.signal.reason === 'finished') throw error;
    console.error(`\nThe spike was stopped. ${outcome}`);
    process.exitCode = INTERRUPTED;
  } finally {
    await connection.close();
    // A request to a room that is away must not keep the terminal waiting.
    setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
  }
}

async function runSpike(
  plan: Plan,
  flags: Flags,
  connection: ClassConnection,
  stopping: AbortController,
): Promise<void> {
  const width = Math.max(...plan.approaches.map(({ name }) => name.length));
  const sharedAt = flags.share ? rankAddresses()[0] : undefined;
  stopping.signal.throwIfAborted();
  const spike = await startSpike(plan, {
    stop: stopping.signal,
    changed({ name }, text) {
      if (text) console.error(`${name.padEnd(width)} │ ${text}`);
      connection.changed();
    },
  });
  connection.startReporting((kind) => reportForClass(spike.report(), kind, sharedAt));

  try {
    await spike.ready;
    stopping.signal.throwIfAborted();
    const report = spike.report();
    const summary = report.sides.map((side) =>
      describeSide(report, side, spike.repository, sharedAt ?? '127.0.0.1'),
    );
    console.log(flags.json ? JSON.stringify(asJson(report, spike.repository)) : summary.join('\n'));
    if (!report.sides.some(({ phase }) => phase === 'running')) {
      throw new Error(
        'Neither side ended with an app that answers.\nSee what each reported above, or use the prepared spike: lectern spike --starter',
      );
    }
    if (!flags.json) await watchVote(spike, connection, stopping.signal);
  } finally {
    stopping.abort('finished');
    await spike.ended;
  }
}

async function watchVote(spike: Spike, connection: ClassConnection, stop: AbortSignal): Promise<void> {
  console.error('\nNothing has been merged. Ctrl+C stops the apps, and the branches stay.');
  let announced: number | undefined;
  const watching = setInterval(() => {
    const { id, sides } = spike.report();
    const kept = connection.kept(id);
    if (kept === announced) return;
    announced = kept;
    const side = kept === undefined ? undefined : sides[kept];
    if (!side) return;
    const advice = side.diff?.files
      ? `To merge it:\n  ${mergeCommand(spike.repository, side)}`
      : 'It has nothing to merge.';
    console.log(`\nThe class keeps ${side.name}. ${advice}`);
  }, WATCH_VOTE_MS);
  await spike.ended;
  clearInterval(watching);
  if (!stop.aborted)
    throw new Error('No app is running any more.\nSee above for why. The branches are still there.');
  console.error('\nThe apps have stopped. "lectern spike --clean" removes the worktrees.');
}
