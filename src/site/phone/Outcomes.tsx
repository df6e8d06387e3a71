import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { Act, ServerMessage } from '../../room/protocol/messages.ts';

const SAVED_SHOWN_MS = 6000;

interface Props {
  link: Link;
  live: boolean;
  /** The ids of the widgets on the page, which speak for themselves. */
  onShow: string[];
}

const textOf = ({ input }: Act): string | undefined => (input as { text?: string } | undefined)?.text;

/** What became of an answer or a post whose widget is no longer there to say. */
export function Outcomes({ link, live, onShow }: Props): JSX.Element {
  const unanswered = link.unanswered.value;
  const [fromEarlierPage] = useState(unanswered);
  // One that goes through in the usual time is not worth a notice.
  const [delayed] = useState(new Set(unanswered));
  if (!live) for (const act of unanswered) delayed.add(act);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [saved, setSaved] = useState(false);
  const isAway = ({ activity }: Act): boolean => !onShow.includes(activity);

  useLayoutEffect(() => {
    function hear(answer: ServerMessage): void {
      const act = 'id' in answer && link.unanswered.peek().find(({ id }) => id === answer.id);
      if (!act) return;
      if (answer.type !== 'refused') return setSaved(isAway(act) && delayed.has(act));
      const text = textOf(act);
      // A text box gives back only what this page has sent.
      if (!isAway(act) && !(text && fromEarlierPage.includes(act))) return;
      const notice = `What you sent earlier${text ? `, “${text}”,` : ''} was not saved. ${answer.message}`;
      setRefusals((before) => [...new Set([...before, notice])]);
      setSaved(false);
    }
    link.listeners.add(hear);
    return () => link.listeners.delete(hear);
  });

  useEffect(() => {
    const timer = setTimeout(() => setSaved(false), SAVED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [saved]);

  const [refusal] = refusals;
  let [tone, words] = saved ? ['good', 'What you sent earlier has been saved.'] : [];
  if (refusal) [tone, words] = ['bad', refusal];
  else if (unanswered.some((act) => isAway(act) && delayed.has(act)))
    [tone, words] = ['warn', 'What you sent earlier is still on its way.'];
  return (
    <aside class="phone-notice" aria-label="What you sent" data-tone={tone}>
      <p class="user-text" role="status">
        {words}
      </p>
      {refusal && (
        <button type="button" class="button small" onClick={() => setRefusals(refusals.slice(1))}>
          OK
        </button>
      )}
    </aside>
  );
}
