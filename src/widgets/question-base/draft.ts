import { storage } from 'lectern/ui';
import { useState } from 'preact/hooks';

interface Draft<Value> {
  round: number;
  value: Value;
}

/**
 * An answer that may not have been sent yet. It outlasts a look at another tab and a reload.
 * A round that is asked `again` starts from the last one's draft, and any other starts empty.
 */
export function useDraft<Value>(
  name: string,
  round: number,
  again: boolean,
): [Value | undefined, (value: Value) => void] {
  const key = `lectern:answer:${name}`;
  const [typed, setTyped] = useState<Record<string, Draft<Value>>>({});
  const draft =
    typed[key] ?? (JSON.parse(storage('sessionStorage')?.getItem(key) ?? 'null') as Draft<Value> | null);

  function setDraft(value: Value): void {
    setTyped({ [key]: { round, value } });
    storage('sessionStorage')?.setItem(key, JSON.stringify({ round, value }));
  }

  const isCurrent = draft?.round === round || (again && draft?.round === round - 1);
  return [isCurrent ? draft?.value : undefined, setDraft];
}
