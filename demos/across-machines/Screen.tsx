import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { Scene } from '../lib/scene/Scene.tsx';
import { acrossMachines } from './script.ts';

export default function AcrossMachines(props: WidgetProps<unknown>): JSX.Element {
  return <Scene widget={props} script={acrossMachines} />;
}
