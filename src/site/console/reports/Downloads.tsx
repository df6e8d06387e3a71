import type { JSX } from 'preact';
import type { Credit, Report } from '../../../room/api/types.ts';
import { api } from '../api.ts';
import { attempt } from '../feedback.tsx';

const KEPT_FOR_MS = 60_000;

function save({ lecture, startedAt }: Report, suffix: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  const download = `${lecture}-${new Date(startedAt).toLocaleDateString('sv')}${suffix}.csv`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}

/** The same files as `lectern export` prints. Each is fetched afresh, since the class may be under way. */
export function Downloads({ report }: { report: Report }): JSX.Element {
  const path = `classes/${report.id}`;

  async function saveResults(): Promise<void> {
    const { reportAsCsv } = await import('../../csv/report-csv.ts');
    save(report, '', reportAsCsv(await api<Report>('GET', path)));
  }

  async function saveStudents(): Promise<void> {
    const { rosterOf, studentsAsCsv } = await import('../../csv/student-csv.ts');
    const credit = await api<Credit>('GET', `${path}/credit`);
    save(report, '-students', studentsAsCsv(rosterOf(credit), [credit]));
  }

  return (
    <div class="row">
      <button type="button" class="button small" onClick={() => attempt(saveResults())}>
        Download CSV
      </button>
      {report.signedIn !== undefined && (
        <button type="button" class="button small" onClick={() => attempt(saveStudents())}>
          Download by student
        </button>
      )}
    </div>
  );
}
