import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { ServerMessage } from '../../room/protocol/messages.ts';

/**
 * Hears what presenters' other pages relay for an activity, and returns the way to relay something to them and to
 * the screens. A message that cannot go at once is dropped.
 */
export function useRelay<Message>(
  link: Link | undefined,
  activity: string,
  hear: (message: Message) => void,
): (message: Message) => void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    function listener(heard: ServerMessage): void {
      if (heard.type === 'relay' && heard.activity === activity) latest.current(heard.message as Message);
    }
    link?.listeners.add(listener);
    return () => link?.listeners.delete(listener);
  }, [link, activity]);
  return (message) => link?.send({ type: 'relay', activity, message });
}
