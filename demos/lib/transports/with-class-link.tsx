import { useClassLink, type WidgetProps } from 'lectern/ui';
import type { FunctionComponent } from 'preact';

type View = FunctionComponent<WidgetProps<object>>;

/** On the reading page, a student whose class is still under way gets the real network. */
export function withClassLink(Screen: View): View {
  return function Reader(props) {
    return <Screen {...props} step={0} link={useClassLink()} />;
  };
}
