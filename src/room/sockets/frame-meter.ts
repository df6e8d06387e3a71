import { TokenBucket } from '../token-bucket.ts';
import { LIMITS } from '../limits.ts';

const MASKED = 0x80;
const MASK_BYTES = 4;
/** By the length that a frame's second byte gives, how many more bytes hold the true one (RFC 6455, 5.2). */
const LENGTH_BYTES: Record<number, number> = { 126: 2, 127: 8 };

/**
 * Counts the WebSocket frames in a page's bytes, for a proxy in front of the room. The runtime answers pings
 * without waking the room, so the room cannot ration them itself.
 */
export class FrameMeter {
  readonly #bucket = new TokenBucket(LIMITS.socketFrames);
  #header: number[] = [];
  /** Bytes of the present frame that are still to come, once its header is read. */
  #rest = 0;

  /** Takes the socket's next bytes, wherever they were cut. After one `false` it has lost its place. */
  allows(bytes: Uint8Array, now: number): boolean {
    let at = this.#rest;
    for (let byte = bytes[at]; byte !== undefined; byte = bytes[at]) {
      this.#header.push(byte);
      at += 1;
      const length = restOfFrame(this.#header);
      if (length === undefined) continue;
      if (!this.#bucket.spend(now)) return false;
      this.#header = [];
      at += length;
    }
    this.#rest = at - bytes.length;
    return true;
  }
}

/** The bytes that follow a frame's length, or nothing until all of that length has come. */
function restOfFrame([, second, ...more]: number[]): number | undefined {
  if (second === undefined) return undefined;
  const short = second & ~MASKED;
  if (more.length < (LENGTH_BYTES[short] ?? 0)) return undefined;
  const payload = more.length === 0 ? short : more.reduce((length, byte) => length * 256 + byte);
  return second & MASKED ? MASK_BYTES + payload : payload;
}
