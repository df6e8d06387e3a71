import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import { takeClassData } from '../page/class-data.ts';
import { request } from '../../client/request.ts';
import type { AssistedClass } from '../../room/api/types.ts';
import { Feedback } from '../console/feedback.tsx';
import { ignoreSecondTaps } from '../page/double-taps.ts';
import { takeFromLink } from '../page/link-secrets.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { usePolling } from '../page/use-polling.ts';
import { Assisting } from './Assisting.tsx';
import '../console/console.css';
import './assistant.css';

const LOOK_AGAIN_MS = 5000;
/** During a class, this is only to notice another. */
const LOOK_AGAIN_IN_CLASS_MS = 60_000;
const UNREACHABLE = 'The server cannot be reached. This page keeps trying.';

const token = signal(takeFromLink('assistant'));
// A link pasted into this tab changes only the fragment, so the page does not load again.
addEventListener('hashchange', () => (token.value = takeFromLink('assistant')));

function Message({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <main class="console-message stack">
      <p class="muted">Assistant</p>
      <h1>{title}</h1>
      <p role="status">{message}</p>
    </main>
  );
}

/** The classes under way, with one that is being presented first. */
function useClasses(
  token: string,
  isInClass: boolean,
): { classes?: AssistedClass[]; refusal?: string; offline?: boolean } {
  const [found, setFound] = useState<ReturnType<typeof useClasses>>({});
  async function look(): Promise<void> {
    const init = { method: 'POST', body: JSON.stringify({ token }) };
    const answer = await request<AssistedClass[]>(location.origin, 'assisting', init).catch(() => undefined);
    if (!answer) setFound((last) => ({ ...last, offline: true }));
    else if ('reason' in answer) setFound({ refusal: answer.message });
    else setFound({ classes: answer.reverse().sort((a, b) => Number(b.presenting) - Number(a.presenting)) });
  }
  const everyMs = isInClass ? LOOK_AGAIN_IN_CLASS_MS : LOOK_AGAIN_MS;
  usePolling(look, found.refusal ? undefined : everyMs);
  return found;
}

function useLink(token: string, current: AssistedClass | undefined): Link | undefined {
  const [link, setLink] = useState<Link>();
  useEffect(() => {
    const credentials = current && ({ as: 'assistant', lecture: current.lecture, token } as const);
    const opened = credentials && connectLive({ origin: location.origin, credentials, build: page.build });
    if (opened) {
      takeClassData(opened);
      reloadWhenOutdated(opened);
    }
    setLink(opened);
    return () => opened?.close();
  }, [current?.id]);
  return link;
}

/** Follows the course from one class to the next. */
function Session({ token }: { token: string }): JSX.Element {
  const [isInClass, setInClass] = useState(false);
  const { classes, refusal, offline } = useClasses(token, isInClass);
  const [chosen, choose] = useState<string>();
  const current = classes?.find(({ id }) => id === chosen) ?? classes?.[0];
  // The page stays with a class while its lecturer's Wi-Fi comes and goes.
  useEffect(() => (current?.presenting ? choose(current.id) : undefined), [current?.id, current?.presenting]);
  const link = useLink(token, current);
  const farewell = link?.farewell.value;
  useEffect(() => setInClass(current?.presenting === true && !farewell), [current?.presenting, farewell]);

  const why = farewell?.reason === 'wrong-key' ? farewell.message : refusal;
  if (why) return <Message title="This link does not work" message={why} />;
  if (link?.desk.value && !farewell)
    return <Assisting link={link} classes={classes ?? []} onChoose={choose} />;
  if (!classes || (current && !farewell))
    return <Message title="Connecting…" message={offline ? UNREACHABLE : ''} />;
  const message = offline ? UNREACHABLE : 'This page joins the next one by itself.';
  return <Message title={farewell ? 'The class has ended' : 'No class is under way'} message={message} />;
}

function App(): JSX.Element {
  if (!page.live)
    return <Message title="No class is running here" message="This copy of the course is for reading." />;
  if (token.value === undefined) {
    return (
      <Message
        title="This page needs its link"
        message="Ask the lecturer for the assistant’s link, and open that."
      />
    );
  }
  return (
    <>
      <Session key={token.value} token={token.value} />
      <Feedback />
    </>
  );
}

ignoreSecondTaps();
render(<App />, document.getElementById('app') ?? document.body);
