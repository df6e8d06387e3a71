import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type {
  ClassSummary,
  ListedClass,
  Publication,
  Report,
  SharedResults,
} from '../../../room/api/types.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { plural } from '../../../ui/plural.ts';
import { page } from '../../page/page.ts';
import { api } from '../api.ts';
import { attempt, confirmFirst } from '../feedback.tsx';
import { Switch } from '../Switch.tsx';
import { Attendance } from './Attendance.tsx';
import { Downloads } from './Downloads.tsx';
import { Result, rowKey } from './Result.tsx';
import { TeachAgain } from './TeachAgain.tsx';

interface Props {
  summary: ListedClass;
  /** The class was published, unpublished or deleted. */
  onChange: () => unknown;
}

/** What of this class is public now, so that publishing again keeps it. */
async function publicationOf({ id, lecture, published }: ClassSummary): Promise<Publication | undefined> {
  const publication = published ? (await api<SharedResults>('GET', 'shared')).published[lecture] : undefined;
  return publication?.class === id ? publication : undefined;
}

export function ClassReport({ summary, onChange }: Props): JSX.Element {
  const [report, setReport] = useState<Report>();
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const [withInk, setWithInk] = useState(false);
  const [done, setDone] = useState('');
  const path = `classes/${summary.id}`;

  useEffect(() => {
    if (summary.damage === 'lost') return;
    void attempt(Promise.all([api<Report>('GET', path), publicationOf(summary)])).then((found) => {
      if (!found) return;
      setReport(found[0]);
      const { results = [], annotationsUpTo } = found[1] ?? {};
      setChosen(new Set(results.flatMap((result) => result.rows.map((row) => rowKey(result, row)))));
      setWithInk(annotationsUpTo !== undefined);
    });
  }, []);

  async function change(request: Promise<unknown>, message: string): Promise<void> {
    setDone((await attempt(request)) ? message : '');
    onChange();
  }

  const remove = (): void =>
    confirmFirst({
      question: 'Delete this class for good?',
      consequence:
        'Its votes, posts and names are erased, and its published results go too. This cannot be undone.',
      yes: 'Delete for good',
      goAhead: () => change(api('DELETE', path), ''),
    });
  const deleteButton = (
    <div class="row">
      <button type="button" class="button small report-delete" onClick={remove}>
        Delete this class
      </button>
    </div>
  );

  if (summary.damage === 'lost') {
    return (
      <>
        <p>Its file could not be read. What is left of it is in the data folder, under damaged/.</p>
        {deleteButton}
      </>
    );
  }
  if (!report) return <p class="muted">Loading…</p>;
  const results = report.results.filter(({ rows }) => rows.some(({ count, items }) => count > 0 || items));
  const items = results.flatMap((result) =>
    result.rows.flatMap((row) => (chosen.has(rowKey(result, row)) ? (row.items ?? []) : [])),
  );
  const exportCommand = `lectern export --class ${summary.id}`;

  const publish = (): Promise<void> =>
    change(
      api('PUT', `${path}/publication`, { items, annotations: withInk }),
      'These results are on the reading page now.',
    );
  const unpublish = (): Promise<void> =>
    change(api('DELETE', `${path}/publication`), 'These results are private again. Rebuild any static copy.');

  return (
    <>
      {summary.damage && (
        <p class="card console-notice">Its latest changes may be missing, since its -wal file was lost.</p>
      )}
      {report.missing && (
        <p class="card console-notice">
          Some rounds are left out until the course has these widgets again: {report.missing.join(', ')}.
        </p>
      )}
      <TeachAgain report={report} />
      <Downloads report={report} />

      <h3>Attendance</h3>
      <p class="muted">
        {plural(report.joined, 'student')} joined{report.signedIn && `, ${report.signedIn} with a passcode`}.
      </p>
      <Attendance report={report} />

      <h3>Results</h3>
      {results.length === 0 && <p class="muted">Nobody took part in an activity.</p>}
      {results.map((result) => (
        <Result
          key={`${result.activity} ${result.round}`}
          result={result}
          chosen={chosen}
          onChoose={setChosen}
        />
      ))}

      <h3>Publish</h3>
      <p class="muted">
        The tallies, and only the posts and words that you ticked, go on{' '}
        <a href={`${page.base}${summary.lecture}/`}>the reading page</a> without names. They replace any other
        class’s results for this lecture. A question’s tally appears there once its answer does.
      </p>
      {report.annotated && (
        <Switch
          label={`Include the ink on ${plural(report.annotated, 'slide')}`}
          hint="Ink on a question’s slide appears once its answer does."
          on={withInk}
          set={setWithInk}
        />
      )}
      <div class="row">
        <button type="button" class="button primary" onClick={publish}>
          {summary.published ? 'Publish again' : 'Publish results'}
        </button>
        {summary.published && (
          <button type="button" class="button" onClick={unpublish}>
            Unpublish
          </button>
        )}
        <span role="status">{done}</span>
      </div>

      <h3>Export or delete</h3>
      <p class="row">
        <code class="user-text">{exportCommand}</code>
        <CopyButton text={exportCommand} label="Copy the export command" />
      </p>
      {deleteButton}
    </>
  );
}
