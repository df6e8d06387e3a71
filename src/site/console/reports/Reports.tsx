import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListedClass } from '../../../room/api/types.ts';
import { page } from '../../page/page.ts';
import { Typeset } from '../../page/Typeset.tsx';
import { api } from '../api.ts';
import { attempt } from '../feedback.tsx';
import { dayAndTime } from '../time.ts';
import { RehearsalMark } from '../TopBar.tsx';
import { ClassReport } from './ClassReport.tsx';
import './reports.css';

/** Every class of the course, newest first. One at a time is open, at first this lecture's latest that anyone joined. */
export function Reports(): JSX.Element {
  const [classes, setClasses] = useState<ListedClass[]>();
  const [openId, setOpenId] = useState<string>();

  const refresh = (): Promise<ListedClass[] | undefined> =>
    attempt(api<ListedClass[]>('GET', 'classes')).then((found) => {
      if (found) setClasses(found);
      return found;
    });

  useEffect(() => {
    void refresh().then((found) => {
      const held = found?.filter(({ lecture }) => lecture === page.lecture.id) ?? [];
      setOpenId((held.find(({ joined }) => joined > 0) ?? held[0])?.id);
    });
  }, []);

  if (!classes) return <p class="muted">Loading…</p>;
  if (classes.length === 0) return <p class="muted">No classes are kept.</p>;
  return (
    <>
      {classes.map((summary) => (
        <section key={summary.id} class="card stack report">
          <h2>
            <button
              type="button"
              class="disclosure console-opener"
              aria-expanded={summary.id === openId}
              onClick={() => setOpenId(summary.id === openId ? undefined : summary.id)}
            >
              <span class="user-text">
                <Typeset text={summary.title} />
              </span>
              <small class="muted">{dayAndTime(summary.startedAt)}</small>
              {!summary.endedAt && <span class="badge warn">Under way</span>}
              {summary.rehearsal && <RehearsalMark />}
              {summary.damage && <span class="badge warn">Damaged</span>}
              {summary.published && <span class="badge good">Published</span>}
            </button>
          </h2>
          {summary.id === openId && <ClassReport summary={summary} onChange={refresh} />}
        </section>
      ))}
    </>
  );
}
