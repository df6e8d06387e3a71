import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Problem } from '../../lecture/problem.ts';
import type { Site } from '../../site/build/index.ts';
import { EVENTS_PATH, type BuildStatus, makePatch, partsOf } from '../../site/dev/build-status.ts';

type Pages = Pick<Site, 'files' | 'undrawn'>;

interface Listener {
  response: ServerResponse;
  /** The id of its lecture, if the page is a deck. */
  deck: string | null;
  /** The deck's HTML as it was last sent. */
  parts: string[];
  /** Each patch builds on the last, so messages go one at a time. */
  sent: Promise<void>;
}

/** There is none if the lecture has gone or cannot be drawn. The deck then asks for its page, and so learns which. */
async function deckOf(lecture: string, { files, undrawn }: Pages): Promise<string | undefined> {
  const path = `${lecture}/slides/index.html`;
  try {
    const html = files.get(path) ?? (await undrawn.get(path)?.());
    return typeof html === 'string' ? html : undefined;
  } catch {
    return undefined;
  }
}

/** Tells open pages about each build, as server-sent events. */
export class Channel {
  #status: BuildStatus = { version: '', problems: [] };
  #pages?: Pages;
  readonly #listeners = new Set<Listener>();

  tellOfBuild(version: string, pages: Pages): void {
    this.#pages = pages;
    this.#tell({ version, problems: [] });
  }

  tellOfProblems(problems: Problem[]): void {
    this.#tell({ ...this.#status, problems });
  }

  readonly intercept = (request: IncomingMessage, response: ServerResponse): boolean => {
    const [path, query] = (request.url ?? '').split('?');
    if (path !== EVENTS_PATH) return false;
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    const deck = new URLSearchParams(query).get('deck');
    const listener: Listener = { response, deck, parts: [], sent: Promise.resolve() };
    this.#listeners.add(listener);
    response.on('close', () => this.#listeners.delete(listener));
    this.#send(listener);
    return true;
  };

  #tell(status: BuildStatus): void {
    this.#status = status;
    for (const listener of this.#listeners) this.#send(listener);
  }

  #send(listener: Listener): void {
    const [status, pages] = [{ ...this.#status }, this.#pages];
    listener.sent = listener.sent.then(async () => {
      const html = listener.deck && pages && (await deckOf(listener.deck, pages));
      if (html) {
        const parts = partsOf(html);
        status.patch = makePatch(listener.parts, parts);
        listener.parts = parts;
      }
      listener.response.write(`data: ${JSON.stringify(status)}\n\n`);
    });
  }
}
