/** Something wrong in a course's files. An error stops a build; a warning shows in `lectern check`. */
export interface Problem {
  severity: 'error' | 'warning';
  /** Relative to the course folder. */
  file: string;
  line: number;
  cause: string;
  remedy: string;
}

/** Records problems in one file, so that the code that finds them need know only the line. */
export interface Reporter {
  error: (line: number, cause: string, remedy: string) => void;
  warn: (line: number, cause: string, remedy: string) => void;
}

export function createReporter(problems: Problem[], file: string, lineOf = (line: number) => line): Reporter {
  return {
    error: (line, cause, remedy) => {
      problems.push({ severity: 'error', file, line: lineOf(line), cause, remedy });
    },
    warn: (line, cause, remedy) => {
      problems.push({ severity: 'warning', file, line: lineOf(line), cause, remedy });
    },
  };
}

/** Turns errors into warnings, for mistakes that the deck's own tool would also carry on past. */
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
