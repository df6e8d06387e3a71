import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sha256Hex } from '../digest.ts';
import type { Keys } from '../host.ts';
import type { Caller } from '../service.ts';

// Comparing digests takes no longer for a guess that is nearly right.
const same = (given: string, wanted: string): boolean => sha256Hex(given) === sha256Hex(wanted);

/** Every token is signed with the presenter's key, so none is stored and a new key voids them all. */
export class SigningKeys implements Keys {
  readonly key: string;

  constructor(key: string) {
    if (!key) throw new Error('The server has no PRESENTER_KEY.\nSet it to a long random text.');
    this.key = key;
  }

  isKey(key: string): boolean {
    return same(key, this.key);
  }

  screenToken(lecture: string): string {
    return this.#sign('screen', lecture);
  }

  isScreenToken(lecture: string, token: string): boolean {
    return same(token, this.screenToken(lecture));
  }

  assistantToken(nonce: string): string {
    return this.#sign('assistant', nonce);
  }

  isAssistantToken(nonce: string | undefined, token: string): boolean {
    return nonce !== undefined && same(token, this.assistantToken(nonce));
  }

  /** Not signed, so that students keep their votes and names when the key changes. */
  studentId(classId: string, secret: string): string {
    return sha256Hex(`${classId}/${secret}`).slice(0, 20);
  }

  ticket(classId: string, { id, role }: Caller): string {
    return `${role}.${id}.${this.#sign('ticket', classId, role, id)}`;
  }

  readTicket(classId: string, ticket: string): Caller | undefined {
    const [role, id = ''] = ticket.split('.');
    if (role !== 'student' && role !== 'presenter') return undefined;
    return same(ticket, this.ticket(classId, { id, role })) ? { id, role } : undefined;
  }

  #sign(...parts: string[]): string {
    return bytesToHex(hmac(sha256, utf8ToBytes(this.key), utf8ToBytes(JSON.stringify(parts)))).slice(0, 32);
  }
}
