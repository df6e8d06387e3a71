import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { COURSE_PARTS } from '../../lecture/course-parts.ts';

/** `widgets` if any widget's code has changed, and `closed` once nothing more will be watched. */
export type Change = 'text' | 'widgets' | 'closed';

/** An editor may empty a file, or move it away, before it writes. That should make no build of its own. */
const SETTLE_MS = 30;

/** Watches a course, and says when it has changed. */
export class Sources {
  readonly #watcher: FSWatcher;
  readonly #included = new Set<string>();
  #changed = Promise.withResolvers<undefined>();
  /** Each file as it was at its last event. */
  readonly #stamps = new Map<string, string>();
  #change: Change = 'text';
  #timer?: NodeJS.Timeout;

  constructor(course: string) {
    const isSource = (path: string): boolean =>
      path === course ||
      COURSE_PARTS.includes(relative(course, path).split(sep)[0] ?? '') ||
      [...this.#included].some((file) => file.startsWith(path) || path.startsWith(file + sep));
    const ignored = (path: string): boolean => /node_modules/.test(relative(course, path)) || !isSource(path);
    const changeAt = (path: string): Change => (path.startsWith(join(course, 'demos')) ? 'widgets' : 'text');
    // Raw events come at once. The tidy ones are held back when a file is saved twice in quick succession.
    this.#watcher = watch(course, { ignored, ignoreInitial: true, atomic: false });
    this.#watcher.on('all', (_event, path) => this.#noteFile(path, changeAt(path)));
    this.#watcher.on('raw', (_event, name, details) => {
      const { watchedPath = '' } = details as { watchedPath?: string };
      if (watchedPath === course) return;
      const isFolder = statSync(watchedPath, { throwIfNoEntry: false })?.isDirectory();
      this.#noteFile(isFolder && name ? join(watchedPath, name) : watchedPath, changeAt(watchedPath));
    });
  }

  /** Adds files that the course includes from elsewhere. */
  include(files: string[]): void {
    const added = files.filter((file) => !this.#included.has(file));
    for (const file of added) this.#included.add(file);
    this.#watcher.add(added);
  }

  /** Resolves at once if something has changed since the last call did. */
  async nextChange(): Promise<Change> {
    await this.#changed.promise;
    const change = this.#change;
    this.#changed = Promise.withResolvers();
    this.#change = 'text';
    return change;
  }

  /**
   * One save gives several events. The first that finds the file written starts a build, and the rest are dropped.
   * A file that no build has read may be an editor's backup or draft, made while the real one is away, so it waits.
   */
  #noteFile(path: string, change: Change): void {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size === 0) return this.note(change);
    const stamp = `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    if (this.#stamps.get(path) === stamp) return;
    this.#stamps.set(path, stamp);
    this.note(change);
    if (!this.#included.has(path)) return;
    clearTimeout(this.#timer);
    this.#changed.resolve(undefined);
  }

  /** Counts a change, whoever has seen it. */
  note(change: Change): void {
    if (this.#change === 'text' || change === 'closed') this.#change = change;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#changed.resolve(undefined), SETTLE_MS);
  }

  async close(): Promise<void> {
    this.note('closed');
    await this.#watcher.close();
  }
}
