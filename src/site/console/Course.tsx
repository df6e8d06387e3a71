import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CourseStatus } from '../../room/api/types.ts';
import { page } from '../page/page.ts';
import { Typeset } from '../page/Typeset.tsx';
import { usePolling } from '../page/use-polling.ts';
import { api } from './api.ts';
import { attempt, confirmFirst } from './feedback.tsx';
import { key } from './key.ts';
import { dayAndTime } from './time.ts';

const ASK_EVERY_MS = 4000;
const BUILD_TIMEOUT_MS = 180_000;

const status = signal<CourseStatus>();
const building = signal(false);

async function refresh(): Promise<void> {
  status.value = await api<CourseStatus>('GET', 'course');
}

/** Keeps the course's status fresh. Only a laptop's can change, so no other server is asked twice. */
export function useCourseStatus(): void {
  usePolling(async () => {
    const known = status.peek();
    if (!known || known.local) await refresh().catch(() => undefined);
  }, ASK_EVERY_MS);
}

async function build(path: string): Promise<void> {
  building.value = true;
  try {
    await api('POST', path, undefined, BUILD_TIMEOUT_MS);
  } finally {
    await refresh().catch(() => undefined);
    building.value = false;
  }
}

const linkTo = (lecture: string, view: string): string => `${page.base}${lecture}/${view}/#key=${key.peek()}`;

async function openClass({ id, releaseAt }: CourseStatus['lectures'][number]): Promise<void> {
  if (releaseAt) await build(`course/${encodeURIComponent(id)}`);
  await api('POST', 'classes', { lecture: id });
  location.assign(linkTo(id, 'console'));
}

export function EditNotice(): JSX.Element | null {
  const { edited, failure } = status.value?.local ?? {};
  if (!edited && !failure) return null;
  return (
    <div class="card console-notice stack" role="status">
      <p>
        {failure
          ? 'The course did not build, so the class goes on as it was.'
          : 'The course’s files have been edited.'}
      </p>
      {failure && <pre class="user-text console-build-failure">{failure}</pre>}
      <div class="row">
        {/* A failure shows above, in full. */}
        <button
          type="button"
          class="button small"
          disabled={building.value}
          onClick={() => void build('course').catch(() => undefined)}
        >
          {building.value ? 'Building…' : 'Take in the edits'}
        </button>
      </div>
    </div>
  );
}

export function AddressNotice(): JSX.Element | null {
  if (page.url || !status.value?.local) return null;
  return (
    <p class="muted console-address">
      “Read the lecture” and its QR code lead to this computer, so those links will die when it is shut.
      Publish the site, and give its address as <code>url</code> in course.yaml.
    </p>
  );
}

function LectureRow({ lecture }: { lecture: CourseStatus['lectures'][number] }): JSX.Element {
  const { id, title, releaseAt } = lecture;
  const when = releaseAt && dayAndTime(releaseAt);
  const goAhead = (): void => void attempt(openClass(lecture));
  async function openEarly(): Promise<void> {
    await refresh();
    const edits = status.value?.local?.edited
      ? ' Opening it builds the course again, which also takes in the edits that you have saved.'
      : '';
    confirmFirst({
      question: `Present “${title}” early?`,
      consequence: `Its class will see the slides that you show. The site still releases it on ${when}.${edits}`,
      yes: 'Open its class',
      goAhead,
    });
  }
  return (
    <li class="console-lecture">
      <span class="user-text">
        <Typeset text={title} />
        {when && <small class="muted">To be released {when}</small>}
      </span>
      {id === page.lecture.id ? (
        <button
          type="button"
          class="button small"
          onClick={() => window.open(linkTo(id, 'slides'), '_blank', 'noopener')}
        >
          Open the deck
        </button>
      ) : (
        <button
          type="button"
          class="button small"
          aria-label={`Open its class: ${title}`}
          disabled={building.value}
          onClick={when ? () => void attempt(openEarly()) : goAhead}
        >
          Open its class
        </button>
      )}
    </li>
  );
}

/** Every lecture of the term. A class that is under way goes on while another is open. */
export function Course(): JSX.Element {
  return (
    <section class="card stack">
      <h2>Lectures</h2>
      <ul class="console-lectures">
        {status.value?.lectures.map((lecture) => (
          <LectureRow key={lecture.id} lecture={lecture} />
        ))}
      </ul>
      <AddressNotice />
    </section>
  );
}
