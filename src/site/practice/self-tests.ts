/** What a reader last answered to each self-test. It stays in their browser. */
import { signal, type Signal } from '@preact/signals';
import { stored } from '../../client/stored.ts';
import type { SelfTest } from '../../ui/props.ts';
import { storage } from '../../ui/storage.ts';
import type { PageWidget } from '../page/data.ts';
import { page } from '../page/page.ts';

export interface Attempt {
  at: number;
  right?: boolean;
  /** Absent for an answer that was given in class. */
  input?: unknown;
}

type Attempts = Record<string, Attempt | undefined>;

const NAME = `self-tests:${page.base}`;
const saved = stored<Attempts>({ storage: storage('localStorage') }, NAME);
const read = (): Attempts => ({ ...saved.read() });

/** By each widget's `selfTest`. */
export const attempts: Signal<Attempts> = signal(read());
addEventListener('storage', ({ key }) => key === `lectern:${NAME}` && (attempts.value = read()));

function save(name: string, attempt: Attempt): void {
  attempts.value = { ...attempts.peek(), ...read(), [name]: attempt };
  saved.write(attempts.peek());
}

/** A wrong answer in class comes first in practice too, unless the question has been tried since. */
export function noteVerdictInClass(name: string, at: number): void {
  if (at > (attempts.peek()[name]?.at ?? 0) && at <= Date.now()) save(name, { at, right: false });
}

export function selfTestFor({ selfTest: name, source }: PageWidget): SelfTest | undefined {
  if (!name) return undefined;
  return {
    // Practice asks afresh.
    last: source ? undefined : attempts.peek()[name],
    remember: (input, right) => save(name, { at: Date.now(), right, input }),
  };
}
