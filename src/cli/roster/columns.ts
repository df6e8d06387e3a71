/** Finds where a class list's students start, and which columns may hold their ids and names. */
import type { Row } from './table.ts';

export interface Columns {
  /** For messages. A column without a heading has its number. */
  headings: string[];
  body: Row[];
  /** Likeliest first. */
  ids: number[];
  /** A column that counts the rows. It gives the ids only if it did last time. */
  rowNumbers?: number;
  /** The parts of a name, in order. */
  names: number[];
  passcode: number | undefined;
}

/** Each is a heading, or a number from 1. */
export interface ColumnFlags {
  idColumn?: string;
  nameColumn?: string[];
}

const keyOf = (heading: string): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\S)(?<!id) ?#$/, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');

const keysOf = (headings: string): string[] => headings.split(',').map(keyOf);

/** The university's number comes first, then the LMS's own, then a login. */
const ID =
  keysOf(`SIS User ID, Student ID, Student ID number, Student ID no, Student number, Student no, ID number, ID no,
  OrgDefinedId, University ID, Uni ID,
  SID, UID, Matriculation number, Registration number, Roll number, Roll no, Matrikelnummer, Matrikelnr, ID-Nummer, Studentnummer,
  Numéro étudiant, Numéro d’identification, Número de ID, Matrícula, 学号, 學號, 学籍番号, 학번,
  ID, User ID, Username, SIS Login ID, Login ID, Login, NetID, Email address, Email, Mail, E-Mail-Adresse, Adresse de courriel`);
const FULL_NAME = keysOf(
  'Full name, Student name, Name, Student, Display name, Nom, Nombre, Naam, 姓名, 氏名, 이름, ФИО',
);
const FIRST_NAME = keysOf(
  'First name, Given name, Given names, Forename, First, Vorname, Prénom, Voornaam, Nombre, Имя',
);
const LAST_NAME =
  keysOf(`Last name, Surname, Family name, Last, Nachname, Nom de famille, Achternaam, Apellidos, Apellido,
  Фамилия, Name, Nom`);
const KNOWN = new Set([...ID, ...FULL_NAME, ...FIRST_NAME, ...LAST_NAME]);

/** Titles and export details may stand above the headings, but not this many lines of them. */
const MOST_ROWS_ABOVE = 30;

const looksLikeId = (cell = ''): boolean => /^\S*[\d@]\S*$/.test(cell);

/** The index of the row with the most headings that are known or asked for, or else -1. */
function findHeadings(rows: Row[], asked: string[]): number {
  const isHeading = (cell: string): boolean => KNOWN.has(keyOf(cell)) || asked.includes(keyOf(cell));
  const counts = rows.slice(0, MOST_ROWS_ABOVE).map(({ cells }) => cells.filter(isHeading).length);
  const most = Math.max(1, ...counts);
  // A row of group names can be as good a match as the headings below it.
  let index = counts.indexOf(most);
  while (counts[index + 1] === most && index >= 0) index += 1;
  return index;
}

function fromHeadings(headings: string[]): Pick<Columns, 'ids' | 'names'> {
  const keys = headings.map(keyOf);
  const find = (wanted: string[]): number[] => wanted.map((key) => keys.indexOf(key)).filter((at) => at >= 0);
  const [[full], [first], [last]] = [find(FULL_NAME), find(FIRST_NAME), find(LAST_NAME)];
  const isSplit = first !== undefined && last !== undefined;
  const names = isSplit ? [first, last] : [full ?? last ?? first];
  return { ids: find(ID), names: names.filter((column) => column !== undefined) };
}

/** For a list with no headings that are known. Its students start at the first row that has something like an id. */
function fromValues(rows: Row[]): Pick<Columns, 'body' | 'ids' | 'rowNumbers' | 'names'> {
  const columns = [...(rows.at(-1)?.cells.keys() ?? [])];
  const idLike = columns.filter((column) => looksLikeId(rows.at(-1)?.cells[column]));
  const [first] = idLike;
  if (first === undefined) return { body: rows, ids: [], names: [] };
  const rowsWith = (column: number): Row[] => rows.filter(({ cells }) => looksLikeId(cells[column]));
  const words = columns.filter(
    (column) => !idLike.includes(column) && rowsWith(first).some(({ cells }) => cells[column]),
  );
  // Rows are numbered afresh in each copy of a list, so such a number would pass to another student.
  const countsRows = (column: number): boolean =>
    rowsWith(column).every(({ cells }, at) => Number(cells[column]) === at + 1);
  const distinctIn = (some: number[]): number =>
    new Set(rowsWith(first).map(({ cells }) => some.map((column) => cells[column]).join())).size;
  // Many students share a year or a group. If just a few share an id, that is a mistake to be named.
  const isShared = (column: number): boolean => distinctIn([column]) <= distinctIn([column, ...words]) / 2;
  const id = idLike.find((column) => !countsRows(column) && !isShared(column)) ?? first;
  const body = rows.slice(rows.findIndex(({ cells }) => looksLikeId(cells[id])));
  return { body, ids: [id], rowNumbers: idLike.find(countsRows), names: words.length <= 2 ? words : [] };
}

function columnCalled(name: string, headings: string[]): number {
  const column = /^\d+$/.test(name) ? Number(name) - 1 : headings.map(keyOf).indexOf(keyOf(name));
  if (headings[column] !== undefined) return column;
  throw new Error(
    `It has no column "${name}".\nName one of these, or give its number: ${headings.join(', ')}.`,
  );
}

export function findColumns(rows: Row[], { idColumn, nameColumn = [] }: ColumnFlags): Columns {
  const asked = [idColumn ?? [], nameColumn].flat().filter((name) => !/^\d+$/.test(name));
  const index = findHeadings(rows, asked.map(keyOf));
  const written = rows[index]?.cells;
  const headings = (written ?? rows.at(-1)?.cells ?? []).map(
    (cell, at) => (written && cell) || `column ${at + 1}`,
  );

  const body = rows.slice(index + 1).filter(({ cells }) => cells.join() !== written?.join());
  const found = written ? { body, ...fromHeadings(written) } : fromValues(rows);
  const passcode = headings.map(keyOf).indexOf('passcode');
  return {
    headings,
    body: found.body,
    rowNumbers: !idColumn && 'rowNumbers' in found ? found.rowNumbers : undefined,
    ids: idColumn ? [columnCalled(idColumn, headings)] : found.ids,
    names: nameColumn.length > 0 ? nameColumn.map((name) => columnCalled(name, headings)) : found.names,
    passcode: passcode < 0 ? undefined : passcode,
  };
}
