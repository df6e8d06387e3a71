import { storage, type PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type activity from './activity.ts';
import { UNTOUCHED } from './activity.ts';
import { StudentCopy } from './StudentCopy.tsx';
import { Panel } from './Panel.tsx';

/** Follows the lecturer, until the student takes a copy. That is kept when the class moves on. */
export default function RunCodePhone({ id, settings, view, link }: PhoneProps<typeof activity>): JSX.Element {
  const key = `lectern:code:${link?.classInfo.value?.id}:${id}`;
  const kept = storage('sessionStorage')?.getItem(key) ?? undefined;
  const [taken, take] = useState<'edit' | 'run'>();

  if (taken) {
    return (
      <StudentCopy
        settings={settings}
        first={{ ...UNTOUCHED, code: kept ?? view.code }}
        runsAtOnce={taken === 'run'}
        onChange={({ code }) => {
          if (code === undefined) storage('sessionStorage')?.removeItem(key);
          else if (code !== view.code) storage('sessionStorage')?.setItem(key, code);
        }}
      >
        <button type="button" class="button small" onClick={() => take(undefined)}>
          Follow the lecturer
        </button>
      </StudentCopy>
    );
  }
  return (
    <Panel settings={settings} work={view} preview="still">
      <button type="button" class="button small" onClick={() => take('edit')}>
        {kept ? 'Your copy' : 'Edit a copy'}
      </button>
      {!kept && (
        <button type="button" class="button small primary" onClick={() => take('run')}>
          Run
        </button>
      )}
    </Panel>
  );
}
