import { join } from 'node:path';
import { secretsIn } from '../runtime/node/environment.ts';
import { saveWork } from '../runtime/node/save-work.ts';
import { ignoredFiles } from '../runtime/node/unsaved-work.ts';
import type { Worktree } from '../runtime/node/worktrees.ts';
import { Secrets } from '../runtime/secrets.ts';
import { clip, messageOf, oneLine } from '../runtime/text.ts';
import { appEnvironment, describeExit, untilAnswered } from './app.ts';
import { diffOf } from './changes.ts';
import { serveFramed } from './frame.ts';
import type { HeldPort } from './ports.ts';
import { runCommand, type CommandOptions } from '../runtime/node/processes.ts';
import { usualSetup } from './project.ts';
import type { Approach, Phase, SideReport } from './report.ts';
import { lastLines, visible } from './text.ts';
import type { Worker } from './workers.ts';

const LOG_LINES = 12;
const LONGEST_LINE = 200;
const LONGEST_PROBLEM = 300;
const LONGEST_START_SECONDS = 90;

/** How both sides are run. */
export interface SideSettings {
  worker: Worker;
  /** Without it, package.json's dependencies are installed. */
  setup?: string;
  start: string;
  /** The address that the apps are told to listen on. */
  host: string;
  /** Seconds for the agent, and as long again for the set-up. */
  timeout: number;
}

export interface Assignment {
  approach: Approach;
  task: string;
  brief: string;
  worktree: Worktree;
  prefix: string;
  held: HeldPort;
  stop: AbortSignal;
  /** Called after every change, with the line that was added to the log, if one was. */
  changed: (line?: string) => void;
  /** Called with the ignored files that the set-up and the app have made, which a clean-up may remove. */
  generated: (files: string[]) => void;
}

class TimedOut extends Error {}

/** One agent's attempt, from its worktree to its running app. A failure ends this side alone. */
export class Side {
  /** Resolves once its app answers, or it has ended. */
  readonly ready: Promise<void>;
  /** Resolves once none of its processes is left. */
  readonly ended: Promise<void>;
  readonly #settings: SideSettings;
  readonly #assignment: Assignment;
  readonly #report: SideReport;
  readonly #secrets = new Secrets(secretsIn());
  readonly #began = Date.now();
  #readyAt: number | undefined;
  /** The files that the agent wrote and git ignores. */
  #agentsIgnoredFiles: string[] = [];
  readonly #readiness = Promise.withResolvers<undefined>();

