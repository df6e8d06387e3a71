/** Serves lectures' modules to Vite, and holds what they import to the rule for a course's files. */
import { existsSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Plugin } from 'vite';
import { isWithin, openFile, realPathOf, type FileAccess } from '../lecture/file-access.ts';
import { nameWithin } from '../lecture/files.ts';
import type { Problem } from '../lecture/problem.ts';
import type { AstroJob, LectureJob } from './job.ts';
import { listOf, partsOf } from './modules.ts';

/** The line of a lecture that led to a file. */
type Origin = Pick<Problem, 'file' | 'line'>;

const LIST = 'lectern:parts/';
const LAYOUT = 'lectern:layout';
export const RESOLVED_LAYOUT = `\0${LAYOUT}`;
export const listId = (page: number): string => LIST + page;
export const resolvedListId = (page: number): string => `\0${listId(page)}`;

const withoutQuery = (id: string): string => id.replace(/[?#].*/, '');

/** A package may be linked in from anywhere, as with `npm link`. */
function isInstalled(path: string, specifier: string, importer: string): boolean {
  if (/[\\/]node_modules[\\/]/.test(path)) return true;
  if (/^[./]/.test(specifier) || isAbsolute(specifier)) return false;
  try {
    const folder = realPathOf(dirname(findPackageJSON(specifier, importer) ?? ''));
    return folder !== undefined && isWithin(folder, path) && !isWithin(folder, importer);
  } catch {
    return false;
  }
}

export class FragmentModules {
  /** The course's files that lectures import, directly or not. */
  readonly imported = new Map<string, Origin>();
  /** The imports that were refused or not found. */
  problems: Problem[] = [];
  /** The source of the layout's module, and of each page's list of parts. */
  readonly #generated = new Map<string, string>();
  readonly #parts = new Map<string, { source: string; line: number; lecture: LectureJob }>();
  #access?: FileAccess;

  /** Puts a lecture on a fragment page, and returns whether that changes the page. */
  put(page: number, lecture: LectureJob, access: FileAccess): boolean {
    this.#access = access;
    const parts = partsOf(access.realDir, lecture);
    for (const { id, source, line } of parts) this.#parts.set(id, { source, line, lecture });
    return this.#generate(resolvedListId(page), listOf(parts));
  }

  /** Returns whether that changes the layout. */
  putLayout({ layout = 'null' }: AstroJob): boolean {
    return this.#generate(RESOLVED_LAYOUT, `export default ${layout};`);
  }

  /** For a build, in which each lecture's page is its place in the job. */
  putAll(job: AstroJob): void {
    this.putLayout(job);
    job.lectures.forEach((lecture, page) => this.put(page, lecture, job.access));
  }

  #generate(id: string, source: string): boolean {
    const isNew = this.#generated.get(id) !== source;
    this.#generated.set(id, source);
    return isNew;
  }

  get plugin(): Plugin {
    const check = this.#check.bind(this);
    const originOf = this.#originOf.bind(this);
    const parts = this.#parts;
    return {
      name: 'lectern:fragments',
      enforce: 'pre',
      resolveId: {
        order: 'pre',
        async handler(specifier, importer, options) {
          if (specifier === LAYOUT || specifier.startsWith(LIST)) return `\0${specifier}`;
          if (parts.has(specifier)) return specifier;
          const origin = importer && originOf(importer, specifier);
          if (!origin) return undefined;
          const resolved = await this.resolve(specifier, importer, options);
          check(resolved?.id, specifier, withoutQuery(importer), origin);
          return resolved;
        },
      },
      load: (id) =>
        this.#generated.get(id) ?? (id.startsWith(`\0${LIST}`) ? listOf([]) : parts.get(id)?.source),
    };
  }

  #originOf(importer: string, specifier: string): Origin | undefined {
    const part = this.#parts.get(importer);
    if (!part) return this.imported.get(withoutQuery(importer));
    const { file, statements } = part.lecture;
    return { file, line: statements.find(({ from }) => from === specifier)?.line ?? part.line };
  }

  /** Throws, before the file is read, unless the course may publish it. */
  #check(id: string | undefined, specifier: string, importer: string, origin: Origin): void {
    const access = this.#access as FileAccess;
    const refuse = (cause: string, remedy: string): never => {
      const through = this.#parts.has(importer) ? '' : ` ${nameWithin(access.realDir, importer)} imports it.`;
      const problem: Problem = { severity: 'error', ...origin, cause: cause + through, remedy };
      // Each part has all of the lecture's imports.
      if (!this.problems.some((said) => isDeepStrictEqual(said, problem))) this.problems.push(problem);
      throw new Error(`${cause}\n${remedy}`);
    };
    if (id === undefined) {
      // Astro also tries names that may well lead nowhere. A component's own bad import fails in Vite.
      const statements = this.#parts.get(importer)?.lecture.statements;
      if (!statements?.some(({ from }) => from === specifier)) return;
      const isPath = /^[./]/.test(specifier);
      // `dev` watches for it to be made.
      if (isPath) this.imported.set(resolve(dirname(importer), withoutQuery(specifier)), origin);
      const remedy = isPath
        ? 'Correct the path. It starts from the folder of this file.'
        : 'Install it in the course, with "npm install".';
      return refuse(`There is no ${isPath ? 'file' : 'package'} ${specifier}.`, remedy);
    }
    const path = withoutQuery(id);
    // What is not on the disk is a module that Astro or an integration makes.
    if (!isAbsolute(path) || !existsSync(path) || isInstalled(path, specifier, importer)) return;
    const file = openFile(path, { ...access, dir: access.realDir });
    if (file.status === 'refused') refuse(`${withoutQuery(specifier)} ${file.reason}.`, file.remedy);
    if (!this.imported.has(path) || this.#parts.has(importer)) this.imported.set(path, origin);
  }
}
