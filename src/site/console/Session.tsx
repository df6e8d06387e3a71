import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { connectLive } from '../../client/live.ts';
import type { ListedClass, OpenClass } from '../../room/api/types.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { Typeset } from '../page/Typeset.tsx';
import { api } from './api.ts';
import { Course, EditNotice, useCourseStatus } from './Course.tsx';
import { attempt, clearFailure, Feedback } from './feedback.tsx';
import type { Connection, Outline } from './live-class.ts';
import { forgetKey } from './key.ts';
import { remoteFor } from './remote.ts';
import { Reports } from './reports/Reports.tsx';
import { Teaching } from './Teaching.tsx';

const LOOK_AGAIN_MS = 2000;

const HEADINGS = { ended: 'The class has ended', 'never-held': 'No class is under way' };

async function whyNoClass(): Promise<keyof typeof HEADINGS> {
  const classes = await api<ListedClass[]>('GET', 'classes');
  return classes.some(({ lecture }) => lecture === page.lecture.id) ? 'ended' : 'never-held';
}

const openClass = (): Promise<OpenClass> => api('POST', 'classes', { lecture: page.lecture.id });

const lecturePath = `lectures/${encodeURIComponent(page.lecture.id)}`;

async function connect(opened: OpenClass, key: string): Promise<Connection> {
  const outline = signal(await api<Outline>('GET', lecturePath));
  const link = connectLive({
    origin: location.origin,
    credentials: { as: 'console', lecture: page.lecture.id, key },
    build: page.build,
  });
  reloadWhenOutdated(link);
  let wasOffline = false;
  effect(() => {
    const [status, info] = [link.status.value, link.classInfo.value];
    if (status === 'online' && (wasOffline || info?.revision !== outline.peek().revision)) {
      void attempt(api<Outline>('GET', lecturePath).then((edited) => (outline.value = edited)));
    }
    wasOffline = status === 'offline';
  });
  return { link, outline, opened, remote: remoteFor(link, outline) };
}

/** Joins the class under way, and the one after it. Loading this page never starts one. */
export function Session({ presenterKey }: { presenterKey: string }): JSX.Element {
  const [connection, setConnection] = useState<Connection>();
  const [noClass, setNoClass] = useState<keyof typeof HEADINGS>();
  const [problem, setProblem] = useState<string>();
  const [lookedAt, lookAgain] = useState({});
  useCourseStatus();
  const farewell = connection?.link.farewell.value;

  useEffect(() => {
    if (connection) return () => connection.link.close();
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function look(): Promise<void> {
      const { open } = await api<{ open?: OpenClass }>('GET', `${lecturePath}/class`);
      const found = open && (await connect(open, presenterKey));
      const why = found ? undefined : (noClass ?? (await whyNoClass()));
      if (!wanted) return found?.link.close();
      setProblem(undefined);
      setNoClass(why);
      setConnection(found);
    }
    void look()
      .catch((error: Error) => setProblem(error.message))
      .then(() => wanted && (timer = setTimeout(() => lookAgain({}), LOOK_AGAIN_MS)));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [connection, connection ? undefined : lookedAt]);

  useEffect(() => {
    if (farewell?.reason === 'wrong-key') forgetKey();
    if (farewell?.reason !== 'ended' && farewell?.reason !== 'no-class') return;
    setNoClass('ended');
    setConnection(undefined);
  }, [farewell]);

  // "You are offline" must not outlast being so.
  const online = connection?.link.status.value === 'online';
  useLayoutEffect(() => (online ? clearFailure() : undefined), [online]);

  return (
    <>
      {connection && !farewell && connection.link.stage.value ? (
        <Teaching {...connection} />
      ) : (
        <main class="console-message console-between stack">
          <p class="muted">
            <Typeset text={page.lecture.title} />
          </p>
          <h1>{noClass ? HEADINGS[noClass] : 'Console'}</h1>
          <p role="status">{farewell?.message ?? problem ?? (!noClass && 'Connecting…')}</p>
          {noClass && (
            <>
              <div class="row">
                <button
                  type="button"
                  class="button primary"
                  onClick={() => attempt(openClass().then(() => lookAgain({})))}
                >
                  {noClass === 'ended' ? 'Start another class' : 'Start the class'}
                </button>
              </div>
              <EditNotice />
              <Reports />
              <Course />
            </>
          )}
        </main>
      )}
      <Feedback />
    </>
  );
}