  constructor(settings: SideSettings, assignment: Assignment) {
    const { approach, worktree, held } = assignment;
    const place = { branch: worktree.branch, port: held.port, worktree: worktree.path };
    this.#settings = settings;
    this.#assignment = assignment;
    this.#report = { ...approach, ...place, phase: 'working', log: [], account: [], seconds: 0 };
    this.ready = this.#readiness.promise;
    this.ended = Promise.resolve().then(() => this.#run());
  }

  get report(): SideReport {
    const elapsedMs = (this.#readyAt ?? Date.now()) - this.#began;
    return { ...this.#report, seconds: Math.round(elapsedMs / 100) / 10 };
  }

  get #folder(): string {
    return join(this.#assignment.worktree.path, this.#assignment.prefix);
  }

  async #run(): Promise<void> {
    try {
      await this.#work();
      await this.#setUp().finally(() => this.#noteGenerated());
      await this.#serve();
    } catch (error) {
      this.#end(error);
    } finally {
      this.#assignment.held.release();
    }
  }

  async #work(): Promise<void> {
    const { brief, worktree } = this.#assignment;
    try {
      const answer = await this.#withTimeout('The agent', (signal) =>
        this.#settings.worker.run({
          brief,
          folder: this.#folder,
          signal,
          log: (line) => this.#log(line),
          countTokens: (tokens) => this.#set({ tokens }),
        }),
      );
      this.#set({
        account: lastLines(answer, 3).map((line) => this.#line(line.replace(/^[-*] |\*\*/g, ''))),
      });
    } finally {
      // Half an attempt is worth keeping too.
      await this.#save();
    }
    const { diff, elsewhere = [] } = this.#report;
    if (diff?.files) return this.#log(`committed to ${worktree.branch}`);
    if (elsewhere.length === 0) throw new Error('The agent changed nothing.');
    throw new Error(`The agent’s work is not on its branch. ${elsewhere.join(' ')}`);
  }

  async #save(): Promise<void> {
    const { approach, task, worktree } = this.#assignment;
    const { elsewhere, unsaved } = await saveWork(worktree, `Spike: ${approach.name}\n\n${task}`);
    if (unsaved) elsewhere.push(`Some work is only in its worktree. ${unsaved}`);
    for (const sentence of elsewhere) this.#log(sentence);
    if (elsewhere.length > 0) this.#set({ elsewhere: elsewhere.map((sentence) => this.#line(sentence)) });
    this.#agentsIgnoredFiles = await ignoredFiles(worktree.path);
    const diff = await diffOf(worktree);
    this.#set({ diff: { ...diff, patch: this.#redact(diff.patch) } });
  }

  async #noteGenerated(): Promise<void> {
    const ignored = await ignoredFiles(this.#assignment.worktree.path);
    this.#assignment.generated(ignored.filter((file) => !this.#agentsIgnoredFiles.includes(file)));
  }

  async #setUp(): Promise<void> {
    const command = this.#settings.setup ?? usualSetup(this.#folder);
    if (!command) return;
    this.#set({ phase: 'setting-up' });
    this.#log('setting up');
    const exit = await this.#withTimeout('The set-up', (signal) =>
      runCommand(command, this.#commandOptions(signal)),
    );
    if (exit.code !== 0) throw new Error(`The set-up failed ${describeExit(exit)}`);
  }

  /** Never returns: an app runs until it fails or is stopped. */
  async #serve(): Promise<void> {
    const { start, host, timeout } = this.#settings;
    const { held, stop } = this.#assignment;
    const finished = new AbortController();
    const signal = AbortSignal.any([stop, finished.signal]);
    this.#set({ phase: 'starting' });
    const frame = await serveFramed(held.port, host);
    held.release();
    const app = runCommand(start, this.#commandOptions(signal)).then((exit) => {
      throw new Error(`The app exited ${describeExit(exit)}`);
    });
    try {
      await Promise.race([app, untilAnswered(held.port, Math.min(timeout, LONGEST_START_SECONDS), signal)]);
      await this.#noteGenerated();
      this.#log(`answering on port ${held.port}`);
      this.#markReady({ phase: 'running', framePort: frame.port });
      await app;
    } finally {
      frame.close();
      finished.abort();
      await app.catch(() => undefined);
    }
  }

  #end(error: unknown): void {
    const { phase, problem } = this.#endingFor(error);
    if (problem) this.#log(problem);
    this.#markReady({ phase, problem, framePort: undefined });
  }

  #endingFor(error: unknown): { phase: Phase; problem?: string } {
    if (!this.#assignment.stop.aborted) {
      const phase = error instanceof TimedOut ? 'timed-out' : 'failed';
      return { phase, problem: this.#line(messageOf(error), LONGEST_PROBLEM) };
    }
    if (this.#report.phase === 'running') return { phase: 'stopped' };
    return { phase: 'interrupted', problem: 'It was stopped before it finished.' };
  }

  async #withTimeout<Result>(what: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const { timeout } = this.#settings;
    const timeLimit = new AbortController();
    const timer = setTimeout(
      () => timeLimit.abort(new TimedOut(`${what} was stopped after ${timeout} s.`)),
      timeout * 1000,
    );
    return work(AbortSignal.any([this.#assignment.stop, timeLimit.signal])).finally(() =>
      clearTimeout(timer),
    );
  }

  #commandOptions(signal: AbortSignal): CommandOptions {
    return {
      cwd: this.#folder,
      env: appEnvironment(this.#settings.host, this.#assignment.held.port),
      signal,
    };
  }

  /** All of a report may go on a projector, so it holds no keys and not the worktree's path. */
  #redact(text: string): string {
    return this.#secrets.mask(visible(text)).replaceAll(this.#assignment.worktree.path, '.');
  }

  #line(text: string, most = LONGEST_LINE): string {
    return clip(oneLine(this.#redact(text)), most);
  }

  #log(text: string): void {
    const line = this.#line(text);
    if (!line) return;
    this.#report.log = [...this.#report.log, line].slice(-LOG_LINES);
    this.#assignment.changed(line);
  }

  #set(changes: Partial<SideReport>): void {
    Object.assign(this.#report, changes);
    this.#assignment.changed();
  }

  #markReady(changes: Partial<SideReport>): void {
    this.#readyAt ??= Date.now();
    this.#set(changes);
    this.#readiness.resolve(undefined);
  }
}
