import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Settings, Work } from './activity.ts';
import { Panel } from './Panel.tsx';
import { useWork } from './use-work.ts';

interface Props {
  settings: Settings;
  first: Work;
  runsAtOnce?: boolean;
  onChange?: (work: Work) => void;
  children?: ComponentChildren;
}

/** A student's own copy, which nobody else sees. */
export function StudentCopy({ settings, first, runsAtOnce, onChange, children }: Props): JSX.Element {
  const [work, controls] = useWork(settings, first, (changed) => onChange?.(changed));
  useEffect(() => (runsAtOnce ? controls.run() : undefined), []);
  return (
    <Panel settings={settings} work={work} controls={controls} preview="live">
      {children}
    </Panel>
  );
}
