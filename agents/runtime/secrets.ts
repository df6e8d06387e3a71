const MASK = '[secret]';

/** Keeps known secrets out of whatever passes through it. */
export class Secrets {
  readonly #values: string[];

  constructor(values: readonly string[]) {
    // Longest first, in case one holds another.
    this.#values = values.filter(Boolean).toSorted((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    return this.#values.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
  }

  /** Masks every string in some plain data. */
  maskAll<Data>(data: Data): Data {
    if (this.#values.length === 0) return data;
    const mask = (_key: string, value: unknown): unknown =>
      typeof value === 'string' ? this.mask(value) : value;
    return JSON.parse(JSON.stringify(data, mask)) as Data;
  }

  /** Splits streaming text into what is safe to show, and an ending that may turn out to begin a secret. */
  split(streamed: string): [safe: string, held: string] {
    const text = this.mask(streamed);
    for (let at = Math.max(0, text.length - (this.#values[0]?.length ?? 0)); at < text.length; at++) {
      const ending = text.slice(at);
      if (this.#values.some((secret) => secret.startsWith(ending))) return [text.slice(0, at), ending];
    }
    return [text, ''];
  }
}
