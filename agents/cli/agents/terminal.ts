import { emitKeypressEvents, type Key } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';
import logUpdate from 'log-update';
import { excerpt, fit, messageOf, type AgentRequest, type Runtime } from '../../runtime/index.ts';
import { drawTree, printable } from './draw.ts';

const FRAME_MS = 60;
const KEYS = 'Ctrl+O expands calls · M sends a message · Ctrl+C interrupts';

/** Draws a run as it goes, and puts its requests to the user, one at a time. */
export class Terminal {
  readonly #runtime: Runtime;
  readonly #stop: () => void;
  readonly #timer = setInterval(() => this.#draw(), FRAME_MS);
  readonly #closed = new AbortController();
  #questions: Promise<unknown> = Promise.resolve();
  /** Sets an agent's question aside, since a message from the room may be its answer. */
  #postpone = new AbortController();
  #asking = false;
  expanded: boolean;

  constructor(runtime: Runtime, expanded: boolean, stop: () => void) {
    this.#runtime = runtime;
    this.#stop = stop;
    this.expanded = expanded;
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.#onKey).on('error', stop);

    const open = new Map<string, AbortController>();
    runtime.subscribe((event) => {
      // A request may be decided from another terminal or the room while its question is on the screen.
      if (event.type === 'decided') open.get(event.request)?.abort();
      if (event.type !== 'request') return;
      const { agent, request } = event;
      const decided = new AbortController();
      open.set(request.id, decided);
      const asking =
        request.kind === 'question'
          ? this.#askQuestion(agent, request, decided.signal)
          : this.#askApproval(agent, request, decided.signal);
      asking.catch((error: unknown) => this.say(messageOf(error)));
    });
  }

  /** Prints above the tree. */
  say(text: string): void {
    logUpdate.persist(printable(text));
  }

  /** Whether a message from the room may go on. It takes a word, so that a "y" meant for a request cannot do. */
  async confirmMessage(agent: string, text: string): Promise<boolean> {
    const typed = this.#ask(`The room wants to tell ${agent}: ${text}`, 'Type "send" to pass it on: ');
    this.#postpone.abort();
    this.#postpone = new AbortController();
    return (await typed) === 'send';
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#questions;
    clearInterval(this.#timer);
    logUpdate.clear();
    logUpdate.done();
    process.stdin.off('keypress', this.#onKey).setRawMode(false).pause();
  }

  readonly #onKey = (_text: string, { ctrl, name }: Key): void => {
    if (this.#asking) return;
    if (ctrl && name === 'c') this.#stop();
    else if (ctrl && name === 'o') this.expanded = !this.expanded;
    else if (name === 'm') this.#message().catch((error: unknown) => this.say(messageOf(error)));
  };

  async #message(): Promise<void> {
    const ids = this.#runtime.list().map(({ id }) => id);
    const typed = await this.#ask(`To ${ids[0]}, or start with another agent's id and a colon.`, '> ');
    const named = ids.find((id) => typed?.startsWith(`${id}:`));
    const text = typed?.slice(named ? named.length + 1 : 0).trim();
    if (text) this.#runtime.message(named ?? ids[0] ?? '', text);
  }

  async #askQuestion(agent: string, request: AgentRequest, decided: AbortSignal): Promise<void> {
    const postponed = this.#postpone.signal;
    const answer = await this.#ask(
      `${agent} asks: ${request.text}`,
      '> ',
      AbortSignal.any([decided, postponed]),
    );
    if (answer !== undefined) this.#runtime.message(agent, answer || 'Use your judgement.');
    else if (postponed.aborted) await this.#askQuestion(agent, request, decided);
  }

  async #askApproval(agent: string, { id, text, reason }: AgentRequest, decided: AbortSignal): Promise<void> {
    const answer = await this.#ask(`${agent} wants to: ${text}\n${reason}`, 'Allow? [y/N] ', decided);
    if (answer !== undefined) this.#runtime.decide(id, /^y(es)?$/i.test(answer));
  }

  /** What was typed, or nothing if the question was withdrawn. */
  #ask(question: string, prompt: string, withdrawn?: AbortSignal): Promise<string | undefined> {
    const signal = AbortSignal.any([this.#closed.signal, ...(withdrawn ? [withdrawn] : [])]);
    const answer = this.#questions.then(async () => {
      if (signal.aborted) return undefined;
      this.#draw('');
      this.#asking = true;
      logUpdate.done();
      console.log(styleText('bold', printable(question)));
      const lines = createInterface({ input: process.stdin, output: process.stdout }).on(
        'SIGINT',
        this.#stop,
      );
      const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
      const typed = await Promise.race([lines.question(prompt, { signal }), ended]).catch(() => undefined);
      lines.close();
      process.stdin.setRawMode(true).resume();
      this.#asking = false;
      return signal.aborted ? undefined : (typed ?? '').trim();
    });
    this.#questions = answer;
    return answer;
  }

  #draw(hint = KEYS): void {
    if (this.#asking) return;
    const { columns, rows } = process.stdout;
    const tree = fit(excerpt(this.#runtime.list()), rows - 4, columns - 8);
    logUpdate([...drawTree(tree, columns, this.expanded).slice(2 - rows), styleText('dim', hint)].join('\n'));
  }
}
