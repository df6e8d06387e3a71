/**
 * Something wrong in a course's files. An error stops a build, and a warning fails `lectern check`.
 * A notice names what was not applied to a slide that is whole without it, so only `check` prints it.
 */
export interface Problem {
  severity: 'error' | 'warning' | 'notice';
  /** Relative to the course folder. */
  file: string;
  line: number;
  cause: string;
  remedy: string;
  /** For a dead link, where it leads. Astro may yet build a page there. */
  missingPath?: string;
  /** For code that treats some problems apart. `release` means that it is in doubt when something is published. */
  topic?: 'release' | 'unused-file';
}

type Report = (line: number, cause: string, remedy: string, topic?: Problem['topic']) => void;

/** Records problems in one file, so that the code that finds them need know only the line. */
export interface Reporter {
  error: Report;
  warn: Report;
  notice: Report;
}

export function createReporter(problems: Problem[], file: string, lineOf = (line: number) => line): Reporter {
  function recorder(severity: Problem['severity']): Report {
    return (line, cause, remedy, topic) => {
      problems.push({ severity, file, line: lineOf(line), cause, remedy, ...(topic && { topic }) });
    };
  }
  return { error: recorder('error'), warn: recorder('warning'), notice: recorder('notice') };
}

/** Turns errors into warnings, for mistakes that the deck's own tool would also carry on past. */
export function warningsOnly(reporter: Reporter): Reporter {
  return { ...reporter, error: reporter.warn };
}

export function describeProblem({ file, line, cause, remedy }: Problem): string {
  return `${file}:${line}: ${cause}\n  ${remedy}`;
}

export class CourseError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}
