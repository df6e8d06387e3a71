import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Scene } from '../lib/scene/Scene.tsx';
import { scripts, type ScriptName } from './scripts/index.ts';

export default function TransportScene(props: WidgetProps<{ script: ScriptName }>): JSX.Element {
  return <Scene widget={props} script={scripts[props.settings.script]} />;
}
