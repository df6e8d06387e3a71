/** What a reader last answered to each self-test. It stays in their browser. */
import { signal, type Signal } from '@preact/signals';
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

const KEY = `lectern:self-tests:${page.base}`;

function read(): Attempts {
  try {
    return { ...(JSON.parse(storage('localStorage')?.getItem(KEY) ?? '{}') as Attempts) };
  } catch {
    return {};
  }
}

/** By each widget's `selfTest`. */
export const attempts: Signal<Attempts> = signal(read());
addEventListener('storage', ({ key }) => key === KEY && (attempts.value = read()));

function save(name: string, attempt: Attempt): void {
  attempts.value = { ...attempts.peek(), ...read(), [name]: attempt };
  try {
    storage('localStorage')?.setItem(KEY, JSON.stringify(attempts.peek()));
  } catch {
    // Storage is full, so this lasts only as long as the page.
  }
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
