export { findAgentFiles, readAgentFiles, type LoadedAgentFile } from './agent-folders.ts';
export { diskWorkspace } from './disk.ts';
export { secretsIn, withoutSecrets } from './environment.ts';
export { commitAll, git } from './git.ts';
export { modelsFromEnvironment } from './providers.ts';
export { addWorktree, removeWorktree, type Worktree } from './worktrees.ts';
