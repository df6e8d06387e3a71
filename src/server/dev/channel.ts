import type { IncomingMessage, ServerResponse } from 'node:http';
import { EVENTS_PATH, type BuildStatus } from '../../site/dev/build-status.ts';

/** Tells open pages about each build, as server-sent events. */
export class Channel {
  #status: BuildStatus = { version: '', problems: [] };
  readonly #pages = new Set<ServerResponse>();

  tell(status: Partial<BuildStatus>): void {
    this.#status = { ...this.#status, ...status };
    for (const page of this.#pages) this.#send(page);
  }

  readonly intercept = (request: IncomingMessage, response: ServerResponse): boolean => {
    if (request.url !== EVENTS_PATH) return false;
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    this.#pages.add(response.on('close', () => this.#pages.delete(response)));
    this.#send(response);
    return true;
  };

  #send(page: ServerResponse): void {
    page.write(`data: ${JSON.stringify(this.#status)}\n\n`);
  }
}
