import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { connectLive } from '../../client/live.ts';
import type { ClassSummary, OpenClass } from '../../room/api/types.ts';
import { page, reloadWhenOutdated } from '../page/index.ts';
import { api } from './api.ts';
import { attempt, clearFailure, Feedback } from './feedback.tsx';
import type { Connection, Outline } from './live-class.ts';
import { forgetKey } from './key.ts';
import { remoteFor } from './remote.ts';
import { Reports } from './reports/Reports.tsx';
import { Teaching } from './Teaching.tsx';

const LOOK_AGAIN_MS = 2000;

const openClass = (): Promise<OpenClass> => api('POST', 'classes', { lecture: page.lecture.id });

/** Once a class has ended, only the lecturer starts another: reading a report must not. */
async function findClass(oneHasEnded: boolean): Promise<OpenClass | undefined> {
  const all = await api<ClassSummary[]>('GET', 'classes');
  const classes = all.filter(({ lecture }) => lecture === page.lecture.id);
  const allEnded = (oneHasEnded || classes.length > 0) && classes.every(({ endedAt }) => endedAt);
  return allEnded ? undefined : openClass();
}

async function connect(opened: OpenClass, key: string): Promise<Connection> {
  const lecture = await api<Outline>('GET', `lectures/${encodeURIComponent(page.lecture.id)}`);
  const link = connectLive({
    origin: location.origin,
    credentials: { as: 'console', lecture: lecture.id, key },
    build: page.build,
  });
  reloadWhenOutdated(link);
  return { link, lecture, opened, remote: remoteFor(link, lecture.slides) };
}

/** Joins the class under way, and the one after it, whichever console starts that. */
export function Session({ presenterKey }: { presenterKey: string }): JSX.Element {
  const [connection, setConnection] = useState<Connection>();
  const [betweenClasses, setBetweenClasses] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [lookedAt, lookAgain] = useState({});
  const farewell = connection?.link.farewell.value;

  useEffect(() => {
    if (connection) return () => connection.link.close();
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function look(): Promise<void> {
      const opened = await findClass(betweenClasses);
      const found = opened && (await connect(opened, presenterKey));
      if (!wanted) return found?.link.close();
      setProblem(undefined);
      setBetweenClasses(!found);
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
    if (farewell?.reason !== 'ended') return;
    setBetweenClasses(true);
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
        <main class="console-gate console-between stack">
          <p class="muted">{page.lecture.title}</p>
          <h1>{betweenClasses ? 'The class has ended' : 'Console'}</h1>
          <p role="status">{farewell?.message ?? problem ?? (!betweenClasses && 'Connecting…')}</p>
          {betweenClasses && (
            <>
              <div class="row">
                <button
                  type="button"
                  class="button primary"
                  onClick={() => attempt(openClass().then(() => lookAgain({})))}
                >
                  Start another class
                </button>
              </div>
              <Reports />
            </>
          )}
        </main>
      )}
      <Feedback />
    </>
  );
}
