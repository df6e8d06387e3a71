import { cleanUp } from '../../spike/clean-up.ts';
import { openProject, type Project } from '../../spike/project.ts';
import { spikesFolder } from '../../spike/spike-folder.ts';
import type { Flags } from './flags.ts';

async function projectToClean({ repo, starter }: Flags): Promise<Project | undefined> {
  if (repo) return openProject(repo);
  if (starter) return undefined;
  // Outside a repository there are still the starter's spikes to clean.
  return openProject('.').catch(() => undefined);
}

/** With neither --repo nor --starter, it covers both the current repository and the starter. */
export async function clean(flags: Flags): Promise<void> {
  const project = await projectToClean(flags);
  const { removed, kept } = await cleanUp(
    spikesFolder(),
    (record) => record.repository === project?.repository || (record.starter && !flags.repo),
  );
  for (const worktree of removed) console.log(`Removed ${worktree}`);
  for (const { worktree, why } of kept) console.error(`Kept ${worktree}. ${why}`);
  if (kept.length > 0) {
    throw new Error(
      'Some worktrees were kept, so that nothing is lost.\nStop their spike, or save their work, and run this again. To discard one, run "git worktree remove --force ." in it.',
    );
  }
  console.log(
    removed.length > 0 ? 'The branches are still there.' : 'No spike has left a worktree to remove.',
  );
}
