/** Something wrong in a course's files. An error stops a build; a warning shows in `lectern check`. */
export interface Problem {
  severity: 'error' | 'warning';
  /** Relative to the course folder. */
  file: string;
  line: number;
  cause: string;
  remedy: string;
}

/** Records problems in a text whose file the caller knows. */
export interface Reporter {
  error: (line: number, cause: string, remedy: string) => void;
  warn: (line: number, cause: string, remedy: string) => void;
}

export function createReporter(problems: Problem[], file: string, lineOf = (line: number) => line): Reporter {
  const as = (severity: Problem['severity']) => (line: number, cause: string, remedy: string) => {
    problems.push({ severity, file, line: lineOf(line), cause, remedy });
  };
  return { error: as('error'), warn: as('warning') };
}

/** For what another tool would carry on past: an old deck should present even if a part of it was left behind. */
export function warningsOnly({ warn }: Reporter): Reporter {
  return { error: warn, warn };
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
