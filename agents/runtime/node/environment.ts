import { homedir } from 'node:os';
import { join } from 'node:path';

type Environment = Record<string, string | undefined>;

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?)($|_)/i;
const PASSWORD_IN_URL = /^[a-z][\w+.-]*:\/\/[^/@:]*:([^/@]+)@/i;
/** Git's settings may hold a token. They go together, since git stops if it finds only part of one. */
const GIT_SETTING = /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/;
/** Masking a value as short as "true" or "ollama" would garble ordinary text. */
const SHORTEST_SECRET = 8;

function secretIn(name: string, value = ''): string | undefined {
  return SECRET_NAME.test(name) ? value : PASSWORD_IN_URL.exec(value)?.[1];
}

/** The values that a runtime should mask. */
export function secretsIn(env: Environment = process.env): string[] {
  const secrets = Object.entries(env).map(([name, value]) => secretIn(name, value)?.trim() ?? '');
  return secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
}

/** An environment for a process that an agent wrote or asked for. */
export function withoutSecrets(env: Environment = process.env): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) => secretIn(name, value) === undefined && !GIT_SETTING.test(name),
    ),
  );
}

/** Where the user's runs and spikes are kept: outside every checkout, and safe from a restart. */
export function stateFolder(name: string): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'lectern', name);
}

/** Where agents' worktrees are made. Not in the temporary folder, since one may hold the only copy of some work. */
export function worktreesFolder(): string {
  return stateFolder('worktrees');
}
