/** What a decoder puts in place of bytes that are not UTF-8. */
const REPLACEMENT_CHARACTER = '\ufffd';
const LAST_ASCII = 127;

/** The text in some bytes, with its byte order mark if it has one, or nothing if they are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The shell passes bytes around as a string with one character for each byte. */
export function bytesOf(byteString: string): Uint8Array {
  const bytes = new Uint8Array(byteString.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = byteString.charCodeAt(index);
  return bytes;
}

/**
 * What a file's characters turn into when it is decoded wrongly. The "é" of a UTF-8 file becomes "Ã©".
 * In any other file, a byte above 127 becomes "�" or the Unicode character with that number.
 */
export function garbledForms(bytes: Uint8Array): string[] {
  const text = decodeUtf8(bytes);
  if (text === undefined) {
    const highBytes = [...new Set(bytes)].filter((byte) => byte > LAST_ASCII);
    return [REPLACEMENT_CHARACTER, ...highBytes.map((byte) => String.fromCharCode(byte))];
  }
  const characters = new Set(text.match(/\P{ASCII}/gu));
  return [...characters].map((character) => String.fromCharCode(...new TextEncoder().encode(character)));
}
