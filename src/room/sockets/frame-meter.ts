import { LIMITS } from '../limits.ts';
import { TokenBucket } from '../token-bucket.ts';

// A frame's header, from RFC 6455, section 5.2.
const OPCODE = 0x0f;
const CONTINUATION = 0x0;
const FIRST_CONTROL_OPCODE = 0x8;
const MASKED = 0x80;
const MASK_BYTES = 4;
/** By the length that a frame's second byte gives, how many more bytes hold the true one. */
const LENGTH_BYTES: Record<number, number> = { 126: 2, 127: 8 };

interface Header {
  opcode: number;
  payloadBytes: number;
  maskBytes: number;
}

export type Excess = 'too-fast' | 'too-large';

/**
 * Reads the headers of the WebSocket frames that a page sends, for a proxy in front of the room. The room cannot
 * do this itself: the runtime answers pings without waking it, and reads a whole message before handing it over.
 */
export class FrameMeter {
  /** In characters. A presenter's socket is given more. */
  longestMessage: number = LIMITS.studentMessageLength;
  readonly #bucket = new TokenBucket(LIMITS.socketFrames);
  #header: number[] = [];
  /** Bytes of the present frame that are still to come, once its header is read. */
  #rest = 0;
  /** The size so far of the present message, which may come in several frames. */
  #messageBytes = 0;

  /** Takes the socket's next bytes, wherever they were cut. Once it has found an excess, it has lost its place. */
  check(bytes: Uint8Array, now: number): Excess | undefined {
    let at = this.#rest;
    for (let byte = bytes[at]; byte !== undefined; byte = bytes[at]) {
      this.#header.push(byte);
      at += 1;
      const header = readHeader(this.#header);
      if (!header) continue;
      if (this.#isTooLarge(header)) return 'too-large';
      if (!this.#bucket.spend(now)) return 'too-fast';
      this.#header = [];
      at += header.maskBytes + header.payloadBytes;
    }
    this.#rest = at - bytes.length;
    return undefined;
  }

  #isTooLarge({ opcode, payloadBytes }: Header): boolean {
    const mostBytes = this.longestMessage * LIMITS.bytesPerCharacter;
    // A control frame may come in the middle of a message, and is no part of it.
    if (opcode >= FIRST_CONTROL_OPCODE) return payloadBytes > mostBytes;
    if (opcode !== CONTINUATION) this.#messageBytes = 0;
    this.#messageBytes += payloadBytes;
    return this.#messageBytes > mostBytes;
  }
}

/** Nothing until all of the frame's length has come. */
function readHeader([first = 0, second, ...more]: number[]): Header | undefined {
  if (second === undefined) return undefined;
  const short = second & ~MASKED;
  if (more.length < (LENGTH_BYTES[short] ?? 0)) return undefined;
  const payloadBytes = more.length === 0 ? short : more.reduce((length, byte) => length * 256 + byte);
  return { opcode: first & OPCODE, payloadBytes, maskBytes: second & MASKED ? MASK_BYTES : 0 };
}
