import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { exists, readText, type FileTracker } from '../files.ts';
import type { Course, Deadline } from '../model.ts';
import { createReporter, type Problem, type Reporter } from '../problem.ts';
import { publishMedia, type MediaContext } from '../render/media.ts';
import { knownTimeZone, mayBeSpan } from './dates.ts';
import { Fields } from './fields.ts';
import { readInclude } from './include.ts';
import { LANGUAGE_SETTINGS, readWriting } from './language.ts';
import { readStylesheet } from './stylesheet.ts';
import { refuseMistyped } from './unread-release.ts';

const SETTINGS = [
  'title',
  'description',
  ...LANGUAGE_SETTINGS,
  'timeZone',
  'colour',
  'logo',
  'stylesheet',
  'deadlines',
  'include',
  'url',
  'nav',
  'release',
  'macros',
  'announce',
];

interface CourseContext {
  dir: string;
  base: string;
  problems: Problem[];
  files: FileTracker;
}

export interface CourseSettings extends Omit<Course, 'nav' | 'weekStarts' | 'lectures' | 'pages'> {
  /** Each may name a page, which is looked up once all of them are known. */
  deadlines: (Deadline & { page?: { written: string; line: number } })[];
}

export interface CourseFile {
  fields: Fields;
  reporter: Reporter;
  include: string[];
  url?: string;
}

/** Reads course.yaml, which a course need not have. */
export async function readCourseFile({
  dir,
  problems,
  files,
}: Omit<CourseContext, 'base'>): Promise<CourseFile> {
  const name = ['course.yaml', 'course.yml'].find((each) => exists(files.open(join(dir, each))));
  if (!name) await warnOfNearMisses(dir, problems);
  const reporter = createReporter(problems, name ?? 'course.yaml');
  const yaml = name && readText(files.open(join(dir, name)), name, reporter);
  const fields = Fields.parse(yaml ?? '', 1, reporter);
  fields.warnOfOthers(SETTINGS, refuseMistyped(fields, fields.others(SETTINGS)));
  return { fields, reporter, include: readInclude(fields, dir, reporter), url: readUrl(fields) };
}

/** The course's settings, with the logo and stylesheet that they name. */
export async function courseSettings(
  { fields, reporter, url }: CourseFile,
  { dir, base, problems, files }: CourseContext,
): Promise<CourseSettings> {
  const context: MediaContext = { dir, base, folder: dir, reporter, assets: {}, files };
  const timeZone = readTimeZone(fields);
  const logo = fields.text('logo');
  const colour = readColour(fields);
  return {
    title: fields.text('title') ?? basename(dir),
    description: fields.text('description') ?? '',
    language: 'en',
    direction: 'ltr',
    ...readWriting([fields]),
    timeZone,
    url,
    announce: fields.flag('announce'),
    colour,
    accentStyles: colour && (await import('../styles/accent.ts')).accentStyles(colour),
    logo: logo && (await publishMedia(logo, fields.lineOf('logo'), context))?.address,
    stylesheet: await readStylesheet(fields, context, problems),
    deadlines: fields.list('deadlines').map((entry) => readDeadline(entry, timeZone, reporter)),
    assets: context.assets,
  };
}

/** Without its settings a course still builds, but with its dates in the wrong zone. It must not without its release. */
async function warnOfNearMisses(dir: string, problems: Problem[]): Promise<void> {
  for (const folder of ['', 'slides/']) {
    const names = await readdir(join(dir, folder)).catch(() => []);
    for (const name of names.filter((each) => /^course\.ya?ml(?:\.txt)?$/i.test(each))) {
      const remedy = 'Name it course.yaml, and keep it beside the slides folder.';
      const { error, warn } = createReporter(problems, folder + name);
      const yaml = await readFile(join(dir, folder, name), 'utf8').catch(() => '');
      const report = /^release *:/m.test(yaml) ? error : warn;
      report(1, 'This file is not read as the course’s settings.', remedy);
    }
  }
}

function readTimeZone(fields: Fields): string {
  const name = fields.text('timeZone');
  const zone = knownTimeZone(name ?? new Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (name && !zone)
    fields.error('timeZone', `"${name}" is not a time zone.`, 'Write one like Europe/London.');
  else if (name && /^(?:EST|MST|GMT)$/i.test(name)) {
    const remedy = 'Name a place, like Europe/London or America/New_York, or write UTC.';
    fields.warn('timeZone', `"${name}" has no summer time, so deadlines may be an hour out.`, remedy);
  }
  return zone ?? 'UTC';
}

function readUrl(fields: Fields): string | undefined {
  const written = fields.text('url');
  if (written === undefined) return undefined;
  const url = URL.parse(/^\w+:\/\//.test(written) ? written : `https://${written}`);
  if (
    url &&
    /^https?:$/.test(url.protocol) &&
    !url.username &&
    !url.search &&
    !url.hash &&
    !/^\/|\s/.test(written)
  ) {
    return url.href.replace(/\/?(?:index\.html)?$/, '/');
  }
  return fields.error(
    'url',
    `"${written}" is not the address of a site.`,
    'Write one like https://example.edu/web-101/.',
  );
}

function readColour(fields: Fields): string | undefined {
  const colour = fields.colour('colour');
  if (!colour || /^#(?:[\da-f]{3}){1,2}$/i.test(colour)) return colour?.toLowerCase();
  return fields.error('colour', `"${colour}" is not a hex colour.`, 'Write one like "#1d56b8".');
}

function readDeadline(
  entry: Fields,
  timeZone: string,
  reporter: Reporter,
): CourseSettings['deadlines'][number] {
  entry.warnOfOthers(['title', 'detail', 'at', 'until', 'page']);
  const title = entry.text('title');
  const page = entry.text('page');
  const at = entry.moment('at', timeZone);
  const until = entry.moment('until', timeZone);
  if (!title) reporter.error(entry.line, 'This deadline has no title.', 'Add "title:" and its name.');
  if (at && mayBeSpan(entry.text('at') ?? '')) {
    const remedy =
      'Give the end as "until". For an offset from UTC, write a T before the time, as in 2027-03-04T09:00-10:00.';
    entry.error('at', `"${entry.text('at')}" could be a span of time, or a time with an offset.`, remedy);
  } else if (until && !entry.has('at')) {
    entry.error('until', 'This deadline has an end but no start.', 'Add "at", or rename this.');
  } else if (at && until && at.allDay !== until.allDay) {
    entry.error('until', 'Only one of "at" and "until" has a time of day.', 'Give both a time, or neither.');
  } else if (at && until && until.at < at.at) {
    entry.error('until', 'This deadline ends before it starts.', 'Make "until" later than "at".');
  }
  return {
    title: title ?? '',
    detail: entry.text('detail'),
    at: at?.at,
    until: until?.at,
    allDay: at?.allDay ?? false,
    ...(page && { page: { written: page, line: entry.lineOf('page') } }),
  };
}
