import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Scene } from '../lib/scene/Scene.tsx';
import { worktreeFolder } from './script.ts';

export default function WorktreeFolder(props: WidgetProps<unknown>): JSX.Element {
  return <Scene widget={props} script={worktreeFolder} />;
}
