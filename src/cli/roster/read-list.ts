import type { Enrolled } from '../../room/api/types.ts';
import { LIMITS } from '../../room/limits.ts';
import { type ColumnFlags, type Columns, findColumns } from './columns.ts';
import { isRounded, looseId, tidyId } from './ids.ts';
import { readTable, type Row } from './table.ts';

export interface ClassList {
  /** A list that Lectern printed has passcodes. */
  students: (Enrolled & { passcode?: string })[];
  /** How it was read, for the lecturer to check. */
  notices: string[];
}

const LONGEST_CELL = 200;
const HAS_WORDS = /[\p{L}\p{N}]/u;
const NOT_A_STUDENT = /^(points possible$|(total|count|(overall )?average)(:|$| [\d(])|```)/i;
const NAME_THE_COLUMN = 'Name the column of ids with --id-column, by its heading or its number.';

const nameIn = ({ cells }: Row, { names }: Columns): string =>
  names.flatMap((column) => cells[column] || []).join(' ');

/** An LMS adds rows of its own, and a student of its own for the lecturer to try the course as. */
function isStudent(row: Row, columns: Columns): boolean {
  const { cells } = row;
  const ids = columns.ids.map((column) => cells[column] ?? '');
  const name = nameIn(row, columns);
  const isCanvasTest = /^(Student, Test|Test Student)$/.test(name) && ids.length > 1 && !ids[0];
  const isBlackboardTest = ids.some((id) => id.endsWith('_previewuser'));
  const isRemark =
    ids.length > 0 && !name && cells.filter(Boolean).length === 1 && ids.join('').includes(' ');
  if (isCanvasTest || isBlackboardTest || isRemark) return false;
  return ![name, ...ids].some((text) => NOT_A_STUDENT.test(text));
}

/** The column that has the ids of last time, so that passcodes are kept. Otherwise, the likeliest without a gap. */
function chooseIds(
  { ids, rowNumbers, headings }: Columns,
  body: Row[],
  known: string[],
  notices: string[],
): number | undefined {
  const before = new Set(known.map(looseId));
  const candidates = [ids, rowNumbers ?? []].flat();
  const matches = candidates.map(
    (column) => body.filter(({ cells }) => before.has(looseId(tidyId(cells[column])))).length,
  );
  if (matches.some(Boolean)) return candidates[matches.indexOf(Math.max(...matches))];

  const gapIn = (column: number): Row | undefined => body.find(({ cells }) => !cells[column]);
  const [likeliest = -1] = ids;
  const whole = ids.find((column) => !gapIn(column));
  if (whole !== undefined && whole !== likeliest) {
    notices.push(
      `"${headings[likeliest]}" is empty on line ${gapIn(likeliest)?.line}, so it cannot give the ids.`,
    );
  }
  return whole ?? ids[0];
}

function check({ id, name }: Enrolled, line: number, heading: string): void {
  if (!id) {
    throw new Error(
      `Line ${line} has no ${heading}${name && ` for ${name}`}.\nFill it in, or delete the line.`,
    );
  }
  if (isRounded(id)) {
    throw new Error(
      `Line ${line} has the id ${id}, which a spreadsheet has rounded.\nFormat that column as text, or use the file as it was downloaded.`,
    );
  }
  if (id.length > LONGEST_CELL || name.length > LONGEST_CELL) {
    throw new Error(
      `Line ${line} has an id or name of over ${LONGEST_CELL} characters.\nLook for a stray quotation mark.`,
    );
  }
}

/** Reads a class list as a spreadsheet or an LMS saves it. `known` are the ids on the roster so far. */
export function readClassList(bytes: Buffer, flags: ColumnFlags = {}, known: string[] = []): ClassList {
  const notices: string[] = [];
  const columns = findColumns(readTable(bytes, notices), flags);
  const { headings, ids, names, passcode = -1 } = columns;
  if (columns.body.length > 0 && ids.length + names.length === 0) {
    throw new Error(
      `None of its columns looks like ids.\nPut the headings "id" and "name" above them. ${NAME_THE_COLUMN}`,
    );
  }

  const filled = columns.body.filter(({ cells }) =>
    [...ids, ...names].some((column) => HAS_WORDS.test(cells[column] ?? '')),
  );
  const body = filled.filter((row) => isStudent(row, columns));
  for (const { line, cells } of filled.filter((row) => !isStudent(row, columns))) {
    notices.push(`Line ${line} is not a student, and was passed over: ${cells.find(Boolean)}`);
  }
  if (body.length === 0)
    throw new Error('It has no students.\nCheck that it is the right file, and was saved whole.');
  if (body.length > LIMITS.identities) {
    throw new Error(`It has over ${LIMITS.identities} students.\nGive the list of this course alone.`);
  }

  const idColumn = chooseIds(columns, body, known, notices);
  const quoted = (some: number[]): string => some.map((column) => `"${headings[column]}"`).join(' and ');
  notices.push(
    idColumn === undefined
      ? `It has no ids, so each name stands for one. ${NAME_THE_COLUMN}`
      : `Ids are from ${quoted([idColumn])}, and ${names.length > 0 ? `names from ${quoted(names)}` : 'no names were found: see --name-column'}.`,
  );

  const students = new Map<string, ClassList['students'][number] & { line: number }>();
  for (const row of body) {
    const { line, cells } = row;
    const name = nameIn(row, columns);
    const id = idColumn === undefined ? name : tidyId(cells[idColumn]);
    check({ id, name }, line, quoted([idColumn ?? 0]));
    // An LMS lists a student once for each of their groups.
    const earlier = students.get(id);
    if (earlier && (earlier.name !== name || idColumn === undefined)) {
      throw new Error(
        `Lines ${earlier.line} and ${line} both have the id ${id}.\nGive each student their own. ${NAME_THE_COLUMN}`,
      );
    }
    if (!earlier) students.set(id, { id, name, passcode: cells[passcode], line });
  }
  return { students: Array.from(students.values(), ({ line, ...student }) => student), notices };
}
