/**
 * As much of these three classes as Astro's renderer uses to hand a page back. `scripts/views.config.ts` puts them in
 * place of Node's own, which load its whole HTTP client and would take an eighth of a build's time.
 */
export class Request {
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }
}

export class Headers {
  set(): void {
    // Only the page's text is used.
  }
}

export class Response {
  readonly #body: Uint8Array;

  constructor(body: Uint8Array) {
    this.#body = body;
  }

  text(): string {
    return new TextDecoder().decode(this.#body);
  }
}
