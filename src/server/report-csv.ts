import { stringify } from 'csv-stringify/sync';
import type { Report } from '../room/api/types.ts';

const COLUMNS = [
  'class',
  'lecture',
  'record',
  'id',
  'kind',
  'title',
  'round',
  'participants',
  'label',
  'count',
  'correct',
];

const time = (at: number): string => new Date(at).toISOString();

/** One table for the whole class. Its `record` column says what each row counts. */
export function reportAsCsv(report: Report): string {
  const rows = [
    ...report.results.flatMap(({ activity, rows, ...round }) =>
      rows.map((row) => ({ record: 'result', id: activity, ...round, ...row })),
    ),
    ...report.lost.map(({ slide, title, count }) => ({ record: 'lost', id: slide, title, count })),
    ...report.attendance.map(({ at, count }) => ({ record: 'attendance', label: time(at), count })),
    { record: 'joined', title: report.title, label: time(report.startedAt), count: report.joined },
  ];
  return stringify(
    rows.map((row) => ({ class: report.id, lecture: report.lecture, ...row })),
    {
      columns: COLUMNS,
      header: true,
      cast: { boolean: String },
      // Students wrote some of these cells. A spreadsheet must not run one, or split it at a semicolon.
      escape_formulas: true,
      quoted_match: /[;\t\r]/,
      // Without this mark, Excel does not read the file as UTF-8.
      bom: true,
    },
  );
}
