import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageWidget } from '../page/data.ts';
import { LiveWidget, type LiveWidgetProps } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { useLoaded } from '../page/use-loaded.ts';
import { soloRoomFor } from './rooms.ts';
import { whyWithheld } from './why-withheld.ts';
import { WhyWaiting } from './WhyWaiting.tsx';

interface Props extends Pick<
  LiveWidgetProps,
  'face' | 'place' | 'step' | 'goToStep' | 'active' | 'selfTest' | 'isProjector'
> {
  widget: PageWidget;
}

function SoloActivity(props: Props): JSX.Element {
  const { widget, face, step } = props;
  const opened = useLoaded(() => soloRoomFor(widget), widget);
  const room = opened === 'withheld' ? undefined : opened;
  const [arrived, setArrived] = useState(false);
  const online = room?.deck.status.value === 'online';
  useEffect(() => {
    if (online) void room.deck.command({ name: 'goto', slide: widget.id, step }).then(() => setArrived(true));
  }, [room, online, step]);

  if (opened === 'withheld' && face === 'Phone') {
    return <p class="muted">{whyWithheld()}</p>;
  }
  const onScreen = face === 'Screen';
  const link = arrived ? room?.[onScreen ? 'deck' : 'student'] : undefined;
  // Until its room is there the widget is only a picture, so a tap on it would be lost.
  const waiting = !link && opened !== 'withheld';
  return (
    <>
      {waiting && <WhyWaiting />}
      <div class="solo-activity" inert={waiting}>
        <LiveWidget
          {...props}
          link={link}
          presenting={onScreen && !!link}
          withheld={opened === 'withheld' ? whyWithheld(widget.source) : undefined}
          onStage
        />
      </div>
    </>
  );
}

/** A widget for a lone reader. If it has an activity, that runs in a Room in this page. */
export function SoloWidget(props: Props): JSX.Element {
  return page.kinds[props.widget.kind]?.hasActivity ? (
    <SoloActivity {...props} />
  ) : (
    <LiveWidget {...props} link={undefined} />
  );
}
