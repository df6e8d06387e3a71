import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const sha256Hex = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A short stand-in for a value, to tell later whether it has changed. */
export const digestOf = (value: unknown): string => sha256Hex(JSON.stringify([value])).slice(0, 12);
