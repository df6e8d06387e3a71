import type { Report } from '../../room/api/types.ts';
import { asText, BYTE_ORDER_MARK, type Cell, toCsv } from './table.ts';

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
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

const time = (at: number): string => new Date(at).toISOString();

/** One table for the whole class. Its `record` column says what each row counts. */
export function reportAsCsv(report: Report): string {
  const rows: Row[] = [
    ...report.results.flatMap(({ activity, rows, ...round }) =>
      rows.map((row) => ({ record: 'result', id: activity, ...round, ...row })),
    ),
    ...report.lost.map(({ slide, title, count }) => ({ record: 'lost', id: slide, title, count })),
    ...report.attendance.map(({ at, count }) => ({ record: 'attendance', label: time(at), count })),
    { record: 'joined', title: report.title, label: time(report.startedAt), count: report.joined },
  ];
  const cells = rows
    .map((row): Row => ({ class: report.id, lecture: report.lecture, ...row }))
    .map((row) => COLUMNS.map((name) => row[name]))
    .map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)));
  return BYTE_ORDER_MARK + toCsv([[...COLUMNS], ...cells]);
}
