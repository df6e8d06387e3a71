export const LONGEST_TEXT = 80;

export interface Post {
  text: string;
  /** When it left, by the sender's own clock. Only the sender can make sense of it. */
  sent?: number;
}

export interface Message extends Post {
  id: number;
}

/** A post travels as an HTML form would send it, whether in a request or up a socket. */
export function writePost({ text, sent }: Post): string {
  return new URLSearchParams({ text, ...(sent && { sent: String(sent) }) }).toString();
}

/** Returns nothing if the text is blank or too long. */
export function readPost(form: string): Post | undefined {
  const fields = new URLSearchParams(form);
  const text = fields.get('text')?.trim();
  if (!text || text.length > LONGEST_TEXT) return undefined;
  const sent = Number(fields.get('sent'));
  return Number.isSafeInteger(sent) && sent > 0 ? { text, sent } : { text };
}

/** Some lanes call this on the server and some in the browser. Either way, text stays text. */
export function renderMessage({ id, text, sent }: Message): string {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<p data-id="${id}"${sent ? ` data-sent="${sent}"` : ''}>${escaped}</p>`;
}

export interface Row {
  id: number;
  sent?: number;
  html: string;
}

/** The rendered messages in a piece of HTML. */
export function rowsIn(html: string): Row[] {
  const found = html.matchAll(/<p data-id="(\d+)"(?: data-sent="(\d+)")?>[^<]*<\/p>/g);
  return [...found].map(([row, id, sent]) => ({
    id: Number(id),
    sent: sent ? Number(sent) : undefined,
    html: row,
  }));
}
