import { basename, join } from 'node:path';
import { addWorktree } from '../runtime/node/worktrees.ts';
import { ASKS, briefFor } from './brief.ts';
import { makeSpikeFolder, writeRecord } from './spike-folder.ts';
import { holdPort } from './ports.ts';
import type { Project } from './project.ts';
import type { Approach, SideReport, SpikeReport } from './report.ts';
import { Side, type SideSettings } from './side.ts';
import { makeStarter } from './starter.ts';

export interface Plan extends SideSettings, Pick<SpikeReport, 'task' | 'source'> {
  /** The user's project, or the folder of files from which to make the starter's repository. */
  project: Project | { template: string };
  approaches: readonly Approach[];
  firstPort: number;
  /** Where the spike makes its own folder, which holds the worktrees. */
  parentFolder: string;
}

export interface Spike {
  repository: string;
  report: () => SpikeReport;
  /** Each side's app answers, or the side has ended. */
  ready: Promise<unknown>;
  /** No process of either side is left. */
  ended: Promise<unknown>;
}

export interface SpikeHooks {
  /** Stops the agents and the apps. */
  stop: AbortSignal;
  changed?: (side: Pick<SideReport, 'name'>, line?: string) => void;
}

function slug({ name }: Approach, index: number): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g);
  return words ? words.join('-') : `side-${index + 1}`;
}

/** Makes two worktrees from HEAD, and sets an agent to work in each. It never merges. */
export async function startSpike(plan: Plan, { stop, changed }: SpikeHooks): Promise<Spike> {
  const { task, source, approaches, worker } = plan;
  const folder = makeSpikeFolder(plan.parentFolder);
  const project =
    'template' in plan.project ? await makeStarter(plan.project.template, folder) : plan.project;
  const { repository, prefix } = project;
  const worktrees = approaches.map((approach, index) =>
    join(folder, `${index + 1}-${slug(approach, index)}`),
  );
  const generated: Record<string, string[]> = {};
  const record = { repository, starter: 'template' in plan.project, worktrees, generated };
  writeRecord(folder, { ...record, pid: process.pid });

  const places = [];
  for (const [index, approach] of approaches.entries()) {
    const held = await holdPort(plan.firstPort, plan.host);
    const worktree = await addWorktree(
      repository,
      worktrees[index] as string,
      `spike/${slug(approach, index)}`,
    );
    places.push({ approach, held, worktree });
  }

  const sides = places.map((place, index) => {
    const brief = briefFor(plan, place.approach, approaches[1 - index] as Approach);
    return new Side(plan, {
      ...place,
      task,
      brief,
      prefix,
      stop,
      changed: (line) => changed?.(place.approach, line),
      generated(files) {
        generated[place.worktree.path] = files;
        writeRecord(folder, { ...record, pid: process.pid });
      },
    });
  });
  const about = {
    id: basename(folder),
    startedAt: Date.now(),
    task,
    source,
    agent: worker.name,
    scripted: worker.scripted,
  };
  return {
    repository,
    report: () => ({ ...about, asks: ASKS, sides: sides.map((side) => side.report) }),
    ready: Promise.all(sides.map((side) => side.ready)),
    ended: Promise.all(sides.map((side) => side.ended)).then(() => writeRecord(folder, record)),
  };
}
